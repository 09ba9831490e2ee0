package arena

import (
	"math/rand/v2"

	"flotilla/game"
	"flotilla/game/ai"
)

// Fleets is how the fleets to sink are placed: one of these, or as a level hides.
type Fleets string

// The fleets that need no level.
const (
	Random Fleets = "random" // every legal fleet equally likely
	Edges  Fleets = "edges"  // of several random fleets, the one with the most cells on the border
)

const edgeDraws = 12

// Draw places a fleet.
func (f Fleets) Draw(rules game.Rules, rng *rand.Rand) (game.Fleet, error) {
	switch f {
	case Random:
		return rules.PlaceRest(rules.EmptyFleet(), rng)
	case Edges:
		return hugEdges(rules, rng)
	}
	computer, err := ai.New(game.Level(f), rng)
	if err != nil {
		return nil, err
	}
	return computer.Place(game.View{State: game.State{Setup: game.Setup{Rules: rules}}})
}

func hugEdges(rules game.Rules, rng *rand.Rand) (best game.Fleet, err error) {
	most := -1
	for range edgeDraws {
		fleet, err := Random.Draw(rules, rng)
		if err != nil {
			return nil, err
		}
		onBorder := 0
		for ship, p := range fleet {
			for c := range p.Cells(rules.Ships[ship].Length) {
				if min(c.Row, c.Col) == 0 || max(c.Row, c.Col) == rules.Size-1 {
					onBorder++
				}
			}
		}
		if onBorder > most {
			best, most = fleet, onBorder
		}
	}
	return best, nil
}
