// Package battle is the screen on which shots are traded under any rules, and on
// which the result then appears. This file knows whose side is shown; fire.go and
// pointer.go take the shots, tools.go the pencil, and the rest word and draw them.
package battle

import (
	"slices"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/game/history"
	"flotilla/game/match"
	"flotilla/game/store"
	"flotilla/ui/internal/play/aim"
	"flotilla/ui/internal/play/bigscreen"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/play/cover"
	"flotilla/ui/internal/play/panels"
	"flotilla/ui/internal/play/pencil"
	"flotilla/ui/internal/play/playback"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/screens/battle/callout"
	"flotilla/ui/internal/screens/battle/ending"
	"flotilla/ui/internal/session"
	"flotilla/ui/internal/settings"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/words"
)

// Screen shows the open match.
type Screen struct {
	host     shell.Host
	session  *session.Session
	settings *settings.File
	big      *bigscreen.Screen

	playback      playback.Playback
	stopListening func()
	clock         turnClock
	cover         *cover.Cover
	coach         *coach
	pencil        *pencil.Pencil
	callouts      *callout.Callouts
	ending        *ending.Ending
	finished      bool // the match is over, whatever the picture says
	announced     int  // the shots before the last turn that was announced

	seat       game.Seat // whose side of the table is shown
	exposed    bool      // the seat's own ships are drawn
	listing    bool      // the shots are listed
	flipped    bool      // the result shows the seat's own ocean
	sideBySide bool      // two seats are shown alike, as the room may see them
	sights     aim.Sights
	trigger

	boards                                          [game.MaxSeats]*board.Board // by seat
	grids                                           [game.MaxSeats]board.Grid   // where they were last drawn
	backdrop                                        *control.Surface
	shots                                           *panels.Shots
	fleets                                          *panels.Fleets
	comeBack                                        control.Pool // by seat
	resign, peek, back, flip, listShots, takePencil *control.Button
}

// New returns the screen.
func New(host shell.Host, s *session.Session, chosen *settings.File, saves *store.Store, past *history.History, big *bigscreen.Screen) *Screen {
	kit := host.Kit()
	b := &Screen{
		host: host, session: s, settings: chosen, big: big, cover: cover.New(kit), pencil: pencil.New(host, saves), callouts: callout.New(host),
		shots: panels.NewShots(kit), fleets: panels.NewFleets(kit),
	}
	b.playback = playback.Playback{Clock: host.Clock(), Table: s, Viewer: b.viewer, OnStep: b.step, OnRest: b.followTurn}
	b.coach, b.ending = newCoach(b), ending.New(host, s, chosen, saves, past, b.unlessSkipping)
	for seat := range b.boards {
		b.boards[seat] = b.newBoard(game.Seat(seat))
	}
	b.backdrop = kit.Surface(control.Gestures{Press: func(fyne.Position) { b.playback.Skip() }})
	b.resign = kit.Button(control.Link, b.unlessSkipping(b.askToResign))
	b.comeBack = kit.Pool(control.Link, func(seat int) { s.StandIn(game.Seat(seat), false) })
	b.peek = kit.Button(control.Link, b.unlessSkipping(b.togglePeek))
	b.back = form.NewBack(kit, b.unlessSkipping(b.goHome))
	b.flip = kit.Button(control.Link, func() { b.flipped = !b.flipped })
	b.listShots, b.takePencil = kit.Button(control.Choice, b.toggleList), kit.Button(control.Choice, b.togglePencil)
	return b
}

// Open implements [shell.Routed].
func (b *Screen) Open(route.Battle) {
	state, seat := b.session.State(), max(b.session.Link().You, 0)
	if people := b.session.People(); len(people) > 0 {
		seat = people[0]
	}
	b.playback.Start(state)
	b.stopListening, b.clock = b.session.Listen(b.update), turnClock{}
	b.sit(seat)
	b.exposed, b.flipped, b.announced = !b.session.Shared(), false, noTurn
	b.finished, b.sideBySide = false, b.wantsSideBySide()
	b.shots.Reset()
	b.ending.Open()
	b.followTurn()
}

// Leave implements [shell.Leaver].
func (b *Screen) Leave() {
	b.stopListening()
	b.big.ShowClock(0)
	if b.finished {
		b.pencil.Finish()
	}
	b.playback.Start(b.playback.Shown)
	b.coach.reset()
	b.callouts.Clear()
	b.cover.Remove()
}

// Follow implements [shell.Follower].
func (b *Screen) Follow() {
	if wanted := b.wantsSideBySide(); wanted != b.sideBySide && !b.playback.Busy() {
		b.sideBySide, b.exposed = wanted, false
		b.cover.Remove()
		b.followTurn()
	}
	b.sights.Follow()
	b.fireWaiting()
	b.announceTurn()
	b.followClock()
	b.coach.follow()
	if b.playback.Over() {
		b.callouts.Clear()
		b.pencil.Finish()
		b.ending.Follow(b.teller())
	}
}

// Dark implements [shell.Dimmer].
func (b *Screen) Dark() bool { return b.rules().Signals == game.Lamps && !b.cover.Down() }

// Commands implements [shell.Screen].
func (b *Screen) Commands() shell.Group {
	playing := b.playing
	firesTriples := func() bool { return b.rules().Firing == game.Triple }
	return shell.Group{Title: text.Later("keys.battle"), Commands: b.cover.Over(
		shell.OnAny(input.Arrows, "keys.aim", b.steer),
		shell.OnAny([]input.Key{{Name: "B7"}}, "keys.type", nil),
		shell.On(input.Enter, "keys.fire", b.enter),
		shell.On(input.Escape, "", b.escape),
		shell.On(input.Backspace, "", b.sights.Backspace),
		shell.OnAny([]input.Key{input.PageUp, input.PageDown}, "keys.team", b.nextOcean),
		shell.On(input.Key{Name: fyne.KeyR}, "keys.triple", b.turnTriple).If(firesTriples),
		shell.On(input.Key{Name: fyne.KeyP}, "keys.pencil", b.pencilAimed).If(playing),
		shell.On(input.Ctrl(fyne.KeyL), "keys.shots", b.toggleList).If(playing),
		shell.OnAny([]input.Key{input.Ctrl(fyne.KeyUp), input.Ctrl(fyne.KeyDown)}, "keys.history", b.scrollList),
		shell.On(input.Ctrl(fyne.KeyI), "coach.hint", b.coach.hint.Press).If(b.coach.offered),
		shell.On(input.Ctrl(fyne.KeyK), "coach.show", b.coach.toggle.Press).If(b.coach.offered),
		shell.On(input.Ctrl(fyne.KeyF), "keys.peek", b.peek.Press).If(b.canPeek),
		shell.On(input.Ctrl(fyne.KeyR), "resign.button", b.afterSkipping(b.askToResign)).If(playing),
		shell.On(input.Ctrl(fyne.KeyR), "keys.review", b.afterSkipping(b.ending.Review)).If(b.ending.Reviewable),
	)}
}

func (b *Screen) rules() game.Rules { return b.playback.Shown.Rules }

// playing reports whether the seat is this machine's, and still in the match.
func (b *Screen) playing() bool {
	state := b.session.State()
	return state.Phase != game.Over && b.session.IsHere(b.seat) && !state.Sides[b.seat].Out()
}

func (b *Screen) gameName() string { return b.settings.Game(b.rules()) }

func (b *Screen) teams() bool { return words.Teams(b.rules()) }

func (b *Screen) wantsSideBySide() bool {
	return !b.teams() && (b.session.Shared() && !b.settings.Cover || len(b.session.People()) == 0)
}

// inTheOpen reports whether several people play at this screen with all fleets
// hidden, and so need no cover between turns. All that they see is public.
func (b *Screen) inTheOpen() bool { return b.session.Shared() && (b.teams() || b.sideBySide) }

func (b *Screen) viewer() playback.Viewer {
	viewer := playback.Viewer{Seat: b.seat, Ripples: b.settings.Ripples}
	if v, here := b.session.View(b.seat); here && b.exposed {
		viewer.Fleet = v.Fleet
	} else if !here || b.inTheOpen() { // every ocean is then somebody's target
		viewer.Seat = game.NoSeat
	}
	return viewer
}

func (b *Screen) update(u match.Update) {
	state := u.Log.State()
	if state.ID != b.playback.Shown.ID { // a rematch, which is about to get a screen of its own
		return
	}
	if u.Refused != nil && state.Phase != game.Over {
		b.refuse(words.Because("battle.refused", u.Refused))
	}

	b.finished = state.Phase == game.Over
	b.playback.Push(state)
}

// followTurn gives the screen to the person on turn, where several share it.
func (b *Screen) followTurn() {
	state := b.playback.Shown
	turn := state.Turn
	switch {
	case state.Phase == game.Over:
		b.cover.Remove()
	case !b.session.Shared() || !b.session.IsHere(turn) || slices.Contains(b.session.StandIns(), turn):
	case turn == b.seat && (b.exposed || b.inTheOpen()):
	case b.inTheOpen():
		b.cover.Remove()
		b.sit(turn)
	default:
		b.handOver(turn)
	}
}

func (b *Screen) handOver(to game.Seat) {
	state := b.playback.Shown
	reason := cover.Reason{Game: b.gameName, State: state, Seat: to, Detail: "cover.turn", OnLeave: b.goHome, OnLift: func() {
		b.sit(to)
		b.exposed = true
	}}
	if turns := words.Turns(state.Shots); len(turns) > 0 {
		last, charts := turns[len(turns)-1], playback.Charts{}
		reason.News = func() string { return words.Teller{State: state, You: game.NoSeat}.Shot(last) }
		reason.Pegs = func() board.Scene {
			chart := charts.Of(state, last.Fire.Ocean, playback.Viewer{Seat: last.Fire.Seat})
			return board.Scene{Size: state.Rules.Size, Pegs: chart.Pegs, Last: chart.Last}
		}
	}
	b.exposed = false
	b.callouts.Clear()
	b.cover.Drop(reason)
}

// sit turns the table to a seat, with its fleet hidden and nothing aimed.
func (b *Screen) sit(seat game.Seat) {
	b.seat, b.exposed = seat, false
	b.sights = aim.New(seat, func() game.State { return b.playback.Shown })
	b.trigger = trigger{lastClick: b.lastClick}
	b.pencil.Give(b.playback.Shown.ID, seat)
}

func (b *Screen) canPeek() bool { return b.inTheOpen() && !b.playback.Over() }

// togglePeek shows a team its own fleet, behind the cover, or hides it again.
func (b *Screen) togglePeek() {
	if b.exposed {
		b.exposed = false
		return
	}
	b.cover.Drop(cover.Reason{
		Game: b.gameName, State: b.playback.Shown, Seat: b.seat, Detail: "cover.peek",
		OnLift: func() { b.exposed = true }, OnLeave: b.cover.Remove,
	})
}

// teller words the match for the seat, or for the room if the screen is shared
// and no cover has said whose it is.
func (b *Screen) teller() words.Teller {
	teller := words.Teller{State: b.playback.Shown, You: b.seat, Fleet: b.viewer().Fleet}
	if b.inTheOpen() || b.session.Shared() && b.playback.Over() || len(b.session.People()) == 0 {
		teller.You = game.NoSeat
	}
	return teller
}

// myTurn is true just when the screen says so.
func (b *Screen) myTurn() bool { return !b.playback.Busy() && b.session.Awaits(b.seat) }

// unlessSkipping makes a button that, during an animation, only finishes it.
func (b *Screen) unlessSkipping(action func()) func() {
	return func() {
		if !b.playback.Skip() {
			action()
		}
	}
}

// afterSkipping makes a command that finishes any animation first.
func (b *Screen) afterSkipping(action func()) func() {
	return func() {
		b.playback.Skip()
		if !b.cover.Down() {
			action()
		}
	}
}

func (b *Screen) goHome() { b.host.Go(route.Home{}) }
