package engine_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/engine"
	"flotilla/game/internal/gametest"
)

const classic = "new 10 5,4,3,2 hit touch"

func newEngine(t testing.TB, level game.Level) *engine.Engine {
	t.Helper()
	e, err := engine.New(level, gametest.Rand(1))
	require.NoError(t, err)
	return e
}

func reason(err error) string {
	refusal, _ := errors.AsType[engine.Refusal](err)
	return string(refusal.Reason)
}

// talk serves lines that are separated by semicolons, and returns the replies.
func talk(t testing.TB, level game.Level, lines string) []string {
	t.Helper()
	var out strings.Builder
	require.NoError(t, newEngine(t, level).Serve(strings.NewReader(strings.ReplaceAll(lines, ";", "\n")), &out, reason))
	return strings.Split(strings.TrimSuffix(out.String(), "\n"), "\n")
}

func TestEveryLevelPlacesShootsAndQuits(t *testing.T) {
	for _, level := range ai.Levels() {
		replies := talk(t, level, classic+"\r;place;result e5 miss;  shoot   99;quit;place")
		require.Len(t, replies, 5)
		assert.Equal(t, []string{"ok", "ok", "ok"}, []string{replies[0], replies[2], replies[4]})
		assert.NoError(t, game.Classic().CheckFleet(gametest.Fleet(t, strings.TrimPrefix(replies[1], "fleet "))))

		var rest []game.Cell
		for c := range game.Cells(10) {
			if c.String() != "E5" {
				rest = append(rest, c)
			}
		}
		assert.ElementsMatch(t, rest, gametest.Cells(t, strings.TrimPrefix(replies[3], "fire ")), level)
	}
}

func TestOddsComeRowByRowToSixDecimals(t *testing.T) {
	for lines, want := range map[string]map[int]string{
		classic + ";result E5 miss;result F6 hit 2;result D4 miss;result F7 miss": {0: "0.057965", 44: "0.000000", 45: "0.629879", 55: "1.000000"},
		"new 10 5,4,3,2 sunk touch;result D4 hit;result F4 hit;result E4 sunk 4":  {32: "0.343731", 63: "0.182589"},
		"new 10 5,4,3,2 never touch;result A1 hit;result A3 hit;result A2 sunk":   {3: "0.066171", 12: "0.102207"},
		"new 6 3,2,2 never apart;result C3 hit":                                   {7: "0.000000", 15: "0.265278"},
	} {
		replies := talk(t, ai.Easy, lines+";odds")
		words := strings.Fields(replies[len(replies)-1])
		assert.Equal(t, "odds", words[0])
		for cell, chance := range want {
			assert.Equal(t, chance, words[1+cell], lines)
		}
	}
}

func TestAWrongOrImpossibleLineIsRefusedAndChangesNothing(t *testing.T) {
	const small = "new 6 3,2 hit touch;result A1 hit 2"
	for _, c := range []struct {
		before, line string
		want         engine.Reason
	}{
		{small, "", engine.EmptyLine},
		{small, "shoot " + strings.Repeat("1", 10_000), engine.LongLine},
		{small, "fire E5", engine.UnknownCommand},
		{small, "shoot", engine.WrongForm},
		{small, "quit now", engine.WrongForm},
		{"bogus", "odds", engine.NoGame},
		{"bogus", "learn A1h B1h", engine.NoGame},
		{small, "learn", engine.WrongForm},
		{small, "forget it", engine.WrongForm},
		{small, "learn A1h", engine.BadFleet},
		{small, "learn A1h A2v", engine.BadFleet},
		{small, "learn A5h C1h", engine.BadFleet},
		{small, "learn A1h -", engine.BadFleet},
		{small, "learn A1h boat", engine.BadFleet},
		{"new 6 3,2 hit apart", "learn A1h B1h", engine.BadFleet},
		{small, "new 16 5 hit touch", engine.BadSize},
		{small, "new 10 5,,2 hit touch", engine.BadShips},
		{small, "new 10 7 hit touch", engine.BadShips},
		{small, "new 10 1,1,1,1,1,1,1,1,1,1,1 hit touch", engine.BadShips},
		{small, "new 10 5 always touch", engine.BadNaming},
		{small, "new 10 5 hit near", engine.BadTouch},
		{small, "new 6 4,4,4,4,4,4,4,4,4 hit touch", engine.NoRoom},
		{small, "shoot 0", engine.BadCount},
		{small, "shoot two", engine.BadCount},
		{small, "shoot 36", engine.TooFewCells},
		{"new 6 1 never touch;result A1 sunk", "shoot 1", engine.AllSunk},
		{small, "result G1 miss", engine.BadCell},
		{small, "result B2 splash", engine.BadOutcome},
		{small, "result B2 hit 3", engine.BadShip},
		{small, "result B2 hit", engine.ShipMissing},
		{small, "result B2 miss 1", engine.ShipUnwanted},
		{"new 6 3,2 sunk touch", "result B2 hit 1", engine.ShipUnwanted},
		{small, "result A1 hit 2", engine.Answered},
		{small, "result C3 hit 2", engine.Impossible},
		{small, "result A2 hit 2", engine.Impossible}, // it would have sunk
		{small + ";result A2 miss", "result B1 miss", engine.Impossible},
		// Each ship has a place, but not both at once.
		{"new 6 3,3 hit touch;result A1 hit 1;result A2 miss;result B2 hit 2;result B4 miss;result D2 miss", "result F6 sunk 1", engine.Impossible},
		{"new 6 3,3 hit touch;result A1 hit 1;result A2 miss;result B2 hit 2;result B4 miss", "result D2 miss", engine.Impossible},
	} {
		const after = ";odds;shoot 1;place"
		got, want := talk(t, ai.Admiral, c.before+";"+c.line+after), talk(t, ai.Admiral, c.before+after)
		refused := len(got) - 4
		assert.Equal(t, "error "+string(c.want), got[refused], c.line)
		assert.Equal(t, want[refused:], got[refused+1:], c.line)
	}
}

func TestALearnedFleetOutlastsNewUntilItIsForgotten(t *testing.T) {
	const fleet = "A1h J1h C10v J9h"
	firstShot := func(lines string) string {
		replies := talk(t, ai.Admiral, lines+";shoot 1")
		require.NotContains(t, strings.Join(replies, " "), "error")
		return strings.TrimPrefix(replies[len(replies)-1], "fire ")
	}
	taught := classic + strings.Repeat(";learn "+fleet, 3)
	for _, lines := range []string{taught, taught + ";new 6 2 hit touch;learn A1h;" + classic} {
		shot := gametest.Cells(t, firstShot(lines))[0]
		assert.Equal(t, game.Hit, game.NewTarget(game.Classic()).Against(gametest.Fleet(t, fleet), shot).At(shot).Peg, lines)
	}
	assert.Equal(t, firstShot("forget;"+classic+";"+classic), firstShot(taught+";forget;"+classic))
}

type brokenPipe struct{}

func (brokenPipe) Write([]byte) (int, error) { return 0, io.ErrClosedPipe }

func TestABrokenStreamEndsTheService(t *testing.T) {
	e := newEngine(t, ai.Easy)
	assert.ErrorIs(t, e.Serve(iotest.ErrReader(io.ErrNoProgress), io.Discard, reason), io.ErrNoProgress)
	assert.ErrorIs(t, e.Serve(strings.NewReader(classic), brokenPipe{}, reason), io.ErrClosedPipe)
}

func FuzzLines(f *testing.F) {
	f.Add("new 6 3,2 hit touch\nplace\nresult A1 hit 2\nshoot 3\nresult A2 sunk 2\nodds")
	f.Add("new 7 4,1,1 never apart\nresult C3 sunk\nresult C4 hit\nshoot 48\n\nquit\nplace")
	f.Add("new 6 2 sunk touch\r\nresult Ｂ２ hit\nresult 3b sunk 1\nshoot 1\nodds \x00")
	f.Add("new 6 3,2 never touch\nlearn A1h C3v\nlearn A1h C3v\nresult A1 hit\nshoot 2\nforget\nshoot 1")
	f.Fuzz(func(t *testing.T, input string) {
		e := newEngine(t, ai.Admiral)
		for line := range strings.Lines(input) {
			reply, _, err := e.Reply(line)
			if err != nil {
				require.NotEmpty(t, reason(err), fmt.Sprint(err))
				continue
			}
			require.Regexp(t, `^(ok|fleet( [A-O]\d+[hv])+|fire( [A-O]\d+)+|odds( (0\.\d{6}|1\.000000))+)$`, reply)
		}
	})
}
