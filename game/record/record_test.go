package record_test

import (
	"crypto/ed25519"
	"crypto/sha256"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"flotilla/game"
	"flotilla/game/internal/gametest"
	"flotilla/game/record"
)

// shortMatch has an entry of every kind.
func shortMatch(t *testing.T) record.Log {
	t.Helper()
	table := gametest.Classic(t)
	table.Trade("E4 J1 F4")
	table.Play(game.Assisted{Seat: gametest.Blue})
	table.Play(game.Resign{Seat: gametest.Blue})
	table.Reveal()
	return gametest.Sign(t, table.Events)
}

// read holds Skim to the same result as Read.
func read(t *testing.T, text string) (record.Log, error) {
	t.Helper()
	log, err := record.Read(strings.NewReader(text))
	skimmed, skimErr := record.Skim([]byte(text))
	require.Equal(t, err, skimErr)
	require.Equal(t, log.Text(0), skimmed.Text(0))
	return log, err
}

func TestAnyMatchReadsBackAsItWasPlayed(t *testing.T) {
	for seed := range 12 {
		rng := gametest.Rand(seed)
		table := gametest.Random(t, gametest.HouseRules(rng, 7), rng)
		for table.Phase == game.Battle {
			table.Shoot(gametest.AnyShot(table.State, rng))
		}
		table.Reveal()

		log, err := read(t, gametest.Sign(t, table.Events).Text(0))
		require.NoError(t, err, "seed %d", seed)
		assert.Equal(t, table.Rules, log.State().Rules, "seed %d", seed)
		assert.Equal(t, table.Shots, log.State().Shots, "seed %d", seed)
		assert.Equal(t, table.Standings(), log.State().Standings(), "seed %d", seed)
	}
}

func TestTheSampleOfFormat1StillOpensAndIsStillWritten(t *testing.T) {
	sample, err := os.ReadFile("testdata/format1/every-entry.flotilla")
	require.NoError(t, err)
	log, err := read(t, string(sample))
	require.NoError(t, err)

	verdict, _ := log.State().Verdict()
	assert.Equal(t, game.Verified, verdict)
	assert.Equal(t, gametest.BlueFleet, log.State().Sides[gametest.Blue].Fleet.String())
	assert.Equal(t, log.Text(0), shortMatch(t).Text(0))
}

func TestAnyChangedByteIsDamageOnItsLine(t *testing.T) {
	text := shortMatch(t).Text(0)
	for i := 0; i < len(text); i += 11 {
		if text[i] == '\n' {
			continue
		}
		changed := []byte(text)
		changed[i] ^= 1
		var damage record.DamageError
		_, err := read(t, string(changed))
		require.ErrorAs(t, err, &damage, "byte %d", i)
		require.Equal(t, strings.Count(text[:i], "\n")+1, damage.Line, "byte %d", i)
	}
}

func TestDamageNamesItsCause(t *testing.T) {
	log := shortMatch(t)
	text := log.Text(0)
	lines := strings.SplitAfter(text, "\n")
	forged := strings.Replace(lines[5], "E4", "E5", 1)
	for name, c := range map[string]struct {
		text  string
		line  int
		cause error
	}{
		"an empty file":             {"", 1, record.ErrNotAMatch},
		"another kind of file":      {"\nDear diary\n", 2, record.ErrNotAMatch},
		"a newer format":            {"flotilla/3 anything at all", 1, record.ErrNewer},
		"a huge file":               {text + strings.Repeat("\n", 5<<20), 1, record.ErrTooLarge},
		"a changed cell":            {strings.Replace(text, lines[5], forged, 1), 6, record.ErrSignature},
		"the same, with no newline": {strings.Join(lines[:5], "") + strings.TrimSpace(forged), 6, record.ErrSignature},
		"a missing line":            {strings.Replace(text, lines[5], "", 1), 6, record.ErrChain},
		"a line twice":              {strings.Replace(text, lines[5], lines[5]+lines[5], 1), 7, record.ErrChain},
		"half a line and a newline": {text[:len(text)-200] + "\n", log.Len(), record.ErrMalformed},
		"half a first line":         {text[:200], 1, record.ErrMalformed},
		"an endless last line":      {text + "fire {" + strings.Repeat("x ", 1<<20), log.Len() + 1, record.ErrMalformed},
		"a note at the end":         {text + "well played", log.Len() + 1, record.ErrMalformed},
	} {
		var damage record.DamageError
		_, err := read(t, c.text)
		require.ErrorAs(t, err, &damage, name)
		assert.Equal(t, c.line, damage.Line, name)
		assert.ErrorIs(t, err, c.cause, name)
	}
}

func TestOnlyItsSeatCanSignAMove(t *testing.T) {
	log := gametest.Sign(t, gametest.Classic(t).Events)
	_, err := log.Sign(game.Resign{Seat: gametest.Blue}, gametest.Key(gametest.Red))
	assert.ErrorIs(t, err, record.ErrSignature)
	_, err = log.Sign(game.Join{Seat: 2, Key: game.Key(gametest.Key(2)[ed25519.SeedSize:])}, gametest.Key(2))
	assert.ErrorIs(t, err, record.ErrRules)
}

func TestALastLineCutAnywhereIsDropped(t *testing.T) {
	log := gametest.Sign(t, gametest.Classic(t).Events)
	text, last := log.Text(0), log.Text(log.Len()-1)
	for lost := 2; lost <= len(last); lost++ {
		for _, filler := range []string{"", strings.Repeat("\x00", lost)} {
			got, err := read(t, text[:len(text)-lost]+filler)
			require.NoError(t, err, "%d bytes lost", lost)
			require.Equal(t, log.Len()-1, got.Len(), "%d bytes lost", lost)
		}
	}
}

func TestWhatEditorsDoToTextIsNoDamage(t *testing.T) {
	text := shortMatch(t).Text(0)
	variants := map[string]string{
		"no last newline": strings.TrimSpace(text),
		"byte-order mark": "\ufeff" + text,
	}
	for _, end := range []string{"\r\n", "\r", "\r\r\n", " \t\n", "\n\n", "\n  "} {
		variants[fmt.Sprintf("%q", end)] = strings.ReplaceAll(text, "\n", end)
	}
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		variants[fmt.Sprint("UTF-16 ", order)], _ = unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
	}
	for name, variant := range variants {
		log, err := read(t, variant)
		require.NoError(t, err, name)
		assert.Equal(t, text, log.Text(0), name)
		setup, found := record.PeekSetup([]byte(variant)[:1501])
		require.True(t, found, name)
		assert.Equal(t, log.State().Setup, setup, name)
	}
}

func TestSkimmingFindsAForgedEntryThatAnotherSeatHasSignedOnFrom(t *testing.T) {
	log := gametest.Sign(t, gametest.Classic(t).Events)
	text, head := log.Text(0), log.Line(log.Len()-1)
	for _, entry := range []string{`resign {"seat":2}`, `reveal {"seat":1,"salt":"` + strings.Repeat("0", 64) + `","fleet":"` + gametest.RedFleet + `"}`} {
		signed := fmt.Sprintf("%s %x", entry, sha256.Sum256([]byte(head)))
		head = fmt.Sprintf("%s %x", signed, ed25519.Sign(gametest.Key(gametest.Red), []byte(signed)))
		text += head + "\n"
	}
	_, err := read(t, text)
	assert.Equal(t, record.DamageError{Line: log.Len() + 1, Cause: record.ErrSignature}, err)
}

func TestALogKnowsItsPrefixesAndTheLinesOfItsForks(t *testing.T) {
	after := func(cells string) record.Log {
		table := gametest.Classic(t)
		table.Trade(cells)
		return gametest.Sign(t, table.Events)
	}
	long, short, fork := after("A1 A2"), after("A1"), after("B1")
	assert.Equal(t, []bool{true, true, true, false, false},
		[]bool{long.Extends(short), long.Extends(long), long.Extends(record.Log{}), short.Extends(long), long.Extends(fork)})
	shot := fork.Line(fork.Len() - 2)
	assert.Equal(t, []bool{true, false, false}, []bool{long.Authentic(shot), long.Authentic(strings.Replace(shot, "B1", "B2", 1)), long.Authentic("")})
}
