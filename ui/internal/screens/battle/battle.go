// Package battle is the screen on which shots are traded under any rules. It joins
// four parts: a viewpoint says what may be shown, a playback shows it, a trigger takes
// the shots, and a clock times them. When the last shot has been shown, the result
// takes its place.
package battle

import (
	"slices"

	"flotilla/game"
	"flotilla/game/history"
	"flotilla/game/match"
	"flotilla/game/store"
	"flotilla/game/table"
	"flotilla/ui/internal/play/aim"
	"flotilla/ui/internal/play/cover"
	"flotilla/ui/internal/play/panels"
	"flotilla/ui/internal/play/pencil"
	"flotilla/ui/internal/play/playback"
	"flotilla/ui/internal/play/room"
	"flotilla/ui/internal/play/turnclock"
	"flotilla/ui/internal/play/viewpoint"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/session"
	"flotilla/ui/internal/settings"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/words"
)

// Screen shows the open match.
type Screen struct {
	host      shell.Host
	session   *session.Session
	settings  *settings.File
	history   *history.History
	projected func() bool // whether the big screen is open

	bout

	oceans                                         *room.Oceans
	cover                                          *cover.Cover
	pencil                                         *pencil.Pencil
	backdrop                                       *control.Surface
	shots                                          *panels.Shots
	comeBack                                       control.Pool // by seat
	leave, stop, peek, back, listShots, takePencil *control.Button
	odds, hint                                     *control.Button
}

// bout is all that lasts as long as one match. It is only ever replaced whole.
type bout struct {
	playback playback.Playback
	chair    viewpoint.Chair // changed in chair.go alone
	trigger  aim.Trigger
	clock    turnclock.Clock
	pace     pace
	coach    coach
	callouts [game.MaxSeats]*callout // by ocean
	hunt     text.Message            // which hunt this is, and its par, as far as they are known

	listing   bool // the shots are listed in the place of the fleets
	announced int  // the last turn that was announced, or 0
	lastClick click
	began     game.Phase // as the screen opened
	reached   game.Phase // whatever the picture says

	stopListening, stopTicking func()
}

// New returns the screen.
func New(host shell.Host, s *session.Session, chosen *settings.File, saves *store.Store, past *history.History, projected func() bool) *Screen {
	kit := host.Kit()
	b := &Screen{
		host: host, session: s, settings: chosen, history: past, projected: projected,
		cover: cover.New(kit), pencil: pencil.New(host, saves), shots: panels.NewShots(kit),
	}
	b.oceans = room.NewOceans(b.scene)
	for ocean, grid := range b.oceans.Boards {
		b.takeClicks(grid, game.Seat(ocean))
		b.takeStrokes(grid, game.Seat(ocean))
	}
	b.backdrop = b.newBackdrop()
	b.leave, b.stop = kit.Button(control.Link, b.unlessBusy(b.askToLeave)), kit.Button(control.Link, b.askToStop)
	b.comeBack = kit.Pool(control.Link, func(seat int) { s.Match().StandIn(game.Seat(seat), false) })
	b.peek = kit.Button(control.Link, b.unlessBusy(b.togglePeek))
	b.back = form.NewBack(kit, b.unlessBusy(b.goHome))
	b.listShots, b.takePencil = kit.Button(control.Choice, b.toggleList), kit.Button(control.Choice, b.togglePencil)
	b.odds, b.hint = kit.Button(control.Choice, b.coach.toggleOdds), kit.Button(control.Plain, b.coach.askForHint)
	return b
}

// Open implements [shell.Routed].
func (b *Screen) Open(route.Battle) {
	state := b.session.State()
	b.bout = bout{
		playback: playback.Playback{Clock: b.host.Clock(), Table: b.session.Match(), Viewer: b.viewer, OnStep: b.step},
		coach:    coach{b: b}, began: state.Phase, reached: state.Phase,
		stopListening: b.session.Match().Listen(b.update), stopTicking: func() {},
	}
	b.playback.Start(state)
	b.sit(append(b.session.Match().People(), 0)[0]) // a watcher counts from the first seat
	b.shots.Reset()
	if state.Rules.Hunt {
		b.nameHunt(state)
	}
}

// Leave implements [shell.Leaver].
func (b *Screen) Leave() {
	b.stopListening()
	b.session.Match().ReportClock(table.Clock{})
	if b.reached == game.Over {
		b.pencil.Finish()
	}
	b.playback.Start(b.playback.Shown) // which ends its animation
	b.cover.Remove()
}

// Follow implements [shell.Follower].
func (b *Screen) Follow() {
	if b.playback.Over() {
		b.showResult()
		return
	}
	b.followChair()
	b.trigger.Follow()
	b.announceTurn()
	b.followClock()
	b.keepPace()
	b.coach.follow()
}

func (b *Screen) showResult() {
	result := route.Result{From: b.playback.Shown, Seat: b.chair.Seat, News: b.began != game.Over, Typing: b.trigger.Typed() != ""}
	if b.playback.Act == playback.Surfacing { // which is the result's to show
		result.From = b.playback.Before
	}
	b.host.Replace(result)
}

func (b *Screen) update(u match.Update) {
	state := u.Log.State()
	if state.ID != b.playback.Shown.ID { // a rematch, which is about to get a screen of its own
		return
	}
	if u.Refused != nil && state.Phase != game.Over {
		b.trigger.Refuse(words.Because("battle.refused", u.Refused))
	}
	b.reached = state.Phase
	b.playback.Push(state)
}

// Dark implements [shell.Dimmer].
func (b *Screen) Dark() bool { return b.rules().Signals == game.Lamps && !b.cover.Down() }

func (b *Screen) rules() game.Rules { return b.playback.Shown.Rules }

// playing reports whether the seat is this machine's, and still in the match.
func (b *Screen) playing() bool {
	state := b.session.State()
	return state.Phase != game.Over && b.session.Match().IsHere(b.chair.Seat) && !state.Sides[b.chair.Seat].Out()
}

// fires reports whether the match will come to wait for a person here in that seat.
func (b *Screen) fires(seat game.Seat) bool {
	m := b.session.Match()
	return m.IsHere(seat) && !b.playback.Shown.Sides[seat].Out() && !slices.Contains(m.StandIns(), seat)
}

func (b *Screen) anyoneFires() bool { return slices.ContainsFunc(b.session.Match().People(), b.fires) }

// unlessBusy makes a button that, during an animation, only finishes it. Where nobody here
// fires, one animation may follow another without end, so it acts all the same.
func (b *Screen) unlessBusy(action func()) func() {
	return func() {
		if !b.playback.Skip() || !b.anyoneFires() {
			action()
		}
	}
}

// myTurn is true just when the screen says so.
func (b *Screen) myTurn() bool { return !b.playback.Busy() && b.session.Match().Awaits(b.chair.Seat) }

func (b *Screen) goHome() { b.host.Go(route.Home{}) }
