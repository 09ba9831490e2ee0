package uitest

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/stretchr/testify/require"

	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/paint"
)

// drawn is an object on the screen, in the window's units.
type drawn struct {
	object fyne.CanvasObject
	box    paint.Box
	clip   paint.Box // what its scrollable ancestors let be seen
	parent *drawn
}

func (d *drawn) seen() paint.Box { return d.box.Clip(d.clip) }

type parent interface{ Objects() []fyne.CanvasObject }

// everything lists what is on top, from back to front.
func (p *Player) everything() (all []*drawn) {
	top := p.Frame.Canvas().Overlays().Top()
	if top == nil {
		top = p.Frame.Content()
	}
	var walk func(d *drawn)
	walk = func(d *drawn) {
		all = append(all, d)
		children, ok := d.object.(parent)
		if !ok {
			return
		}
		clip := d.clip
		if _, clips := d.object.(fyne.Scrollable); clips {
			clip = d.seen()
		}
		for _, o := range children.Objects() {
			box := paint.Box{X: d.box.X + o.Position().X, Y: d.box.Y + o.Position().Y, W: o.Size().Width, H: o.Size().Height}
			walk(&drawn{o, box, clip, d})
		}
	}
	window := paint.Box{W: top.Size().Width, H: top.Size().Height}
	walk(&drawn{object: top, box: window, clip: window})
	return all
}

func texts(o fyne.CanvasObject) (lines []string) {
	switch o := o.(type) {
	case *canvas.Text:
		return []string{o.Text}
	case parent:
		for _, child := range o.Objects() {
			lines = append(lines, texts(child)...)
		}
	}
	return lines
}

// Reads returns all the text that can be seen on top, in the order it is drawn.
func (p *Player) Reads() string {
	var lines []string
	for _, d := range p.everything() {
		if words, ok := d.object.(*canvas.Text); ok && d.clip.Has(d.box.Middle()) {
			lines = append(lines, words.Text)
		}
	}
	return strings.Join(lines, " ")
}

// Sees requires some words to be on the screen.
func (p *Player) Sees(words string) {
	p.T.Helper()
	require.Contains(p.T, p.Reads(), words)
}

// find returns the first object of a type that comes after some words, if any are
// given, and passes a test.
func find[T fyne.CanvasObject](p *Player, after, what string, is func(T) bool) (T, *drawn) {
	p.T.Helper()
	for _, d := range p.everything() {
		if words, ok := d.object.(*canvas.Text); ok && after != "" && strings.HasPrefix(words.Text, after) {
			after = ""
		}
		if o, ok := d.object.(T); ok && after == "" && is(o) {
			return o, d
		}
	}
	require.FailNow(p.T, "not on the screen", "%q among: %s", what, p.Reads())
	panic("unreachable")
}

func (p *Player) button(after, label string) (*control.Button, *drawn) {
	p.T.Helper()
	return find(p, after, label, func(b *control.Button) bool { return strings.HasPrefix(b.Name(), label) })
}

// Button returns the first button whose name begins with some words.
func (p *Player) Button(label string) *control.Button {
	p.T.Helper()
	b, _ := p.button("", label)
	return b
}

// Box returns the text box whose name begins with some words.
func (p *Player) Box(name string) *control.Entry {
	p.T.Helper()
	box, _ := find(p, "", name, func(e *control.Entry) bool { return strings.HasPrefix(e.Name(), name) })
	return box
}

// Fill clicks into a text box, empties it and types.
func (p *Player) Fill(name, typed string) {
	p.T.Helper()
	box := p.Box(name)
	p.Frame.Canvas().Focus(box)
	box.SetText("")
	p.Type(typed)
}

// Controls lists the controls on top, in the order in which Tab reaches them.
func (p *Player) Controls() (controls []control.Control) {
	for _, d := range p.everything() {
		if c, ok := d.object.(control.Control); ok {
			controls = append(controls, c)
		}
	}
	return controls
}

// Boards lists the boards that take the pointer: between two seats the target and
// the ocean, and at a shared screen one for each seat.
func (p *Player) Boards() (boards []*board.Board) {
	for _, d := range p.everything() {
		if b, ok := d.object.(*board.Board); ok {
			boards = append(boards, b)
		}
	}
	return boards
}

// Target and Ocean are the boards of a battle between two.
func (p *Player) Target() *board.Board { return p.Boards()[0] }

// Ocean is the player's own board. See Target.
func (p *Player) Ocean() *board.Board { return p.Boards()[1] }

// Hulls counts the ships that the boards show.
func (p *Player) Hulls() (hulls int) {
	for _, b := range p.Boards() {
		hulls += len(b.Scene.Hulls)
	}
	return hulls
}

// Marks counts a board's pegs by kind.
func Marks(b *board.Board) map[board.Mark]int {
	counts := map[board.Mark]int{}
	for _, peg := range b.Scene.Pegs {
		counts[peg.Mark]++
	}
	return counts
}

// Where returns an object's place in the window.
func (p *Player) Where(object fyne.CanvasObject) paint.Box {
	p.T.Helper()
	all := p.everything()
	i := slices.IndexFunc(all, func(d *drawn) bool { return d.object == object })
	require.GreaterOrEqual(p.T, i, 0, "%T is not on the screen", object)
	return all[i].box
}

// WhereReads returns the middle of the first text that begins with some words.
func (p *Player) WhereReads(words string) fyne.Position {
	p.T.Helper()
	_, d := find(p, "", words, func(t *canvas.Text) bool { return strings.HasPrefix(t.Text, words) })
	return d.box.Middle()
}

// InSight reports whether all of an object can be seen.
func (p *Player) InSight(object fyne.CanvasObject) bool {
	return slices.ContainsFunc(p.everything(), func(d *drawn) bool { return d.object == object && within(d.box.Inset(1, 1), d.clip) })
}
