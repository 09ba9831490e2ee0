package words

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/ui/internal/text"
)

// ended is a Classic match against a level, in which each side has taken that many hits,
// ship by ship from the carrier (5 cells) to the patrol boat (2).
func ended(t *testing.T, level game.Level, onMine, onTheirs int) Teller {
	t.Helper()
	rules := game.Classic()
	fleet, err := game.ParseFleet("A1h C1h E1h G1h")
	require.NoError(t, err)
	var cells []game.Cell
	for ship, place := range fleet {
		cells = slices.AppendSeq(cells, place.Cells(rules.Ships[ship].Length))
	}
	side := func(level game.Level, hits int) game.Side {
		return game.Side{Player: game.Player{Level: level}, Fleet: fleet, Target: game.NewTarget(rules).Against(fleet, cells[:hits]...)}
	}
	return Teller{State: game.State{Setup: game.Setup{Rules: rules}, Phase: game.Over, Sides: []game.Side{side("", onMine), side(level, onTheirs)}}}
}

func TestAnOfficerSaysEachLineOnlyOfAMatchOfWhichItIsTrue(t *testing.T) {
	const all = 14
	for _, level := range ai.Levels() {
		voice := "remark." + string(level)
		for _, c := range []struct {
			line    string
			so, not [2]int // the hits on the player's fleet, and on the officer's
		}{
			{text.T(voice + ".unfinished"), [2]int{13, 13}, [2]int{all, 13}},
			{text.N(voice+".nearly-won", 1), [2]int{13, all}, [2]int{12, all}},
			{text.N(voice+".nearly-won", 3), [2]int{11, all}, [2]int{10, all}},
			{text.T(voice+".never-found", "Ship", "your submarine"), [2]int{9, all}, [2]int{10, all}},
			{text.N(voice+".nearly-lost", 1), [2]int{all, 13}, [2]int{13, all}},
			{text.N(voice+".nearly-lost", 3), [2]int{all, 11}, [2]int{all, 10}},
			{text.N(voice+".lost-ships", 1), [2]int{all, 5}, [2]int{all, 4}},
			{text.N(voice+".lost-ships", 2), [2]int{all, 9}, [2]int{all, 8}},
			{text.T(voice + ".won"), [2]int{all, 0}, [2]int{0, all}},
		} {
			assert.Equal(t, c.line, ended(t, level, c.so[0], c.so[1]).Remark(NoHabit))
			assert.NotEqual(t, c.line, ended(t, level, c.not[0], c.not[1]).Remark(NoHabit))
		}

		allFound := ended(t, level, 1, all)
		mine := &allFound.State.Sides[0]
		for _, place := range mine.Fleet[1:] {
			mine.Target = mine.Target.Against(mine.Fleet, place.At)
		}
		assert.Equal(t, text.T(voice+".lost"), allFound.Remark(NoHabit))
		allFound.State.Sides[1] = ended(t, level, 0, 13).State.Sides[1]
		assert.NotEqual(t, text.T(voice+".lost"), allFound.Remark(NoHabit))
	}
}

func TestTheAdmiralSpeaksOfAHabitBeforeAllElse(t *testing.T) {
	near := ended(t, ai.Admiral, 14, 13)
	assert.Contains(t, near.Remark(SameFleet), "this fleet before")
	assert.Contains(t, near.Remark(SamePlaces), "where you like to hide")
	assert.NotContains(t, strings.ToLower(near.Remark(NoHabit)), "remember")
}
