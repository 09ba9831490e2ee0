// Package review is the screen that goes through one seat's shots in a finished match.
// It first asks for better shots than the worst, in question.go, and then steps through
// them all, in steps.go. This file reads the match and has it judged.
package review

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/game/history"
	"flotilla/game/record"
	"flotilla/game/review"
	"flotilla/game/store"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/play/daily"
	"flotilla/ui/internal/play/files"
	"flotilla/ui/internal/play/playback"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/settings"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/words"
)

// Screen reviews a match.
type Screen struct {
	host     shell.Host
	settings *settings.File
	store    *store.Store
	history  *history.History
	files    *files.Files
	reviewed

	board                                       *board.Board
	slider, plot                                *control.Surface
	wheel                                       input.Wheel
	panels                                      *form.Scroll
	seats                                       [game.MaxSeats]*control.Button
	cards                                       control.Pool
	earlier, later, play, main, all, save, back *control.Button
}

// reviewed is the match under review, and how far the player has got in it.
type reviewed struct {
	name   string // for a copy
	log    record.Log
	you    game.Seat
	judge  *review.Review // nil while the match is being read
	judged []*review.Shot // by shot; nil until it is worked out
	hunts  [game.MaxSeats]hunt
	charts playback.Charts

	seat        game.Seat // whose shots are shown
	at          int       // which of them
	waiting     bool      // for the first question, which nothing may give away
	stopPlaying func()    // nil while it stands still
	question    *question // nil unless one is being asked or answered
}

// hunt is one seat's part of the match.
type hunt struct {
	shots   []int // among all
	judged  []review.Shot
	summary *review.Summary // nil until all of them are judged
	curve   *curve          // nil where the rules allow no chance to win
	par     float64         // of the fleet that it sank; 0 unless it is a person's hunt with a sum
}

// New returns the screen.
func New(host shell.Host, chosen *settings.File, saves *store.Store, past *history.History, copies *files.Files) *Screen {
	kit := host.Kit()
	r := &Screen{host: host, settings: chosen, store: saves, history: past, files: copies, board: board.New(text.Later("name.review-grid")), panels: form.NewScroll(kit)}
	r.board.OnHover = func(c game.Cell) {
		if r.aiming() {
			kit.Act(func() { r.question.sights.Hover(r.fire().Ocean, c) })
		}
	}
	r.board.OnPress = func(_ game.Cell, kind input.Click) bool { return r.aiming() && kind == input.Single }
	r.board.OnClick = r.click
	r.slider, r.plot = r.newScrubber("name.slider"), r.newScrubber("name.chart")
	for seat := range game.Seat(game.MaxSeats) {
		r.seats[seat] = kit.Button(control.Choice, func() { r.choose(seat) })
	}
	r.cards = kit.Pool(control.Choice, func(i int) { r.stepToShot(r.listed()[i].Number) })
	r.earlier, r.later = kit.Button(control.Plain, func() { r.stepTo(r.at - 1) }), kit.Button(control.Plain, func() { r.stepTo(r.at + 1) })
	r.earlier.Label, r.later.Label, r.earlier.Repeats, r.later.Repeats = "‹", "›", true, true
	r.earlier.Spoken, r.later.Spoken = text.Later("name.previous-shot"), text.Later("name.next-shot")
	r.play = kit.Button(control.Plain, r.playOrPause)
	r.main, r.all = kit.Button(control.Main, r.goOn), kit.Button(control.Plain, r.showAll)
	r.save, r.back = kit.Button(control.Plain, r.saveCopy), form.NewBack(kit, host.Back)
	return r
}

// Open implements [shell.Routed]. It shows the screen at once. The match follows,
// and then each shot's figures.
func (r *Screen) Open(to route.Review) {
	r.reviewed = reviewed{}
	r.panels.Reset()
	r.host.Task(func(ctx context.Context, post func(func())) {
		log, err := r.read(to)
		state := log.State()
		if err != nil || state.Phase != game.Over || len(state.Shots) == 0 {
			post(func() { r.refuse(state, err) })
			return
		}
		if !to.Spoil && r.spoils(ctx, state) {
			post(func() { r.offerHunt(to, state.Day) })
			return
		}
		byPerson := func(shot game.Shot) bool { return state.Sides[shot.Fire.Seat].Level == "" }
		seat := state.Shots[max(slices.IndexFunc(state.Shots, byPerson), 0)].Fire.Seat
		if to.You != game.NoSeat && state.ShotsBy(to.You) > 0 {
			seat = to.You
		}
		judging := review.NewReview(state, seat)
		post(func() { r.begin(to, log, judging, seat) })
		judging.Run(ctx, func(shot review.Shot) { post(func() { r.takeIn(shot) }) })
		for seat := range game.Seat(len(state.Sides)) {
			if chances := review.Chances(state, seat); chances != nil {
				post(func() { r.hunts[seat].curve = &curve{chances, seat} })
			}
		}
		for seat, side := range state.Sides {
			if review.Sank(state, game.Seat(seat)) != nil && side.Level == "" {
				par := r.history.Par(ctx, state, game.Seat(seat)) // 0 once the screen is left
				post(func() { r.hunts[seat].par = par })
			}
		}
	})
}

// Commands implements [shell.Screen].
func (r *Screen) Commands() shell.Group {
	aiming := shell.While(r.aiming,
		shell.On(input.Enter, "", r.take),
		shell.OnAny(input.Arrows, "", func(key input.Key) { r.question.sights.Step(key.Step()) }),
		shell.On(input.Key{Name: fyne.KeyR}, "", func() { r.question.sights.Turn() }),
		shell.On(input.Backspace, "", func() { r.question.sights.Backspace() }),
	)
	opened := shell.While(r.ready,
		shell.On(input.Enter, "review.ask.again", r.goOn).If(func() bool { return r.askable() && !r.aiming() }),
		shell.On(input.Home, "keys.first-shot", func() { r.stepTo(0) }),
		shell.On(input.End, "keys.last-shot", func() { r.stepTo(len(r.judged)) }),
		shell.On(input.Ctrl(fyne.KeyS), "copy.button", r.saveCopy),
	)
	stepping := shell.While(r.stepping,
		shell.On(input.Enter, "", r.playOrPause),
		shell.On(input.Space, "keys.replay", r.playOrPause),
		shell.OnAny([]input.Key{input.Left, input.Right}, "keys.step", func(key input.Key) {
			_, right := key.Step()
			r.stepTo(r.at + right)
		}),
		shell.OnAny([]input.Key{input.PageUp, input.PageDown}, "keys.mistakes", r.stepMistake),
		shell.OnAny([]input.Key{input.Up, input.Down}, "keys.seat", r.stepSeat),
	)
	return shell.Group{Title: text.Later("review.button"), Commands: append(slices.Concat(aiming, opened, stepping), shell.On(input.Escape, "", r.host.Back))}
}

func (r *Screen) read(to route.Review) (record.Log, error) {
	if to.Saved != "" {
		return r.store.ReadMarked(to.Saved)
	}
	if to.Path == "" {
		return to.Log, nil
	}
	file, err := os.Open(to.Path)
	if err != nil {
		return record.Log{}, err
	}
	defer file.Close()
	return record.Read(file)
}

func (r *Screen) refuse(state game.State, err error) {
	r.host.Back()
	switch {
	case err != nil:
		r.host.Ask(shell.Notice("open.failed", words.Unopened(err)))
	case state.Phase != game.Over: // its odds would be a coach that leaves no mark
		r.host.Ask(shell.Notice("review.empty", text.Later("review.unfinished")))
	default:
		r.host.Ask(shell.Notice("review.empty", text.Later("review.empty.detail")))
	}
}

// spoils reports whether a match holds the fleet of a day that the person has yet to hunt.
func (r *Screen) spoils(ctx context.Context, state game.State) bool {
	me := r.store.Me()
	if _, deleted := me.DeletedHunt(state.Day); state.Day.IsZero() || deleted || state.Sides[game.Hunter].Key == me.Key() {
		return false
	}
	_, hunted := r.history.Career(ctx, me).Hunt(state.Day)
	return !hunted
}

func (r *Screen) offerHunt(to route.Review, day game.Day) {
	r.host.Back()
	to.Spoil = true
	q := shell.Question{
		Title: text.Later("hunt.spoils"), Detail: func() string { return text.T("hunt.spoils.detail", "Day", words.Date(day)) },
		Yes: "hunt.spoils.show", No: "button.cancel", OnYes: func() { r.host.Visit(to) },
	}
	if day.OpenOn(daily.Today(r.host)) {
		q.Other, q.OnOther, q.Harmless = q.Yes, q.OnYes, true
		q.Yes, q.OnYes = "hunt.spoils.hunt", func() { r.host.Go(route.Hunts{Day: day, Play: true}) }
	}
	r.host.Ask(q)
}

func (r *Screen) begin(to route.Review, log record.Log, judging *review.Review, seat game.Seat) {
	state := log.State()
	r.reviewed = reviewed{
		name: "flotilla-" + state.Date.Local().Format("20060102-150405"), log: log, you: to.You,
		judge: judging, judged: make([]*review.Shot, len(state.Shots)), seat: seat, waiting: true,
	}
	if to.Path != "" {
		r.name = strings.TrimSuffix(filepath.Base(to.Path), files.Suffix)
	}
	for i, shot := range state.Shots {
		own := &r.hunts[shot.Fire.Seat]
		own.shots = append(own.shots, i)
	}
}

// takeIn notes a judged shot. With a seat's last, the review puts its first question,
// unless the player has gone to the whole match by then.
func (r *Screen) takeIn(shot review.Shot) {
	seat := r.log.State().Shots[shot.Number].Fire.Seat
	own := &r.hunts[seat]
	r.judged[shot.Number], own.judged = &shot, append(own.judged, shot)
	if len(own.judged) < len(own.shots) {
		return
	}
	own.summary = new(review.Summarize(own.judged))
	switch {
	case seat != r.seat || !r.waiting:
	case r.askable():
		r.ask(0)
	default:
		r.showAll()
	}
}

func (r *Screen) saveCopy() {
	log := r.log
	r.files.SaveCopy(r.name, func() ([]byte, error) { return []byte(log.Text(0)), nil })
}

func (r *Screen) ready() bool { return r.judge != nil }

// stepping reports whether the whole match is shown.
func (r *Screen) stepping() bool { return r.ready() && !r.waiting && r.question == nil }

func (r *Screen) hunt() *hunt { return &r.hunts[r.seat] }

// shot is the one that is shown, among all of the match.
func (r *Screen) shot() int { return r.hunt().shots[r.at] }

// before is the match as it stood before that shot.
func (r *Screen) before() game.State { return r.judge.Positions()[r.shot()] }

func (r *Screen) fire() game.Fire { return r.log.State().Shots[r.shot()].Fire }
