// Package ending is the result of a match: the verdict, what it achieved, the score
// so far, and what to do next. It stands beside the boards and never over them.
package ending

import (
	"context"
	"slices"
	"time"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/history"
	"flotilla/game/store"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/session"
	"flotilla/ui/internal/settings"
	"flotilla/ui/internal/sound"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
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

// Ending is the result of the open match.
type Ending struct {
	host     shell.Host
	session  *session.Session
	settings *settings.File
	store    *store.Store
	history  *history.History

	past     history.Career
	read     bool         // past has come in
	teller   words.Teller // as the screen last had it
	feats    history.Feats
	weighed  bool
	marks    marks
	hunt     hunt
	sounded  bool
	since    time.Time // when it appeared, or zero
	entrance motion.Tween

	scroll                                 *form.Scroll
	rematch, regather, review, next, leave *control.Button
}

// New returns an ending. Each of its buttons acts through a guard.
func New(host shell.Host, s *session.Session, chosen *settings.File, saves *store.Store, past *history.History, guard func(action func()) func()) *Ending {
	kit := host.Kit()
	e := &Ending{host: host, session: s, settings: chosen, store: saves, history: past, scroll: form.NewScroll(kit)}
	e.rematch, e.review = kit.Button(control.Main, guard(e.goOn)), kit.Button(control.Plain, guard(e.Review))
	e.next, e.leave = kit.Button(control.Plain, guard(e.tryNext)), kit.Button(control.Plain, guard(e.goHome))
	e.regather = kit.Button(control.Plain, guard(s.Regather))
	return e
}

// Open gets ready for the end of the open match.
func (e *Ending) Open() {
	e.past, e.read, e.feats, e.weighed = nil, false, history.Feats{}, false
	e.since, e.entrance, e.sounded = time.Time{}, motion.Tween{}, e.session.State().Phase == game.Over
	e.marks = marks{}
	e.openHunt()
	e.scroll.Reset()
	e.host.Task(func(ctx context.Context, post func(func())) {
		past := e.history.Career(ctx)
		post(func() { e.past, e.read = past, true })
	})
}

// Follow takes the match as it is shown, once it is over.
func (e *Ending) Follow(teller words.Teller) {
	e.teller = teller
	if e.since.IsZero() {
		e.since = e.host.Kit().Door.Now()
		e.host.Clock().Run(&e.entrance, entranceTime, nil)
	}
	if e.read && !e.weighed && teller.You != game.NoSeat {
		e.feats, e.weighed = e.past.Feats(teller.State, teller.You), true
	}
	e.mark()
	state := teller.State
	if e.sounded || words.Undecided(state) {
		return
	}
	e.sounded = true
	if e.session.Watching() || slices.ContainsFunc(state.Winners(), e.session.IsHere) {
		e.host.Cue(sound.Win)
	} else {
		e.host.Cue(sound.Loss)
	}
}

// Enter asks for a rematch, unless the result has only just appeared.
func (e *Ending) Enter() {
	if !e.since.IsZero() && e.host.Kit().Door.Now().Sub(e.since) >= hold {
		e.rematch.Press()
	}
}

// Reviewable reports whether there is a match to go through.
func (e *Ending) Reviewable() bool {
	state := e.session.State()
	return state.Phase == game.Over && len(state.Shots) > 0
}

// Review opens the review.
func (e *Ending) Review() {
	you := game.NoSeat
	if people := e.session.People(); len(people) == 1 {
		you = people[0]
	}
	e.host.Visit(route.Review{Log: e.session.Log(), You: you})
}

func (e *Ending) goHome() { e.host.Go(route.Home{}) }

// goOn is the main button: a rematch, or after a hunt, which has none, the copy.
func (e *Ending) goOn() {
	if e.hunting() {
		e.copyHunt()
		return
	}
	if err := e.session.Rematch(); err != nil {
		e.goHome()
		e.host.Ask(shell.Notice("open.failed", words.Unopened(err)))
	}
}

// rival is the level of the one computer that the player has met, or nothing.
func (e *Ending) rival() game.Level {
	if t := e.teller; e.session.Solo() && len(t.State.Sides) == 2 && !e.hunting() {
		return t.State.Sides[1-t.You].Level
	}
	return ""
}

// nextLevel is the one to try: up after a win, and down after a slump.
func (e *Ending) nextLevel() (game.Level, bool) {
	levels := ai.Levels()
	switch at := slices.Index(levels, e.rival()); {
	case at >= 0 && at+1 < len(levels) && slices.Contains(e.teller.State.Winners(), e.teller.You):
		return levels[at+1], true
	case at > 0 && e.feats.Losses >= slump:
		return levels[at-1], true
	}
	return "", false
}

func (e *Ending) tryNext() {
	level, _ := e.nextLevel()
	e.settings.Change(func(s *settings.Settings) { s.Level, s.Rules = level, e.teller.State.Rules })
	e.host.Go(route.Home{Play: true, Solo: true})
}
