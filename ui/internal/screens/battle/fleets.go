package battle

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/ui/internal/form"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/playback"
	"flotilla/ui/internal/text"
)

func (b *Screen) fleetsHeight(s *paint.Sheet) float32 {
	return 2*form.Gap + form.ListRow + s.Line(paint.Small)*float32(len(b.rules().Ships))
}

// drawFleets lists both fleets side by side, with a pip for each cell of a ship.
// It says no more of the other fleet than the answers have.
func (b *Screen) drawFleets(s *paint.Sheet, box paint.Box) {
	state, seats := b.playback.Shown, []game.Seat{b.sights.Ocean(), b.seat}
	ships := state.Rules.Ships
	longest := slices.MaxFunc(ships, func(a, b game.Ship) int { return a.Length - b.Length }).Length
	headings := []string{text.T("battle.theirs"), text.T("battle.yours")}
	for i, seat := range seats {
		if state.Rules.Naming == game.NameNever { // a sinking may be pinned on no ship
			headings[i] += " " + strconv.Itoa(state.Sides[seat].Target.Afloat())
		}
	}
	// Where the ships' names leave the headings no room, their letters stand in.
	label, names := text.Name, widest(s, ships, text.Name)
	if side := (box.W - names - form.Tight) / 2; !s.Fits(headings[0], side, paint.Caption) || !s.Fits(headings[1], side, paint.Caption) {
		label, names = text.Letter, widest(s, ships, text.Letter)
	}
	split := func(row paint.Box) (name paint.Box, sides []paint.Box) {
		return row.CutLeft(names), row.Columns(len(seats), form.Tight)
	}

	_, columns := split(box.CutTop(s.Line(paint.Caption)))
	box.CutTop(form.Tight)
	var fleets [][]playback.ShipState
	for i, heading := range headings {
		s.Text(columns[i], heading, paint.Caption)
		fleets = append(fleets, b.playback.Chart(seats[i]).Ships)
	}
	pitch := max(min(box.H/float32(len(ships)), form.LowRow), s.Line(paint.Small))
	b.fleets.Rows(s, box, len(ships), pitch, 0, func(s *paint.Sheet, row paint.Box, ship int) {
		name, sides := split(row)
		s.Text(name, text.Ship(ships[ship].Kind, label), paint.Small)
		for i, side := range sides {
			drawPips(s, side, side.W/float32(longest), ships[ship].Length, fleets[i][ship])
		}
	})
}

func widest(s *paint.Sheet, ships []game.Ship, label text.Form) (width float32) {
	for _, ship := range ships {
		width = max(width, s.Width(text.Ship(ship.Kind, label), paint.Small)+form.Tight)
	}
	return width
}

// drawPips shows a ship's state by shape as well as by colour: an unhit cell is
// a hollow square, a hit a peg, and a sunk ship is struck through.
func drawPips(s *paint.Sheet, row paint.Box, step float32, length int, known playback.ShipState) {
	const line = 2
	step = min(step, form.Sign)
	for i := range length {
		pip := paint.Around(fyne.NewPos(row.X+(float32(i)+0.5)*step, row.Middle().Y), step-line, step-line)
		if i < known.Hits || known.Sunk {
			s.Draw(pip, paint.Shape{Fill: paint.Red, Radius: paint.Round})
		} else {
			s.Draw(pip, paint.Shape{Edge: paint.Steel, EdgeWidth: 1, Radius: line})
		}
	}
	if known.Sunk {
		s.Fill(paint.Box{X: row.X, Y: row.Middle().Y, W: step * float32(length)}.Inset(-line, -line/2), paint.Ink)
	}
}
