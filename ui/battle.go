package ui

import (
	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/game/match"
	"flotilla/ui/board"
	"flotilla/ui/internal/control"
	"flotilla/ui/internal/text"
)

// battle is the screen on which shots are traded under any rules, and on which
// the result then appears. This file knows whose side is shown; battle_aim.go
// takes the shots, battle_playback.go paces the match, and the rest draw it.
type battle struct {
	w        *window
	isOpen   bool
	playback playback
	charts   map[chartKey]chart

	seat    game.Seat   // whose side of the table is shown
	rivals  []game.Seat // the other seats
	exposed bool        // the seat's own ships are drawn
	sights
	scrolled int // how many shots the history is turned back
	coach    coach
	heralded herald

	boards                                      [game.MaxSeats]*board.Board // by seat
	backdrop, history                           *control.Surface
	resign, peek, back, rematch, review, goHome *control.Button
}

// teamPlay reports whether every team's grid is shown alike, with no large one.
func teamPlay(rules game.Rules) bool { return rules.Seats > 2 || rules.Signals == game.Lamps }

func newBattle(w *window) *battle {
	b := &battle{w: w, charts: map[chartKey]chart{}}
	b.playback = playback{clock: w.clock, script: b.script, onStep: b.soundStep, onRest: b.followTurn, inSight: b.inSight}
	for seat := range b.boards {
		b.boards[seat] = b.newBoard(game.Seat(seat))
	}
	skip := func(fyne.Position) { b.skip() }
	b.backdrop = control.NewSurface(control.Gestures{Press: skip})
	b.history = control.NewSurface(control.Gestures{Press: skip, Wheel: func(_ fyne.Position, up float32) {
		b.scroll(up < 0)
		w.redraw()
	}})
	b.resign = w.kit.Button(control.Link, "", b.unlessSkipping(b.askToResign))
	b.peek = w.kit.Button(control.Plain, "", b.unlessSkipping(b.togglePeek))
	b.back = w.newBackButton(b.unlessSkipping(w.goHome))
	b.goHome = w.kit.Button(control.Plain, "", b.unlessSkipping(w.goHome))
	b.rematch = w.kit.Button(control.Main, "", b.unlessSkipping(w.rematch))
	b.review = w.kit.Button(control.Plain, "", b.unlessSkipping(func() { w.review.openMatch(w.session.log, b.teller().you) }))
	b.coach = newCoach(b)
	return b
}

func (b *battle) open() {
	s := b.w.session
	seat := s.status.You
	if len(s.views) > 0 {
		seat = s.views[0].Seat
	}
	clear(b.charts)
	b.playback.start(s.state)
	b.sit(seat)
	b.isOpen, b.exposed, b.scrolled = true, !b.shared(), 0
	b.heralded = herald{turn: -1, end: s.state.Phase == game.Over}
	b.w.show(b)
	b.followTurn()
}

// attend does what the shown state calls for besides drawing. It runs before
// every redraw, and acts only on what is new.
func (b *battle) attend() {
	b.herald()
	b.coach.follow()
}

func (b *battle) close() {
	b.isOpen = false
	b.coach.reset()
	b.playback.start(b.playback.shown)
}

func (b *battle) update(u match.Update) {
	state := u.Log.State()
	b.fired, b.scrolled = u.Proposal != "", 0
	if u.Refused != nil && state.Phase != game.Over {
		b.refuse(text.T("battle.refused", "Cause", text.Cause(u.Refused)))
	}
	if state.Phase == game.Over {
		if b.w.front() == b {
			b.w.dialog.close()
		}
		b.typing, b.volley, b.reminded = nil, game.Fire{}, false
	}
	b.playback.push(state)
}

// shared reports whether several people play at this machine.
func (b *battle) shared() bool { return len(b.w.session.views) > 1 }

func (b *battle) inSight(seat game.Seat) bool { return b.exposed && seat == b.seat }

// followTurn gives the screen to the person on turn, where several share it.
// Between two, that takes the cover. Among teams all answers are public, so
// play flows on with the fleets hidden.
func (b *battle) followTurn() {
	state := b.playback.shown
	if state.Phase == game.Over && b.w.screen != b {
		b.w.show(b)
	}
	turn := state.Turn
	if !b.shared() || !b.w.session.isHere(turn) || turn == b.seat && (b.exposed || teamPlay(state.Rules)) {
		return
	}
	if teamPlay(state.Rules) {
		if b.sit(turn); b.w.screen != b {
			b.w.show(b)
		}
		return
	}
	b.exposed = false
	b.w.cover.open(turn, "cover.turn", func() {
		b.sit(turn)
		b.exposed = true
		b.w.show(b)
	})
	if len(state.Shots) > 0 {
		last := state.Shots[len(state.Shots)-1]
		pegs := newChart(state, last.Fire.Ocean, viewpoint{seat: last.Fire.Seat})
		b.w.cover.afterShot(board.Scene{Size: state.Rules.Size, Pegs: pegs.pegs, Last: pegs.last}, teller{state, game.NoSeat}.shot(last))
	}
}

// sit turns the table to a seat, with its fleet hidden.
func (b *battle) sit(seat game.Seat) {
	b.seat, b.exposed, b.rivals = seat, false, nil
	for rival := range game.Seat(b.playback.shown.Rules.Seats) {
		if rival != seat {
			b.rivals = append(b.rivals, rival)
		}
	}
	b.resetSights()
}

// togglePeek shows a team its own fleet, behind the cover, or hides it again.
func (b *battle) togglePeek() {
	if !b.shared() || !teamPlay(b.playback.shown.Rules) || b.playback.over() {
		return
	}
	if b.exposed {
		b.exposed = false
		b.w.redraw()
		return
	}
	b.w.cover.open(b.seat, "cover.peek", func() {
		b.exposed = true
		b.w.show(b)
	})
	b.w.cover.leave = func() { b.w.show(b) }
}

// teller words the match for the seat, or for the room if the screen is shared
// and no cover has said whose it is.
func (b *battle) teller() teller {
	state := b.playback.shown
	if b.shared() && (teamPlay(state.Rules) || b.playback.over()) || len(b.w.session.views) == 0 {
		return teller{state, game.NoSeat}
	}
	return teller{state, b.seat}
}

// myTurn is true just when the screen says so.
func (b *battle) myTurn() bool {
	state, s := b.playback.shown, b.w.session
	return !b.playback.busy() && !b.fired && !s.paused() && s.isHere(b.seat) &&
		state.Phase == game.Battle && state.Turn == b.seat && state.Called == nil
}

func (b *battle) skip() bool {
	skipped := b.playback.skip()
	if skipped {
		b.w.redraw()
	}
	return skipped
}

// unlessSkipping makes a button that, during an animation, only finishes it.
func (b *battle) unlessSkipping(action func()) func() {
	return func() {
		if !b.skip() {
			action()
		}
	}
}

func (b *battle) askToResign() {
	s, seat := b.w.session, b.seat
	if b.playback.shown.Phase == game.Over || !s.isHere(seat) || b.w.screen != b {
		return
	}
	q := question{
		title: text.T("resign.title"), detail: text.T("resign.detail"),
		yes: text.T("resign.button"), no: text.T("resign.keep"), onYes: func() { s.matchFor(seat).Resign(seat) },
	}
	if b.shared() {
		q.title = text.T("resign.title.named", "Name", text.Player(s.state, seat))
	}
	b.w.dialog.ask(q)
}

func (b *battle) command(name fyne.KeyName) {
	switch name {
	case fyne.KeyR:
		if b.skip(); b.playback.over() {
			b.review.Press()
		}
		b.askToResign()
	case fyne.KeyK:
		b.coach.toggle.Press()
	case fyne.KeyI:
		b.coach.hint.Press()
	case fyne.KeyF:
		b.peek.Press()
	case fyne.KeyUp, fyne.KeyDown:
		b.scroll(name == fyne.KeyDown)
	default:
	}
}

func (b *battle) scroll(older bool) {
	if older {
		b.scrolled++
	} else {
		b.scrolled--
	}
}
