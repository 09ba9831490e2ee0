package uitest

import (
	"image"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/uitest/hand"
)

func shifted(at fyne.Position, by image.Point) fyne.Position {
	return at.AddXY(float32(by.X), float32(by.Y))
}

// Move moves the pointer. While the button is down, the hand wobbles and overshoots.
func (p *Player) Move(to fyne.Position) {
	if from := p.mouse.at; p.mouse.buttons != 0 {
		for _, point := range p.hand.Drag(image.Pt(int(to.X-from.X), int(to.Y-from.Y))) {
			p.mouse.move(shifted(from, point))
		}
	}
	p.mouse.move(to)
}

// Down presses the main button at a point.
func (p *Player) Down(at fyne.Position) {
	p.Move(at)
	p.mouse.down(desktop.MouseButtonPrimary)
}

// Release lets the main button go, and does not wait for what follows.
func (p *Player) Release() { p.mouse.up(desktop.MouseButtonPrimary) }

// Up lets the main button go at a point.
func (p *Player) Up(at fyne.Position) {
	p.Move(at)
	p.Release()
	p.Wait()
}

// Drag presses at one point and lets go at another.
func (p *Player) Drag(from, to fyne.Position) {
	p.Down(from)
	p.Up(to)
}

// Click clicks at once. The hand slips, and in a bubble the press takes time.
func (p *Player) Click(at fyne.Position) { p.click(at, desktop.MouseButtonPrimary) }

// RightClick clicks the other button, in mid-drag too.
func (p *Player) RightClick(at fyne.Position) { p.click(at, desktop.MouseButtonSecondary) }

func (p *Player) click(at fyne.Position, button desktop.MouseButton) {
	p.Move(at)
	p.mouse.down(button)
	slip := p.hand.Slip(hand.MostSlip)
	p.mouse.move(shifted(at, slip.Div(2)))
	if !p.options.Live {
		p.Sleep(p.hand.Press())
	}
	p.mouse.move(shifted(at, slip))
	p.mouse.up(button)
	p.Wait()
}

// Notch is what Fyne reports on Linux for one notch of the wheel.
const Notch = 25

// Scroll sends a burst of wheel events, each of a distance down.
func (p *Player) Scroll(at fyne.Position, events int, down float32) {
	p.Move(at)
	for range events {
		p.mouse.scroll(down)
		time.Sleep(time.Second / 60)
	}
	p.Wait()
}

// Pause lets enough time go by for the next click not to be a double one.
func (p *Player) Pause() {
	const pause = 1100 * time.Millisecond
	if p.options.Live { // where only the window's clock is put forward
		p.ahead.Add(int64(pause))
		return
	}
	p.Sleep(pause)
}

// Tap clicks a button, well after the last click.
func (p *Player) Tap(label string) {
	p.T.Helper()
	p.Choose("", label)
}

// Choose is Tap for the first such button that comes after some words.
func (p *Player) Choose(after, label string) {
	p.T.Helper()
	p.Pause()
	b, d := p.button(after, label)
	if !d.clip.Has(d.box.Middle()) { // Tab would scroll it into sight
		p.Frame.Canvas().Focus(b)
		_, d = p.button(after, label)
	}
	p.Click(d.box.Middle())
}

// CellAt returns the middle of a cell of a board, which may lie among the labels.
func (p *Player) CellAt(b *board.Board, c game.Cell) fyne.Position {
	p.T.Helper()
	at, box := board.Fit(b.Bounds(), b.Scene.Size).Cell(c).Clip(b.Bounds()).Middle(), p.Where(b)
	return fyne.NewPos(box.X+at.X*b.Zoom(), box.Y+at.Y*b.Zoom())
}

// ClickCell clicks a cell of a board at once.
func (p *Player) ClickCell(b *board.Board, cell string) {
	p.T.Helper()
	p.Click(p.CellAt(b, p.Cell(cell)))
}

// TabTo presses Tab until a button has the focus.
func (p *Player) TabTo(label string) {
	p.T.Helper()
	for presses := 0; p.Frame.Canvas().Focused() != p.Button(label); presses++ {
		require.Less(p.T, presses, 100, "Tab never reaches %q", label)
		p.Press(input.Tab)
	}
}
