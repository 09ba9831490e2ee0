package history

import (
	"context"
	"path/filepath"

	"flotilla/game"
	"flotilla/game/review"
	"flotilla/game/store"
)

// Pars is the par of some days, by [game.Day.String].
type Pars map[string]float64

func (h *History) parFile() figures {
	return figures{filepath.Join(h.store.Dir(), "par.index"), 1, game.MaxSize * game.MaxSize}
}

// Pars returns those that are stored.
func (h *History) Pars() Pars { return h.parFile().read() }

// DayPar returns a day's par, which is worked out once. It is 0 if the context ends first.
func (h *History) DayPar(ctx context.Context, day game.Day) float64 {
	if par := h.Pars()[day.String()]; par > 0 {
		return par
	}
	par, err := review.Par(ctx, game.Hunt(), day.Fleet())
	if err == nil {
		h.parFile().add(Pars{day.String(): par})
	}
	return par
}

// DayOf returns a hunt's day, also while only its secret tells it.
func (h *History) DayOf(hunt game.State) game.Day {
	if fleet := h.store.Quarry(store.GroupOf(hunt.Setup)); fleet != nil {
		return game.HuntDay(hunt.Date, fleet)
	}
	return hunt.Day
}

// Par returns the par of a hunt's fleet, sunk or not, or of the fleet that a seat has sunk
// in any other match. Where there is none, it is 0.
func (h *History) Par(ctx context.Context, state game.State, seat game.Seat) float64 {
	fleet := review.Sank(state, seat)
	if state.Rules.Hunt {
		if day := h.DayOf(state); !day.IsZero() {
			return h.DayPar(ctx, day)
		}
		if fleet = state.Sides[game.Quarry].Fleet; fleet == nil {
			fleet = h.store.Quarry(store.GroupOf(state.Setup))
		}
	}
	par, _ := review.Par(ctx, state.Rules, fleet)
	return par
}
