package table

import (
	"errors"
	"slices"

	"flotilla/game"
)

// May is what the people at one computer may do now.
type May struct {
	Lead    bool        // this computer chooses the games
	Edit    bool        // change the rules and the options
	Rename  bool        // its own people
	Bring   bool        // [Add] a person at this computer
	Start   bool        // the match
	Rematch bool        // ask for one, or start the next match
	Gather  bool        // go from a result back to gathering
	PutOut  []game.Seat // the teams that the host may go on without
	GoOn    []game.Seat // the seats that a host may stop waiting to hear from
	Abandon bool        // the match waits for someone that it cannot do without
	Watch   bool        // a team that was put out may come back, to watch the rest and wait in line
	Stop    bool        // the battle (L14)
	Resign  bool        // leaving for good would resign (E4)
}

// With completes a view by the state of its match.
func (v View) With(state game.State) View {
	v.Seats = slices.Clone(v.Seats)
	for i := range v.Seats { // no match does without the computer that puts its entries in order
		v.Seats[i].Out = IsOut(state, game.Seat(i)) && (i > 0 || v.Own == 0 || v.Seats[i].Phone && v.Link == Linked)
	}
	v.Missing = v.missing(state)
	v.Late = v.seatsWhere(func(i game.Seat, _ Seat) bool {
		return v.Slow && v.Link == Linked && !v.HostHeld && len(v.Missing) == 0 && waitsFor(state, i) && !slices.Contains(v.Mine, i)
	})
	awaited := append(slices.DeleteFunc(slices.Clone(v.Missing), func(seat game.Seat) bool { return v.Seats[seat].Presence == Here }), v.Late...)
	dispensable := slices.DeleteFunc(slices.Clone(awaited), func(seat game.Seat) bool {
		return state.Check(game.PutOut{Seat: seat}) != nil || int(seat) < v.Own && !v.Seats[seat].Phone
	})
	inPlay := func(seat game.Seat) bool {
		return state.Check(game.Resign{Seat: seat}) == nil && v.Seats[seat].Level == ""
	}
	leads, gathering, putOut := v.Role == Shared || v.Role == Host, v.Stage == Gathering, errors.Is(v.Problem, ErrPutOut)
	plays := leads || len(v.Mine) > 0
	behind := leads && len(v.Having(Unconfirmed, Ahead)) > 0 // such a host signs nothing
	v.May = May{
		Lead:    leads,
		Edit:    leads && gathering,
		Rename:  gathering && len(v.Ours) > 0,
		Bring:   gathering && len(v.Ours) > 0 && !v.People.Full(),
		Start:   leads && gathering && v.Taken() >= game.MinSeats,
		Rematch: (leads || plays && !v.TakesTurns()) && !v.Ended() && !v.Asked() && v.rematchPossible(state),
		Gather:  leads && v.Stage == Between,
		Abandon: v.Stage == Playing && plays && !putOut && (len(awaited) > len(dispensable) || v.Link != Linked && state.Phase != game.Unopened),
		Watch:   putOut,
		Stop:    leads && state.CanStop() && !v.Ended() && !behind,
		Resign:  v.Link == Linked && !behind && slices.ContainsFunc(v.Mine, inPlay),
	}
	if v.Role == Host && v.Stage == Playing && !v.Ended() {
		v.May.PutOut, v.May.GoOn = dispensable, v.Having(Unconfirmed, Ahead)
	}
	return v
}

// waitsFor reports whether the next move of a match is a seat's.
func waitsFor(state game.State, seat game.Seat) bool {
	switch {
	case state.Phase == game.Placing:
		return state.Check(game.Commit{Seat: seat}) == nil
	case state.Called != nil:
		return state.Called.Ocean == seat
	case state.Phase == game.Battle:
		return state.Turn == seat
	}
	return state.Phase == game.Over && state.Needs(seat)
}

// IsOut reports whether a match does without a seat. At its end it does not do without
// a fleet that is still owed.
func IsOut(state game.State, seat game.Seat) bool {
	if state.Format == game.Format1 || int(seat) >= len(state.Sides) {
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
			return i == 0 && v.Own > 0 && v.Link != Linked || s.Presence != Gone && !state.Sides[i].PutOut && !v.TakesTurns()
		}
		return state.Needs(i)
	})
}

// rematchPossible is the one rule of who plays again. Where people take turns, it is whoever is
// next. Otherwise a rematch waits for absentees, unless they have gone for good or were put out.
func (v View) rematchPossible(state game.State) bool {
	absent := slices.ContainsFunc(v.missing(state), func(seat game.Seat) bool { return v.Seats[seat].Presence != Here })
	return v.Stage == Between && v.Link == Linked && !absent && len(v.People.Next()) >= game.MinSeats
}

// Asked reports whether this computer has asked for a rematch.
func (v View) Asked() bool { return len(v.Mine) > 0 && v.Seats[v.You()].Rematch }

// Invited reports whether another computer has asked for a rematch, and this one has not.
func (v View) Invited() bool {
	return len(v.Mine) > 0 && !v.Asked() && !v.TakesTurns() && slices.ContainsFunc(v.Seats, func(s Seat) bool { return s.Rematch })
}
