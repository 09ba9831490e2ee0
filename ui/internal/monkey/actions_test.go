package monkey_test

import (
	"fmt"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/table"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/session"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/uitest"
)

var plainKeys = slices.Concat(input.Arrows, []input.Key{
	input.Space, input.Space, input.Tab, input.Tab, input.Escape, input.PageDown, input.End, input.Delete, input.Backspace,
})

func (m *monkey) act(w *window) {
	switch n := m.rng.IntN(100); {
	case w.Session.Stage().Step == session.Away && m.chance(30):
		m.findTable(w)
	case w.Session.Table().May.Gather && m.chance(20):
		m.changeGame(w)
	case w.Session.Table().May.Edit && w.Session.Table().Played == 0 && m.chance(10):
		m.changeLine(w)
	case n < 38:
		m.click(w)
	case n < 52:
		m.press(w, input.Enter)
	case n < 60:
		m.press(w, pick(m, plainKeys))
	case n < 63:
		m.press(w, pick(m, pick(m, pick(m, w.AllCommands()).Commands).Keys))
	case n < 68:
		m.press(w, input.Ctrl(fyne.KeyB))
	case n < 76:
		typed := game.Cell{Row: m.rng.IntN(11), Col: m.rng.IntN(11)}.String() + pick(m, []string{"\n", "\n", "", "r", "p"})
		m.do(w, fmt.Sprintf("types %q", typed), func() { w.leaveTextBox(); w.Type(typed) })
	case n < 85:
		m.fumble(w)
	case n < 87:
		m.dawdle()
	case n < 88: // few matches would end otherwise
		m.press(w, input.Ctrl(fyne.KeyR))
		m.do(w, "resigns", func() { w.pressAny("Resign") })
	default:
		m.do(w, "watches", func() { w.Tick(pick(m, []float32{0.5, 1, 1})) })
	}
}

// findTable joins another window's table or opens one, as --join and Home do.
func (m *monkey) findTable(w *window) {
	if address := m.address(); address != "" && m.chance(90) {
		if m.chance(25) {
			m.do(w, "watches a table", func() { w.Do(func() { _ = w.Session.Watch(address, "") }) })
			return
		}
		m.do(w, "joins", func() { w.Do(func() { w.Go(route.Finder{Join: address}) }) })
		return
	}
	w.Settings.Rules = pick(m, game.Presets()).Rules
	w.Store.Rename(w.Store.Me().Key(), "Zoë") // or hosting would ask for a name
	if m.chance(25) {
		m.do(w, "gathers people", func() { w.Evening(w.Settings.Rules, "Ana", "Ben") })
		return
	}
	m.do(w, "opens the LAN", func() { w.Do(func() { w.Go(route.Finder{}) }) })
	m.press(w, input.Enter)
}

// changeGame takes a table that has finished a match to the list of games.
func (m *monkey) changeGame(w *window) {
	m.do(w, "gathers again", func() {
		w.Do(func() { w.Session.Do(table.Gather{}) })
		w.Eventually("the table", func() bool { return !w.Session.Table().May.Gather })
	})
	m.do(w, "lists the games", func() { w.Do(func() { w.Visit(route.Games{}) }) })
	m.click(w)
	m.press(w, input.Enter)
	m.press(w, input.Enter)
}

// changeLine has a host sit out, or bring one more than there are seats for.
func (m *monkey) changeLine(w *window) {
	m.do(w, "changes the line", func() {
		now := w.Session.Table()
		w.Session.Do(table.SitOut{Key: now.People.Owner().Key, Out: m.chance(50)})
		for range now.Rules.Seats + 1 - min(len(now.People), now.Rules.Seats+1) {
			w.Session.Do(table.Add{})
		}
	})
}

// pressAny presses a button, if there is one with that label.
func (w *window) pressAny(label string) {
	for _, c := range w.Controls() {
		if b, ok := c.(*control.Button); ok && b.Label == label {
			w.Do(b.Press)
			return
		}
	}
}

// address returns where one of the windows is hosting, or nothing.
func (m *monkey) address() string {
	for _, w := range m.windows {
		if at := w.Session.Table(); at.Role == table.Host {
			return at.Address()
		}
	}
	return ""
}

// leaveTextBox keeps random keys out of a box for an address, which would be dialled.
func (w *window) leaveTextBox() {
	if _, typing := w.Frame.Canvas().Focused().(*control.Entry); typing {
		w.Press(input.Escape)
	}
}

// leaveStockDialog closes Fyne's file dialog, in which a monkey could write anywhere.
func (w *window) leaveStockDialog() {
	top := w.Frame.Canvas().Overlays().Top()
	if _, ours := top.(*paint.Widget); top != nil && !ours {
		w.CloseStock()
	}
}

func (m *monkey) press(w *window, key input.Key) {
	m.do(w, fmt.Sprint("presses ", key), func() {
		w.leaveTextBox()
		w.Press(key)
	})
}

// click prefers controls that it has seldom tried.
func (m *monkey) click(w *window) {
	controls := slices.DeleteFunc(w.Controls(), func(c control.Control) bool {
		b, isButton := c.(*control.Button)
		return isButton && b.Off || !w.InSight(c)
	})
	c := pick(m, controls)
	if other := pick(m, controls); m.clicks[other.Name()] < m.clicks[c.Name()] {
		c = other
	}
	require.NotEmpty(m.t, c.Name(), "a %T among: %s", c, w.Reads())
	m.clicks[c.Name()]++
	m.do(w, fmt.Sprintf("clicks %q", c.Name()), func() {
		w.Pause()
		switch c := c.(type) {
		case *control.Button:
			m.expectAction(w, c)
		case *control.Entry:
			w.Fill(c.Name(), m.address()+"\n")
		default:
			w.Click(m.within(w.Where(c)))
		}
	})
}

// expectAction clicks anywhere on a button. One that lies on top of it may act instead.
func (m *monkey) expectAction(w *window, aimed *control.Button) {
	name, acted := aimed.Name(), false
	at := m.within(w.Where(aimed).Inset(1, 1))
	for _, c := range w.Controls() {
		if b, ok := c.(*control.Button); ok && w.Where(b).Has(at) {
			action := b.Action
			b.Action = func() { acted = true; action() }
			defer func() { b.Action = action }()
		}
	}
	w.Click(at)
	require.True(m.t, acted, "a click on %q was lost", name)
}

func (m *monkey) within(box paint.Box) fyne.Position {
	return fyne.NewPos(box.X+m.rng.Float32()*box.W, box.Y+m.rng.Float32()*box.H)
}

// fumble does what a hand does besides clicking.
func (m *monkey) fumble(w *window) {
	size := w.Frame.Canvas().Size()
	all := paint.Box{W: size.Width, H: size.Height}
	from, to := m.within(all), m.within(all.Scaled(1.1))
	switch m.rng.IntN(6) {
	case 0:
		m.do(w, "drags", func() { w.Drag(from, to) })
	case 1:
		m.do(w, "holds", func() { w.Down(from); w.Move(to) })
		m.press(w, pick(m, append(plainKeys, input.Enter)))
		m.do(w, "lets go", w.Release)
	case 2:
		m.do(w, "clicks the other button", func() { w.RightClick(from) })
	case 3:
		m.do(w, "turns the wheel", func() { w.Scroll(from, 1, uitest.Notch*float32(m.rng.IntN(21)-10)) })
	case 4:
		m.do(w, "resizes", func() {
			w.Frame.Resize(pick(m, []fyne.Size{shell.SmallestSize, shell.FirstSize, fyne.NewSize(700, 1000)}))
		})
	default:
		m.do(w, "looks away", func() { w.SetFocused(false); w.Pause(); w.SetFocused(true) })
	}
}

// dawdle lets enough time go by for a turn's clock to run out.
func (m *monkey) dawdle() {
	for range 16 {
		for _, w := range m.windows {
			if w.Session.Match().TurnTime() > 0 || len(w.Session.Match().StandIns()) > 0 {
				m.do(w, "dawdles", func() { w.Pause(); w.Tick(1); w.Do(func() {}) })
			}
		}
	}
	time.Sleep(10 * time.Millisecond) // for the links
}

// play makes a move that leads on with the match, with no knowledge of whose turn it is.
func (m *monkey) play(w *window) {
	m.do(w, "plays on", func() {
		w.leaveTextBox()
		w.Frame.Canvas().Unfocus()
		w.Pause()
		w.Tick(1)
		_, at := w.Front()
		_, placing := at.(route.Placement)
		boards := slices.DeleteFunc(w.Boards(), func(b *board.Board) bool { return !w.InSight(b) })
		switch {
		case w.Frame.Canvas().Overlays().Top() != nil || w.Visiting():
			w.Press(input.Escape)
		case len(w.covers()) > 0:
			w.Press(input.Space)
		case placing:
			w.Enter()
		case len(boards) > 0:
			b := pick(m, boards)
			at := w.CellAt(b, game.Cell{Row: m.rng.IntN(b.Scene.Size), Col: m.rng.IntN(b.Scene.Size)})
			w.Click(at)
			if w.Settings.Confirm {
				w.Click(at)
			}
			if m.chance(10) { // which puts the pencil down, should it be in hand
				w.putPencilDown()
			}
		}
	})
}

func (w *window) putPencilDown() {
	for _, c := range w.Controls() {
		if b, ok := c.(*control.Button); ok && b.Chosen {
			w.Do(b.Press)
		}
	}
}
