package ui

import (
	"strings"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/ui/board"
	"flotilla/ui/internal/control"
	"flotilla/ui/internal/motion"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/text"
)

// battleColumn is the least width beside the large grid.
const battleColumn = 376

func (b *battle) draw(s *paint.Sheet, area paint.Box) {
	p, rules := &b.playback, b.playback.shown.Rules
	s.Put(b.backdrop, s.Bounds)

	body := bodyOf(area)
	var grids [game.MaxSeats]board.Grid
	put := func(seat game.Seat, box paint.Box) board.Grid {
		b.boards[seat].Scene, grids[seat] = b.scene(seat), board.Fit(box, rules.Size)
		b.boards[seat].Scene.Edge = b.edge(seat)
		s.Put(b.boards[seat], box)
		return grids[seat]
	}
	if teamPlay(rules) {
		b.drawTeams(s, body, area.Y, put)
	} else {
		b.drawDuel(s, body, put)
	}
	// The header comes after the boards, so that it can be read in the lamp's glow.
	links, width := b.links(), float32(0)
	for _, link := range links {
		width += link.WidthOn(s)
	}
	b.header().draw(s, area, width)
	putLinks(s, paint.Box{X: area.Right() - margin - menuRoom - width + 10, Y: area.Y + 20, W: width, H: 34}, links...)
	putBack(s, area, b.back)

	target := grids[b.target()]
	if p.act == sinking && rules.Signals == game.Pegs {
		g := grids[p.shot.Fire.Ocean]
		b.drawSinking(s, g, min(max(g.W/22, 14), 22))
	} else if b.reminded {
		bubble(s, target.Cell(b.aim), target.Inset(-12, -12), text.T("battle.repeat.short"))
	}
	if len(b.typing) > 0 {
		drawTyping(s, target, string(b.typing))
	}
}

// links returns the header's buttons.
func (b *battle) links() []*control.Button {
	if b.playback.over() {
		return nil
	}
	b.resign.Label = text.T("resign.button")
	return append(b.coach.buttons(), b.resign)
}

// drawDuel lays two seats out: a large target, and beside it the ocean and lists.
func (b *battle) drawDuel(s *paint.Sheet, body paint.Box, put func(game.Seat, paint.Box) board.Grid) {
	square, column := splitBoard(body, battleColumn)
	target := put(b.rivals[0], square)
	column.H = max(target.Bottom()-column.Y, min(column.H, 520))
	panels := column.CutBottom(max(190, 46+19*float32(len(b.playback.shown.Rules.Ships))))
	column.CutBottom(14)
	column = column.Inset(max(column.W-(column.H-20), 0)/2, 0)
	caption := text.T("battle.your-ocean")
	if b.teller().you == game.NoSeat {
		caption = text.Player(b.playback.shown, b.seat)
	}
	s.Text(column.CutTop(20), caption, paint.Caption)
	put(b.seat, column)

	if b.playback.over() {
		panels = panels.CutBottom(190)
		row := panels.CutBottom(buttonHeight)
		rematch := row.CutRight(row.W * 0.46)
		row.CutRight(8)
		b.drawResultButtons(s, row, rematch)
		panels.CutBottom(10)
		b.drawTally(s, panels)
		return
	}
	b.drawFleets(s, panels.CutLeft(panels.W*0.6))
	panels.CutLeft(10)
	s.Draw(panels, paint.Panel)
	panels = panels.Inset(14, 10)
	s.Text(panels.CutTop(26), text.T("battle.shots"), paint.Caption)
	b.drawHistory(s, panels, b.cellRows())
}

const shellWidth = 16

// The states of a shell.
const loaded, spent, forfeit = '|', '.', 'x'

// shells returns a character for each ship of the seat that fires a salvo: its
// shell is loaded, spent, or lost with the ship (S2).
func (b *battle) shells() string {
	p := &b.playback
	state, flying := p.shown, len(b.volley.Cells)
	if p.showingShot() {
		state, flying = p.before, len(p.shot.Fire.Cells)
	}
	if firing := state.Rules.Firing; state.Phase != game.Battle || firing != game.Salvo && firing != game.Volley {
		return ""
	}
	left, afloat := state.ShotsLeft-flying, state.Sides[state.Turn].Target.Afloat()
	return strings.Repeat(string(loaded), left) + strings.Repeat(string(spent), afloat-left) +
		strings.Repeat(string(forfeit), len(state.Rules.Ships)-afloat)
}

func drawShells(s *paint.Sheet, box paint.Box, shells string) {
	for _, state := range shells {
		shell, art := box.CutLeft(shellWidth).Inset(2.5, 0), paint.Art("marks/shell-spent")
		if state == loaded {
			art = "marks/shell"
		}
		if s.Picture(shell, art, 1); state == forfeit {
			s.Picture(paint.Around(shell.Middle(), 22, 22), paint.Art(board.Cross), 1)
		}
	}
}

// drawSinking announces a sinking, in the half of the grid where the ship is not.
func (b *battle) drawSinking(s *paint.Sheet, g board.Grid, size float32) {
	shot := b.playback.shot
	y := g.Y + g.H*0.17
	if shot.Fire.Cells[0].Row < g.Size/2 {
		y = g.Y + g.H*0.83
	}
	y += 14 * (1 - motion.EaseOut(motion.Part(b.playback.tween.Progress(), 0, 0.3)))
	words, pen := b.teller().sinking(shot), paint.Title.Sized(size).Centred()
	box := paint.Around(fyne.NewPos(g.Middle().X, y), min(s.Width(words, pen)+2*size, g.W+20), size*2.4)
	s.Draw(box, paint.Shape{Fill: paint.Fade(paint.Night, 0.92), Edge: paint.Red, EdgeWidth: 2, Radius: 12})
	s.Text(box.Inset(8, 0), words, pen)
}

// drawTyping shows the cell being typed, in the corner between letters and numbers.
func drawTyping(s *paint.Sheet, g board.Grid, typed string) {
	pen := paint.Strong.Centred().In(paint.Night)
	width := max(s.Width(typed, pen)+16, 44)
	box := paint.Box{X: g.X - 40, Y: g.Y - 29, W: width, H: 28}
	s.Draw(box, paint.Shape{Fill: paint.Brass, Radius: 7})
	s.Text(box, typed, pen)
}
