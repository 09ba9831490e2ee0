package review

import (
	"flotilla/game"
	"flotilla/game/review/internal/hunter"
	"flotilla/game/review/internal/model"
)

// Chances returns a seat's chance to win before each shot of a match, and last after
// them all, if both seats play equally well. A match that was given up ends on the
// chance as it stood. It takes some milliseconds.
//
// It returns nil under rules that do not offer it, for a match with no shots, and for
// a seat that is not in it.
func Chances(match game.State, seat game.Seat) []float64 {
	if !Offers(match.Rules).Chance || len(match.Shots) == 0 || seat != 0 && seat != 1 {
		return nil
	}
	positions := Positions(match)
	state, race := positions[0], newRace(match.Rules)
	chances := []float64{race.chance(state, seat)}
	for _, shot := range match.Shots {
		state, _ = state.Apply(shot.Fire) // each has been applied once already
		state, _ = state.Apply(shot.Answer)
		race.follow(shot.Fire, state.Sides[shot.Fire.Ocean].Target)
		chances = append(chances, race.chance(state, seat))
	}
	return chances
}

// race follows the two hunts of a match, by the seat that fires.
type race struct {
	hunts  [2]model.Hunt
	scales [2]*model.Scales
}

func newRace(rules game.Rules) *race {
	scales := model.ScalesOf(hunter.Read(game.NewTarget(rules)))
	hunt := model.Hunt{Outlook: scales.Outlook}
	return &race{[2]model.Hunt{hunt, hunt}, [2]*model.Scales{scales, scales}}
}

func (r *race) follow(fire game.Fire, after game.Target) {
	hunt := &r.hunts[fire.Seat]
	hunt.Shots++
	hunt.Lost += model.Fitted().Cost(r.scales[fire.Seat], fire.Cells[0])
	r.scales[fire.Seat] = model.ScalesOf(hunter.Read(after))
	if r.scales[fire.Seat].Survey.Top != game.NoCell { // a liar's ocean stays as it last made sense
		hunt.Outlook = r.scales[fire.Seat].Outlook
	}
}

func (r *race) chance(state game.State, seat game.Seat) float64 {
	switch {
	case state.Sides[seat].Target.Afloat() == 0:
		return 0
	case state.Sides[1-seat].Target.Afloat() == 0:
		return 1
	}
	first := model.Fitted().TemperedChance(state, r.hunts)
	if seat == 0 {
		return first
	}
	return 1 - first
}
