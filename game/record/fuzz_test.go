package record_test

import (
	"crypto/ed25519"
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/internal/gametest"
	"flotilla/game/record"
)

func FuzzMatchFile(f *testing.F) {
	text := gametest.Sign(f, gametest.Seated(f, game.Classic()).Events).Text(0)
	later := gametest.Sign(f, teamsGoingOut(f).Events).Text(0)
	for _, file := range []string{text, later, text + `commit {"se`, "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"), "\xff\xfef\x00", "flotilla/3"} {
		f.Add([]byte(file))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		log, err := read(t, string(file))
		if err != nil {
			var damage record.DamageError
			require.ErrorAs(t, err, &damage)
			require.Positive(t, damage.Line)
			return
		}
		// Nothing can be signed by chance, so whatever is read was in the original.
		require.Positive(t, log.Len())
		require.True(t, strings.HasPrefix(text, log.Text(0)) || strings.HasPrefix(later, log.Text(0)))
	})
}

// FuzzSignedEntry gets past the signature, as a dishonest seat can. It signs any
// text at any point of a match under any preset, and of either format.
func FuzzSignedEntry(f *testing.F) {
	var logs []record.Log
	tables := []*gametest.Table{teamsGoingOut(f), lateHunt(f)}
	for seed, preset := range game.Presets() {
		rng := gametest.Rand(seed)
		table := gametest.Random(f, preset.Rules, rng)
		for range 4 {
			table.Shoot(gametest.AnyShot(table.State, rng))
		}
		table.Play(game.Resign{})
		table.Reveal()
		tables = append(tables, table)
	}
	for _, table := range tables {
		whole := gametest.Sign(f, table.Events)
		var log record.Log
		for n, e := range table.Events {
			line := whole.Line(n)
			f.Add(uint8(len(logs)), uint8(max(e.By(), 0)), line[:strings.LastIndexByte(line, '}')+1])
			logs = append(logs, log)
			log, _ = log.Add(line)
		}
	}
	f.Fuzz(func(t *testing.T, point, signer uint8, entry string) {
		before := logs[int(point)%len(logs)]
		var head [sha256.Size]byte
		if before.Len() > 0 {
			head = sha256.Sum256([]byte(before.Line(before.Len() - 1)))
		}
		signed := fmt.Sprintf("%s %x", entry, head)
		log, err := before.Add(fmt.Sprintf("%s %x", signed, ed25519.Sign(gametest.Key(game.Seat(signer%game.MaxSeats)), []byte(signed))))
		if err != nil {
			require.Equal(t, before.Len(), log.Len())
			return
		}
		again, err := read(t, log.Text(0))
		require.NoError(t, err, "what a peer can add, a file must give back")
		require.Equal(t, log.Text(0), again.Text(0))
		if state := log.State(); state.Phase == game.Over {
			require.Len(t, state.Standings(), state.Rules.Seats)
		}
	})
}
