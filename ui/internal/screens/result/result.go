// Package result is the screen that tells how a match has ended: the verdict, what it
// achieved, the score so far, and what to do next. All that stands beside the boards,
// and never over them. The player's figures are in figures.go.
package result

import (
	"context"
	"slices"
	"time"
	"unicode"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/history"
	"flotilla/game/table"
	"flotilla/ui/internal/play/daily"
	"flotilla/ui/internal/play/playback"
	"flotilla/ui/internal/play/room"
	"flotilla/ui/internal/play/viewpoint"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/session"
	"flotilla/ui/internal/settings"
	"flotilla/ui/internal/sound"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/words"
)

const (
	entranceTime = 1500 * time.Millisecond
	// hold is how long a result ignores Enter, which was for the next shot.
	hold = time.Second
	// slump is how many defeats in a row make an easier level worth offering.
	slump = 3
)

// Screen shows the result of the open match.
type Screen struct {
	host     shell.Host
	session  *session.Session
	settings *settings.File
	history  *history.History

	outcome

	oceans                                             *room.Oceans
	backdrop                                           *control.Surface
	scroll                                             *form.Scroll
	sitOut                                             control.Pool // by a person's number
	line                                               *control.Button
	rematch, regather, review, next, leave, back, flip *control.Button
	share, calendar                                    *control.Button
	terms                                              [4]*control.Button
}

// outcome is all that lasts as long as one result. It is only ever replaced whole.
type outcome struct {
	route.Result
	playback playback.Playback
	teller   words.Teller // of the state that is shown
	flipped  bool         // the seat's own ocean is shown, and not its target
	since    time.Time
	entrance motion.Tween

	past    history.Career
	read    bool // past has come in
	feats   history.Feats
	marks   marks
	pointed int  // the term under the pointer, or noTerm
	copied  bool // the hunt, for a friend
}

// New returns the screen.
func New(host shell.Host, s *session.Session, chosen *settings.File, past *history.History) *Screen {
	kit := host.Kit()
	e := &Screen{host: host, session: s, settings: chosen, history: past, scroll: form.NewScroll(kit)}
	guard := e.playback.UnlessBusy
	e.rematch, e.review = kit.Button(control.Main, guard(func() { s.Do(table.Rematch{}) })), kit.Button(control.Plain, guard(e.openReview))
	e.next, e.leave = kit.Button(control.Plain, guard(e.tryNext)), kit.Button(control.Plain, guard(e.goHome))
	e.regather, e.back = kit.Button(control.Plain, guard(func() { host.Visit(route.Games{}) })), form.NewBack(kit, guard(e.goHome))
	e.line = kit.Button(control.Plain, guard(func() { s.Do(table.Gather{}) }))
	e.sitOut = kit.Pool(control.Plain, func(number int) {
		for _, p := range s.Table().People.Where(func(p table.Person) bool { return p.Number == number }) {
			s.Do(table.SitOut{Key: p.Key, Out: !p.Resting})
		}
	})
	e.share = kit.Button(control.Main, guard(e.copyHunt))
	e.calendar = kit.Button(control.Plain, guard(func() { host.Go(route.Hunts{Day: e.teller.State.Day}) }))
	e.flip = kit.Button(control.Link, func() { e.flipped = !e.flipped })
	e.backdrop = kit.Surface(text.Later("name.skip"), input.Gestures{Press: func(input.Point) { e.playback.Skip() }})
	for i := range e.terms {
		e.terms[i] = e.newTerm(i)
	}
	e.oceans = room.NewOceans(e.scene)
	return e
}

// Open implements [shell.Routed].
func (e *Screen) Open(to route.Result) {
	e.outcome = outcome{Result: to, pointed: noTerm, since: e.host.Kit().Door.Now()}
	e.playback = playback.Playback{Clock: e.host.Clock(), Table: e.session.Match(), Viewer: e.viewer}
	e.playback.Start(to.From)
	e.host.Clock().Run(&e.entrance, entranceTime, nil)
	e.scroll.Reset()
	e.Follow()
	state, you := e.teller.State, e.teller.You
	e.host.Task(func(ctx context.Context, post func(func())) {
		past, counts := e.history.CareerIn(ctx, state, you)
		post(func() {
			if e.past, e.read = past, true; counts && e.session.State().ID == state.ID { // the next match may just have begun
				e.feats = past.Feats(e.session.State(), you)
			}
		})
	})
}

func (e *Screen) view() viewpoint.Viewpoint {
	return viewpoint.Of(e.session.Match(), e.From.Rules, viewpoint.Chair{Seat: e.Seat})
}

func (e *Screen) viewer() playback.Viewer {
	view := e.view()
	return playback.Viewer{Seat: view.Own, Fleet: view.Fleet, Ripples: e.settings.Ripples}
}

// Follow implements [shell.Follower]. Fleets may still be revealed, and so surface.
func (e *Screen) Follow() {
	if !e.playback.Busy() {
		e.playback.Push(e.session.State())
	}
	teller := e.view().Teller(e.playback.Shown)
	teller.State.Day = e.session.State().Day // the picture may not have reached the reveal
	e.teller = teller
	e.mark()
	state := teller.State
	if !e.News || words.Undecided(state) {
		return
	}
	e.News = false
	if len(e.session.Match().People()) == 0 || slices.ContainsFunc(state.Winners(), e.session.Match().IsHere) {
		e.host.Cue(sound.Win)
	} else {
		e.host.Cue(sound.Loss)
	}
}

// Dark implements [shell.Dimmer].
func (e *Screen) Dark() bool { return e.From.Rules.Signals == game.Lamps }

// Commands implements [shell.Screen].
func (e *Screen) Commands() shell.Group {
	return shell.Group{Title: text.Later("keys.result"), Commands: []shell.Command{
		shell.On(input.Enter, "", e.enter),
		shell.On(input.Escape, "", e.goHome),
		shell.OnAny([]input.Key{input.PageUp, input.PageDown}, "result.show-other", func(input.Key) { e.flipped = !e.flipped }),
		shell.On(input.Ctrl(fyne.KeyR), "keys.review", e.openReview).If(e.reviewable),
	}}
}

// Typed implements [shell.Typist]. A player may still be typing cells, and neither
// the Enter after one nor the space in "B 7" must press anything.
func (e *Screen) Typed(char input.Char) {
	if unicode.IsLetter(char.Meant) || unicode.IsDigit(char.Meant) {
		e.Typing = true
		e.host.Kit().Canvas.Unfocus()
	}
}

// enter asks for a rematch, unless it was meant for a shot.
func (e *Screen) enter() {
	if !e.playback.Skip() && !e.Typing && e.host.Kit().Door.Now().Sub(e.since) >= hold {
		e.main().Press()
	}
	e.Typing = false
}

// reviewable reports whether there is a match to go through.
func (e *Screen) reviewable() bool {
	state := e.session.State()
	return state.Phase == game.Over && len(state.Shots) > 0
}

func (e *Screen) openReview() {
	you := game.NoSeat
	if people := e.session.Match().People(); len(people) == 1 {
		you = people[0]
	}
	e.host.Visit(route.Review{Log: e.session.Match().Log(), You: you})
}

func (e *Screen) goHome() { e.host.Go(route.Home{}) }

func (e *Screen) hunting() bool { return e.teller.State.Rules.Hunt }

// main is the brass button: a rematch, or after the hunt of a day its copy.
func (e *Screen) main() *control.Button {
	if e.teller.State.Day.IsZero() {
		return e.rematch
	}
	return e.share
}

func (e *Screen) copyHunt() {
	daily.Copy(e.past, e.teller.State, e.marks.summary.Sum(e.marks.par))
	e.copied = true
}

// rival is the level of the one computer that the player has met, or nothing.
func (e *Screen) rival() game.Level {
	if t := e.teller; e.session.Match().Solo() && len(t.State.Sides) == 2 && !e.hunting() {
		return t.State.Sides[1-t.You].Level
	}
	return ""
}

// nextLevel is the one to try: up after a win, and down after a slump.
func (e *Screen) nextLevel() (game.Level, bool) {
	levels := ai.Levels()
	switch at := slices.Index(levels, e.rival()); {
	case e.session.Table().Role != table.Solo: // whoever has played need not be the person on Home
	case at >= 0 && at+1 < len(levels) && slices.Contains(e.teller.State.Winners(), e.teller.You):
		return levels[at+1], true
	case at > 0 && e.feats.Losses >= slump:
		return levels[at-1], true
	}
	return "", false
}

func (e *Screen) tryNext() {
	level, _ := e.nextLevel()
	e.settings.Change(func(s *settings.Settings) { s.Level, s.Rules = level, e.teller.State.Rules })
	e.host.Go(route.Home{Play: true, Solo: true})
}
