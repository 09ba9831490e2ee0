package history

import (
	"context"
	"maps"
	"path/filepath"

	"flotilla/game"
	"flotilla/game/review"
	"flotilla/game/store"
)

// Pars is the par of some days, by [game.Day.String].
type Pars map[string]float64

type parFile struct {
	Version string `json:"version"`
	Pars    Pars   `json:"pars"`
}

func (h *History) parPath() string { return filepath.Join(h.store.Dir(), "par.index") }

// Pars returns those that are stored. A file that is damaged or of another version has none.
func (h *History) Pars() Pars {
	const maxBytes = 1 << 20 // about a hundred years
	file := store.ReadJSON[parFile](h.parPath(), maxBytes)
	if file.Version != review.SkillVersion() || file.Pars == nil {
		return Pars{}
	}
	maps.DeleteFunc(file.Pars, func(_ string, par float64) bool { return par < 1 || par > game.MaxSize*game.MaxSize })
	return file.Pars
}

// DayPar returns a day's par, which is worked out once. It is 0 if the context ends first.
func (h *History) DayPar(ctx context.Context, day game.Day) float64 {
	if par := h.Pars()[day.String()]; par > 0 {
		return par
	}
	par, err := review.Par(ctx, game.Hunt(), day.Fleet())
	if err == nil {
		pars := h.Pars() // as they are now, since another window may have added one
		pars[day.String()] = par
		_ = store.WriteJSON(h.parPath(), parFile{review.SkillVersion(), pars}) // else it is only worked out again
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
