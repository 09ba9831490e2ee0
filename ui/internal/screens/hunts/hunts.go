// Package hunts is the calendar of the daily hunt. The hunt of a day is always started
// here, since only the calendar knows whether the person has had their try (H3).
package hunts

import (
	"context"
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/game/history"
	"flotilla/game/match"
	"flotilla/game/review"
	"flotilla/game/store"
	"flotilla/ui/internal/play/daily"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/session"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/words"
)

const week = 7

// Screen is the calendar.
type Screen struct {
	host    shell.Host
	session *session.Session
	store   *store.Store
	history *history.History
	calendar

	days                                                      control.Pool // from the first of the month
	column                                                    *form.Scroll
	earlier, later, hunt, share, review, practise, home, back *control.Button
}

// calendar is all that lasts as long as one visit.
type calendar struct {
	chosen game.Day // its month is shown
	copied game.Day
	read   bool // the person's tries have come in
	tries  map[game.Key]history.Career
	pars   history.Pars
	// working is set while a missing par is being worked out.
	working bool
}

// New returns the screen.
func New(host shell.Host, s *session.Session, saves *store.Store, past *history.History) *Screen {
	kit := host.Kit()
	c := &Screen{host: host, session: s, store: saves, history: past, column: form.NewScroll(kit)}
	c.days = kit.Pool(control.Choice, func(i int) { c.choose(c.month(0).Plus(i)) })
	c.earlier, c.later = kit.Button(control.Plain, func() { c.turn(-1) }), kit.Button(control.Plain, func() { c.turn(1) })
	c.earlier.Label, c.later.Label, c.earlier.Repeats, c.later.Repeats = "‹", "›", true, true
	c.earlier.Spoken, c.later.Spoken = text.Later("hunt.month.earlier"), text.Later("hunt.month.later")
	c.hunt, c.share, c.review = kit.Button(control.Main, c.huntChosen), kit.Button(control.Plain, c.copyChosen), kit.Button(control.Plain, c.reviewChosen)
	c.practise = kit.Button(control.Main, func() { c.report(s.Start(match.Hunt(game.Player{}, game.Day{}, daily.Now(host)))) })
	goHome := func() { host.Go(route.Home{}) }
	c.home, c.back = kit.Button(control.Plain, goHome), form.NewBack(kit, goHome)
	return c
}

// Open implements [shell.Routed]. The person's own tries come first, and then the others'.
func (c *Screen) Open(to route.Hunts) {
	c.calendar = calendar{chosen: daily.Today(c.host), tries: map[game.Key]history.Career{}}
	c.column.Reset()
	if !to.Day.IsZero() {
		c.choose(to.Day)
	}
	daily.Follow(c.host)
	me, people, asked := c.store.Me(), c.store.People(), c.chosen
	c.host.Task(func(ctx context.Context, post func(func())) {
		tries, pars := c.history.Hunts(ctx, me), c.history.Pars()
		post(func() {
			c.tries[me.Key()], c.pars, c.read = tries, pars, true
			if to.Play && c.chosen == asked {
				c.huntChosen()
			}
		})
		for _, other := range people {
			if other.Key() != me.Key() {
				theirs := c.history.Hunts(ctx, other)
				post(func() { c.tries[other.Key()] = theirs })
			}
		}
	})
	c.host.Await(func() bool { return c.read }) // which spares a frame with no figures
}

// Follow implements [shell.Follower]. It fills the missing pars in, first those of the month that is shown.
func (c *Screen) Follow() {
	if c.working {
		return
	}
	var next game.Day
	for _, try := range c.mine() {
		if try.Cleared && c.par(try.Day) == 0 && (next.IsZero() || c.shown(try.Day) && !c.shown(next)) {
			next = try.Day
		}
	}
	if c.working = !next.IsZero(); c.working {
		c.host.Task(func(ctx context.Context, post func(func())) {
			par := c.history.DayPar(ctx, next)
			post(func() { c.pars[next.String()], c.working = par, false })
		})
	}
}

// Commands implements [shell.Screen].
func (c *Screen) Commands() shell.Group {
	return shell.Group{Title: text.Later("hunt.daily"), Commands: []shell.Command{
		shell.On(input.Enter, "", c.enter),
		shell.On(input.Escape, "", c.home.Press),
		shell.OnAny(input.Arrows, "keys.day", func(key input.Key) {
			down, right := key.Step()
			c.host.Kit().Canvas.Unfocus() // so that Enter hunts the day
			c.choose(c.chosen.Plus(week*down + right))
		}),
		shell.On(input.PageUp, "hunt.month.earlier", func() { c.turn(-1) }),
		shell.On(input.PageDown, "hunt.month.later", func() { c.turn(1) }),
		shell.On(input.Ctrl(fyne.KeyR), "keys.review", c.reviewChosen).If(c.finished),
	}}
}

func (c *Screen) mine() history.Career { return c.tries[c.store.Me().Key()] }

// par is in whole shots, and 0 while it is not known.
func (c *Screen) par(day game.Day) int { return int(math.Round(c.pars[day.String()])) }

// month returns the first day of the month that is shown, or of one some months later.
func (c *Screen) month(later int) game.Day {
	return game.DayOf(c.chosen.Plus(1-c.chosen.Day).Time().AddDate(0, later, 0))
}

func (c *Screen) shown(day game.Day) bool {
	return day.Year == c.chosen.Year && day.Month == c.chosen.Month
}

// choose goes no further than today.
func (c *Screen) choose(day game.Day) {
	c.chosen = slices.MinFunc([]game.Day{day, daily.Today(c.host)}, func(a, b game.Day) int { return a.Time().Compare(b.Time()) })
}

func (c *Screen) turn(months int) {
	first, last := c.month(months), c.month(months+1).Plus(-1)
	c.choose(first.Plus(min(c.chosen.Day, last.Day) - 1))
}

// huntable reports whether the person's one try of a day is still to be begun, or finished.
func (c *Screen) huntable(day game.Day) bool {
	if try, tried := c.mine().Hunt(day); tried {
		return !try.Over()
	}
	_, deleted := c.store.Me().DeletedHunt(day)
	return c.read && !deleted && day.OpenOn(daily.Today(c.host))
}

func (c *Screen) finished() bool {
	try, tried := c.mine().Hunt(c.chosen)
	return tried && try.Over()
}

func (c *Screen) enter() {
	if c.huntable(c.chosen) {
		c.huntChosen()
	} else if c.read {
		c.practise.Press()
	}
}

func (c *Screen) huntChosen() {
	switch try, begun := c.mine().Hunt(c.chosen); {
	case !c.huntable(c.chosen):
	case begun:
		_ = c.store.BringBack(try.Name) // if it stays put away, it is still found here
		c.report(c.session.Resume(try.Name))
	default:
		c.report(c.session.Start(match.Hunt(game.Player{}, c.chosen, daily.Now(c.host))))
	}
}

func (c *Screen) reviewChosen() {
	try, _ := c.mine().Hunt(c.chosen)
	c.host.Visit(route.Review{Saved: try.Name, You: game.Hunter})
}

func (c *Screen) copyChosen() {
	try, _ := c.mine().Hunt(c.chosen)
	c.host.Task(func(ctx context.Context, post func(func())) {
		log, err := c.store.Read(try.Name)
		if err != nil {
			post(func() { c.report(err) })
			return
		}
		summary, _ := review.SumUp(ctx, log.State(), game.Hunter) // it fails only once the screen is left
		sum := summary.Sum(c.history.DayPar(ctx, try.Day))
		post(func() {
			daily.Copy(c.mine(), log.State(), sum)
			c.copied = try.Day
		})
	})
}

func (c *Screen) report(unopened error) {
	if unopened != nil {
		c.host.Ask(shell.Notice("open.failed", words.Unopened(unopened)))
	}
}
