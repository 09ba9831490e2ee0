package table

import (
	"errors"
	"slices"

	"flotilla/game"
)

// May is what the people at one computer may do now.
type May struct {
	Lead    bool        // this computer chooses the games
	Edit    bool        // change the seats, the rules and the options
	Rename  bool        // its own people
	Bring   bool        // [Add] a person at a guest's computer
	Start   bool        // the match
	Rematch bool        // ask for one
	Gather  bool        // go from a result back to gathering
	PutOut  []game.Seat // the absent teams that the host may go on without
	GoOn    []game.Seat // the seats that a host may stop waiting to hear from
	Abandon bool        // the match waits for someone that it cannot do without
	Watch   bool        // a team that was put out may watch the rest
	Resign  bool        // leaving for good would resign (L11)
}

// With completes a view by the state of its match.
func (v View) With(state game.State) View {
	v.Seats = slices.Clone(v.Seats)
	for i := range v.Seats {
		v.Seats[i].Out = IsOut(state, game.Seat(i))
	}
	v.Missing = v.missing(state)
	absent := slices.DeleteFunc(slices.Clone(v.Missing), func(seat game.Seat) bool { return v.Seats[seat].Presence == Here })
	dispensable := slices.DeleteFunc(slices.Clone(absent), func(seat game.Seat) bool { return state.Check(game.PutOut{Seat: seat}) != nil })
	inPlay := func(seat game.Seat) bool { return state.Check(game.Resign{Seat: seat}) == nil }
	leads, gathering, putOut := v.Role == Shared || v.Role == Host, v.Stage == Gathering, errors.Is(v.Problem, ErrPutOut)
	v.May = May{
		Lead:    leads,
		Edit:    leads && gathering,
		Rename:  gathering && len(v.Mine) > 0,
		Bring:   v.Role == Guest && gathering && v.Taken() < len(v.Seats),
		Start:   leads && gathering && v.Taken() >= game.MinSeats,
		Rematch: len(v.Mine) > 0 && !v.Ended() && !v.Asked() && v.rematchPossible(state),
		Gather:  leads && v.Stage == Between,
		Abandon: v.Stage == Playing && v.Role != Watcher && !putOut && len(absent) > len(dispensable),
		Watch:   putOut && !v.Options.Private,
		Resign:  v.Role == Guest && state.Format != game.Format1 && slices.ContainsFunc(v.Mine, inPlay),
	}
	if v.Role == Host && v.Stage == Playing && !v.Ended() {
		v.May.PutOut, v.May.GoOn = dispensable, v.Having(Unconfirmed, Ahead)
	}
	return v
}

// IsOut reports whether a match does without a seat. None does without the first, whose
// computer puts the entries in order, nor at its end without a fleet that is still owed.
func IsOut(state game.State, seat game.Seat) bool {
	if state.Format == game.Format1 || seat < 1 || int(seat) >= len(state.Sides) {
		return false
	}
	return state.Sides[seat].Out() && (state.Phase != game.Over || !state.Needs(seat))
}

func (v View) missing(state game.State) []game.Seat {
	if state.Phase != game.Over {
		return v.Awaited()
	}
	return v.seatsWhere(func(i game.Seat, s Seat) bool {
		switch {
		case int(i) >= len(state.Sides):
			return false
		case s.Presence == Here:
			return s.obstructs()
		case state.Closed():
			return i == 0 || s.Presence != Gone && !state.Sides[i].PutOut
		}
		return state.Needs(i)
	})
}

// rematchPossible is the one rule of who plays again. A rematch does without those who have
// gone for good or were put out, and without absentees as far as the line takes their places.
func (v View) rematchPossible(state game.State) bool {
	here := v.seatsWhere(func(_ game.Seat, s Seat) bool { return s.Presence == Here })
	absent := slices.DeleteFunc(v.missing(state), func(seat game.Seat) bool { return slices.Contains(here, seat) })
	return v.Stage == Between && slices.Contains(here, 0) && len(absent) <= len(v.Waiting) && len(here)+len(v.Waiting) >= game.MinSeats
}

// Asked reports whether this computer has asked for a rematch.
func (v View) Asked() bool { return len(v.Mine) > 0 && v.Seats[v.You()].Rematch }

// Invited reports whether another computer has asked for a rematch, and this one has not.
func (v View) Invited() bool {
	return len(v.Mine) > 0 && !v.Asked() && slices.ContainsFunc(v.Seats, func(s Seat) bool { return s.Rematch })
}
