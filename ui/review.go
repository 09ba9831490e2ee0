package ui

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/game/record"
	"flotilla/game/review"
	"flotilla/ui/board"
	"flotilla/ui/internal/control"
	"flotilla/ui/internal/text"
)

// reviewPace is how long each shot stands while a review plays.
const reviewPace = 900 * time.Millisecond

// reviewScreen goes through one seat's shots in a match, with the odds as they
// stood. This file steps, and review_draw.go draws.
type reviewScreen struct {
	fewKeys
	w *window
	reviewed
	stopWork, stopPlaying func() // nil while there is none to stop

	board            *board.Board
	slider, plot     *control.Surface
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

	seat    game.Seat // whose shots are shown
	at      int       // which of them
	hovered game.Cell

	chart   chart // of the shot below
	charted int
}

func newReview(w *window) *reviewScreen {
	r := &reviewScreen{w: w, board: board.New()}
	r.board.OnHover = func(c game.Cell) { r.hovered = c; w.redraw() }
	r.slider, r.plot = r.newScrubber(func() int { return len(r.shots[r.seat]) }), r.newScrubber(r.longestRace)
	for seat := range game.Seat(game.MaxSeats) {
		r.seats[seat] = w.kit.Button(control.Choice, "", func() { r.choose(seat); w.redraw() })
	}
	r.play = w.kit.Button(control.Main, "", func() { r.enter(); w.redraw() })
	r.save = w.kit.Button(control.Plain, "", func() { w.saveCopy(r.name, strings.NewReader(r.log.Text(0))) })
	r.back = w.newBackButton(w.back)
	return r
}

// newScrubber makes a strip along which the pointer picks one of some shots.
func (r *reviewScreen) newScrubber(shots func() int) (strip *control.Surface) {
	pick := func(at fyne.Position) {
		if strip.Held() && r.ready() {
			r.stepTo(int(at.X / strip.Bounds().W * float32(shots())))
			r.w.redraw()
		}
	}
	strip = control.NewSurface(control.Gestures{Press: pick, Move: pick, Grabbable: func() bool { return true },
		Wheel: func(_ fyne.Position, up float32) {
			if r.ready() {
				r.stepTo(r.at + wheelStep(up))
				r.w.redraw()
			}
		}})
	return strip
}

// openMatch reviews the match that has just been played.
func (r *reviewScreen) openMatch(log record.Log, you game.Seat) {
	name := "flotilla-" + log.State().Date.Local().Format("20060102-150405")
	r.open(name, you, func() (record.Log, error) { return log, nil })
}

// openFile calls nobody "you", since the file may be anyone's.
func (r *reviewScreen) openFile(path string) {
	r.open(strings.TrimSuffix(filepath.Base(path), matchSuffix), game.NoSeat, func() (record.Log, error) {
		file, err := os.Open(path)
		if err != nil {
			return record.Log{}, err
		}
		defer file.Close()
		return record.Read(file)
	})
}

// open shows the screen at once. The match follows, and then each shot's odds.
func (r *reviewScreen) open(name string, you game.Seat, read func() (record.Log, error)) {
	r.stop()
	r.reviewed = reviewed{name: name}
	r.w.visit(r)
	r.stopWork = r.w.task(func(ctx context.Context, hear func(func())) {
		log, err := read()
		if err != nil || log.State().Phase != game.Over || len(log.State().Shots) == 0 {
			hear(func() { r.refuse(log.State(), err) })
			return
		}
		positions := review.Positions(log.State())
		hear(func() { r.begin(log, positions, you) })
		review.JudgeAll(ctx, log.State(), positions, you, func(shot int, j review.Judgement) { hear(func() { r.judged[shot] = &j }) })
	})
}

func (r *reviewScreen) refuse(state game.State, err error) {
	switch r.w.keepVisits(slices.Index(r.w.visits, screen(r))); {
	case err != nil:
		r.w.tellUnopened(err)
	case state.Phase != game.Over: // its odds would be a coach that leaves no mark
		r.w.dialog.tell(text.T("review.empty"), text.T("review.unfinished"))
	default:
		r.w.dialog.tell(text.T("review.empty"), text.T("review.empty.detail"))
	}
}

func (r *reviewScreen) begin(log record.Log, positions []game.State, you game.Seat) {
	state := log.State()
	r.reviewed = reviewed{
		name: r.name, log: log, you: you, positions: positions,
		judged: make([]*review.Judgement, len(positions)), seat: state.First, hovered: game.NoCell, charted: -1,
	}
	for i, shot := range state.Shots {
		r.shots[shot.Fire.Seat] = append(r.shots[shot.Fire.Seat], i)
	}
	if r.you != game.NoSeat {
		r.choose(r.you)
	}
}

func (r *reviewScreen) stop() {
	if r.pause(); r.stopWork != nil {
		r.stopWork()
		r.stopWork = nil
	}
}

func (r *reviewScreen) ready() bool { return r.positions != nil }

// shot is the one that is shown, among all of the match.
func (r *reviewScreen) shot() int { return r.shots[r.seat][r.at] }

func (r *reviewScreen) longestRace() (shots int) {
	for _, own := range r.shots {
		shots = max(shots, len(own))
	}
	return shots
}

func (r *reviewScreen) choose(seat game.Seat) {
	if len(r.shots[seat]) > 0 {
		r.seat = seat
		r.stepTo(r.at)
	}
}

func (r *reviewScreen) stepTo(at int) {
	r.pause()
	r.at, r.hovered = min(max(at, 0), len(r.shots[r.seat])-1), game.NoCell
}

func (r *reviewScreen) pause() {
	if r.stopPlaying != nil {
		r.stopPlaying()
		r.stopPlaying = nil
	}
}

func (r *reviewScreen) atEnd() bool { return r.at == len(r.shots[r.seat])-1 }

// enter plays or pauses. It steps by a timer and not an animation, so it works
// with motion off, and draws nothing between two shots.
func (r *reviewScreen) enter() {
	if !r.ready() || r.stopPlaying != nil {
		r.pause()
		return
	}
	if r.atEnd() {
		r.at = 0
	}
	r.stopPlaying = r.w.task(func(ctx context.Context, hear func(func())) {
		for ticks := time.Tick(reviewPace); ; {
			select {
			case <-ctx.Done():
				return
			case <-ticks:
				hear(r.advance)
			}
		}
	})
}

func (r *reviewScreen) advance() {
	if !r.atEnd() {
		r.at++
	}
	if r.atEnd() {
		r.pause()
	}
}

func (r *reviewScreen) escape() { r.w.back() }

func (r *reviewScreen) key(name fyne.KeyName) {
	if !r.ready() {
		return
	}
	var firing []game.Seat
	for seat, own := range r.shots {
		if len(own) > 0 {
			firing = append(firing, game.Seat(seat))
		}
	}
	switch name {
	case fyne.KeyLeft, fyne.KeyRight:
		r.stepTo(r.at + arrows[name].Col)
	case fyne.KeyHome:
		r.stepTo(0)
	case fyne.KeyEnd:
		r.stepTo(len(r.positions))
	case fyne.KeyUp, fyne.KeyPageUp:
		r.choose(after(firing, r.seat, -1))
	case fyne.KeyDown, fyne.KeyPageDown:
		r.choose(after(firing, r.seat, 1))
	default:
	}
}

func (r *reviewScreen) command(name fyne.KeyName) {
	if name == fyne.KeyS && r.ready() {
		r.save.Press()
	}
}

// summary adds up the chosen seat's shots, once every one is judged.
func (r *reviewScreen) summary() (sum review.Summary, judged int) {
	var all []review.Judgement
	for _, shot := range r.shots[r.seat] {
		if j := r.judged[shot]; j != nil {
			all = append(all, *j)
		}
	}
	return review.Sum(all), len(all)
}
