package viewpoint

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"flotilla/game"
)

// people is a table at which each has a fleet that tells its seat.
type people []game.Seat

func fleetOf(seat game.Seat) game.Fleet { return game.Fleet{{At: game.Cell{Row: int(seat)}}} }

func (p people) Shared() bool { return len(p) > 1 }

func (p people) View(seat game.Seat) (game.View, bool) {
	return game.View{Fleet: fleetOf(seat)}, slices.Contains(p, seat)
}

func TestAFleetIsDrawnOnlyForSomeoneWhoLooksAlone(t *testing.T) {
	const nobody = game.NoSeat
	duel, fleet := game.Classic(), fleetOf(1)
	lamps, _ := game.PresetNamed("lamps")
	for name, c := range map[string]struct {
		here  people
		rules game.Rules
		chair Chair
		want  Viewpoint
	}{
		"alone":             {people{1}, duel, Chair{}, Viewpoint{OneSide, 1, 1, fleet, false}},
		"a hunter":          {people{1}, game.Hunt(), Chair{}, Viewpoint{Hunt, 1, 1, fleet, false}},
		"a team alone":      {people{1}, lamps, Chair{}, Viewpoint{Teams, 1, 1, fleet, false}},
		"a watcher":         {nil, duel, Chair{Lifted: true}, Viewpoint{BothSides, nobody, nobody, nil, false}},
		"side by side":      {people{0, 1}, duel, Chair{}, Viewpoint{BothSides, nobody, nobody, nil, true}},
		"peeking":           {people{0, 1}, duel, Chair{Lifted: true}, Viewpoint{BothSides, nobody, 1, fleet, true}},
		"before the cover":  {people{0, 1}, duel, Chair{Covers: true}, Viewpoint{OneSide, 1, 1, nil, false}},
		"after the cover":   {people{0, 1}, duel, Chair{Covers: true, Lifted: true}, Viewpoint{OneSide, 1, 1, fleet, false}},
		"teams at a screen": {people{0, 1}, lamps, Chair{Covers: true}, Viewpoint{Teams, nobody, nobody, nil, true}},
	} {
		c.chair.Seat = 1
		assert.Equal(t, c.want, Of(c.here, c.rules, c.chair), name)
	}
}
