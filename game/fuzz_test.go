package game_test

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/internal/gametest"
)

// FuzzCells reads the same text as a cell, as a fleet and as a name.
func FuzzCells(f *testing.F) {
	for _, typed := range []string{"b7", "B-07", "7,b", "Ｂ７", "A0", "O15", gametest.RedFleet, "- - - E4v", " Zoë\x1b\u202e\n"} {
		f.Add(typed, uint8(4))
	}
	f.Fuzz(func(t *testing.T, text string, grid uint8) {
		rules := game.Classic()
		rules.Size = game.MinSize + int(grid)%(game.MaxSize-game.MinSize+1)
		if c, err := game.ParseCell(text, rules.Size); err == nil {
			require.True(t, c.In(rules.Size))
			require.Equal(t, []game.Cell{c}, gametest.Cells(t, c.String()))
		} else {
			require.ErrorIs(t, err, game.ErrNotACell)
		}

		if fleet, err := game.ParseFleet(text); err == nil {
			require.Equal(t, fleet, gametest.Fleet(t, fleet.String()))
			if rules.CheckFleet(fleet) == nil {
				require.Len(t, fleet, len(rules.Ships))
			}
		}

		name := game.CleanName(text)
		require.True(t, utf8.ValidString(name) && !strings.ContainsFunc(name, unicode.IsControl), "%q", name)
		require.LessOrEqual(t, utf8.RuneCountInString(name), game.MaxNameLength)
		require.Equal(t, name, game.CleanName(name))
	})
}
