package panels

import (
	"slices"
	"strconv"

	"flotilla/game"
	"flotilla/ui/internal/play/playback"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/words"
)

// Shots lists the shots of a match, newest first.
type Shots struct {
	scroll  *form.Scroll
	rows    control.Pool
	pointed int       // the row under the pointer, or -1
	fire    game.Fire // what it said when it was last drawn
}

// NewShots returns the list.
func NewShots(kit *control.Kit) *Shots {
	return &Shots{scroll: form.NewScroll(kit), rows: kit.Pool(control.Link, func(int) {}), pointed: -1}
}

// Reset goes back to the newest shot, with none pointed at.
func (l *Shots) Reset() {
	l.scroll.Reset()
	l.pointed = -1
}

// Key scrolls.
func (l *Shots) Key(key input.Key) { l.scroll.Key(key) }

// Pointed returns the cells of an ocean that the row under the pointer is about.
func (l *Shots) Pointed(ocean game.Seat) []game.Cell {
	if l.pointed < 0 || l.fire.Ocean != ocean {
		return nil
	}
	return l.fire.Cells
}

// list draws a row for each shot, with a function for its face.
func (l *Shots) list(s *paint.Sheet, box paint.Box, shots []game.Shot, face func(s *paint.Sheet, row paint.Box, i int)) {
	if len(shots) == 0 {
		s.Label(box, text.T("shots.none"), paint.Aside.Centred())
	}
	if l.pointed >= 0 && l.pointed < len(shots) {
		l.fire = shots[l.pointed].Fire
	}
	l.scroll.Rows(s, box, len(shots), s.Line(paint.Small)+form.Tiny, 0, func(s *paint.Sheet, row paint.Box, i int) {
		button := l.rows.At(i)
		button.NoStop = true
		button.Face = func(s *paint.Sheet, row paint.Box) { face(s, row.Inset(form.Tight, 0), i) }
		button.OnHover = func(over bool) {
			l.pointed, l.fire = i, shots[i].Fire
			if !over {
				l.pointed = -1
			}
		}
		s.Put(button, row)
	})
}

// Draw has a row for each cell, between two seats. A line parts the turns.
func (l *Shots) Draw(s *paint.Sheet, box paint.Box, teller words.Teller) {
	const nameShare = 0.34
	var cells []game.Shot
	for _, shot := range teller.State.Shots {
		for i := range shot.Fire.Cells {
			cells = append(cells, words.CellOf(shot, i))
		}
	}
	slices.Reverse(cells)
	l.list(s, box, cells, func(s *paint.Sheet, row paint.Box, i int) {
		shot, newTurn := cells[i], i == 0 || cells[i-1].Fire.Seat != cells[i].Fire.Seat
		if newTurn && i > 0 {
			s.Rule(paint.Box{X: row.X, Y: row.Y, W: row.W}, paint.PanelEdge)
		}
		if teller.State.Rules.Hunt {
			s.Text(row.CutLeft(form.LowRow), strconv.Itoa(len(cells)-i), paint.Aside)
		} else if name := row.CutLeft(row.W * nameShare); newTurn {
			s.Text(name, shortName(s, teller, shot.Fire.Seat, name.W), paint.Aside)
		}
		s.Text(row.CutLeft(s.Width("M10", paint.Small.Heavy())+form.Tiny), shot.Fire.Cells[0].String(), paint.Small.Heavy())
		outcome, ship := words.OutcomeOf(teller.Named(shot))
		form.Mark(s, &row, playback.OutcomeArt(outcome), row.H)
		said := outcome.String()
		if ship != game.NoShip {
			said = text.T("shots.named", "Outcome", said, "Ship", words.Ship(teller.State.Rules.Ships[ship].Kind, words.Name))
		}
		if !s.Fits(said, row.W, paint.Small) { // the peg says the rest
			said = words.Ship(teller.State.Rules.Ships[max(ship, 0)].Kind, words.Name)
		}
		s.Text(row, said, paint.Small)
	})
}

// shortName falls back on the seat, where a name would be cut.
func shortName(s *paint.Sheet, teller words.Teller, seat game.Seat, width float32) string {
	if name := teller.Name(seat); s.Fits(name, width, paint.Aside) {
		return name
	}
	return words.Among(make([]game.Player, seat+1), seat)
}
