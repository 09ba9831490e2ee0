// Package review is the screen that goes through one seat's shots in a finished
// match, with the odds as they stood.
package review

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/game/record"
	"flotilla/game/review"
	"flotilla/game/store"
	"flotilla/ui/board"
	"flotilla/ui/internal/control"
	"flotilla/ui/internal/files"
	"flotilla/ui/internal/form"
	"flotilla/ui/internal/input"
	"flotilla/ui/internal/playback"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/settings"
	"flotilla/ui/internal/shell"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/words"
)

// pace is how long each shot stands while a review plays.
const pace = 900 * time.Millisecond

// Screen reviews a match.
type Screen struct {
	host     shell.Host
	settings *settings.File
	store    *store.Store
	files    *files.Files
	reviewed

	board            *board.Board
	slider, plot     *control.Surface
	wheel            input.Wheel
	panels           *form.Scroll
	seats            [game.MaxSeats]*control.Button
	play, save, back *control.Button
}

// reviewed is the match under review, and how far the player has got in it.
type reviewed struct {
	name      string // for a copy
	log       record.Log
	you       game.Seat
	positions []game.State         // before each shot; nil while the match is being read
	judged    []*review.Judgement  // by shot; nil until it is worked out
	shots     [game.MaxSeats][]int // each seat's, among all
	charts    playback.Charts

	seat        game.Seat // whose shots are shown
	at          int       // which of them
	hovered     game.Cell
	stopPlaying func() // nil while it stands still
}

// New returns the screen.
func New(host shell.Host, chosen *settings.File, saves *store.Store, copies *files.Files) *Screen {
	kit := host.Kit()
	r := &Screen{host: host, settings: chosen, store: saves, files: copies, board: board.New(), panels: form.NewScroll(kit)}
	r.board.OnHover = func(c game.Cell) { kit.Act(func() { r.hovered = c }) }
	r.slider, r.plot = r.newScrubber(func() int { return len(r.shots[r.seat]) }), r.newScrubber(r.longestRace)
	for seat := range game.Seat(game.MaxSeats) {
		r.seats[seat] = kit.Button(control.Choice, func() { r.choose(seat) })
	}
	r.play, r.save, r.back = kit.Button(control.Main, r.playOrPause), kit.Button(control.Plain, r.saveCopy), form.NewBack(kit, host.Back)
	return r
}

// newScrubber makes a strip along which the pointer picks one of some shots.
func (r *Screen) newScrubber(shots func() int) (strip *control.Surface) {
	kit := r.host.Kit()
	pick := func(at fyne.Position) {
		if strip.Held() && r.ready() {
			r.stepTo(int(at.X / strip.Bounds().W * float32(shots())))
		}
	}
	strip = kit.Surface(control.Gestures{
		Press: pick, Move: pick, Grabbable: func() bool { return true },
		Wheel: func(_ fyne.Position, up float32) {
			if r.ready() {
				r.stepTo(r.at + r.wheel.Steps(kit.Door.Now(), up))
			}
		},
	})
	return strip
}

// Open implements [shell.Routed]. It shows the screen at once. The match follows,
// and then each shot's odds.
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
		positions := review.Positions(state)
		post(func() { r.begin(to, log, positions) })
		review.JudgeAll(ctx, state, positions, to.You, func(shot int, j review.Judgement) { post(func() { r.judged[shot] = &j }) })
	})
}

// Commands implements [shell.Screen].
func (r *Screen) Commands() shell.Group {
	commands := shell.While(r.ready,
		shell.On(input.Enter, "keys.replay", r.playOrPause),
		shell.OnAny([]input.Key{input.Left, input.Right}, "keys.step", func(key input.Key) {
			_, right := key.Step()
			r.stepTo(r.at + right)
		}),
		shell.On(input.Home, "keys.first-shot", func() { r.stepTo(0) }),
		shell.On(input.End, "keys.last-shot", func() { r.stepTo(len(r.positions)) }),
		shell.OnAny([]input.Key{input.Up, input.Down}, "keys.seat", r.stepSeat),
		shell.OnAny([]input.Key{input.PageUp, input.PageDown}, "", r.stepSeat),
		shell.On(input.Ctrl(fyne.KeyS), "copy.button", r.saveCopy),
	)
	return shell.Group{Title: text.Later("review.button"), Commands: append(commands, shell.On(input.Escape, "", r.host.Back))}
}

func (r *Screen) read(to route.Review) (record.Log, error) {
	if to.Saved != "" {
		return r.store.Read(to.Saved)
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

func (r *Screen) begin(to route.Review, log record.Log, positions []game.State) {
	state := log.State()
	r.reviewed = reviewed{
		name: "flotilla-" + state.Date.Local().Format("20060102-150405"), log: log, you: to.You, positions: positions,
		judged: make([]*review.Judgement, len(positions)), seat: state.First, hovered: game.NoCell,
	}
	if to.Path != "" {
		r.name = strings.TrimSuffix(filepath.Base(to.Path), files.Suffix)
	}
	for i, shot := range state.Shots {
		r.shots[shot.Fire.Seat] = append(r.shots[shot.Fire.Seat], i)
	}
	if r.you != game.NoSeat {
		r.choose(r.you)
	}
}

func (r *Screen) saveCopy() {
	log := r.log
	r.files.SaveCopy(r.name, func() ([]byte, error) { return []byte(log.Text(0)), nil })
}

func (r *Screen) ready() bool { return r.positions != nil }

// shot is the one that is shown, among all of the match.
func (r *Screen) shot() int { return r.shots[r.seat][r.at] }

func (r *Screen) longestRace() (shots int) {
	for _, own := range r.shots {
		shots = max(shots, len(own))
	}
	return shots
}

func (r *Screen) choose(seat game.Seat) {
	if len(r.shots[seat]) > 0 {
		r.seat = seat
		r.stepTo(r.at)
	}
}

func (r *Screen) stepSeat(key input.Key) {
	var firing []game.Seat
	for seat, own := range r.shots {
		if len(own) > 0 {
			firing = append(firing, game.Seat(seat))
		}
	}
	down, _ := key.Step()
	r.choose(form.After(firing, r.seat, down))
}

func (r *Screen) stepTo(at int) {
	r.pause()
	r.at, r.hovered = min(max(at, 0), len(r.shots[r.seat])-1), game.NoCell
}

func (r *Screen) pause() {
	if r.stopPlaying != nil {
		r.stopPlaying()
		r.stopPlaying = nil
	}
}

func (r *Screen) atEnd() bool { return r.at == len(r.shots[r.seat])-1 }

// playOrPause steps by a timer and not an animation, so it works with motion off,
// and draws nothing between two shots.
func (r *Screen) playOrPause() {
	if r.stopPlaying != nil {
		r.pause()
		return
	}
	if r.atEnd() {
		r.at = 0
	}
	r.stopPlaying = r.host.Task(func(ctx context.Context, post func(func())) {
		for ticks := time.Tick(pace); ; {
			select {
			case <-ctx.Done():
				return
			case <-ticks:
				post(r.advance)
			}
		}
	})
}

func (r *Screen) advance() {
	if !r.atEnd() {
		r.at++
	}
	if r.atEnd() {
		r.pause()
	}
}

// summary adds up the chosen seat's shots, as far as they are judged.
func (r *Screen) summary() (sum review.Summary, judged int) {
	var all []review.Judgement
	for _, shot := range r.shots[r.seat] {
		if j := r.judged[shot]; j != nil {
			all = append(all, *j)
		}
	}
	return review.Sum(all), len(all)
}
