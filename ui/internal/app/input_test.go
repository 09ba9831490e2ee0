package app_test

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/game/table"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/uitest"
)

func TestAPressThatSlipsUpTo14PixelsFiresAtItsCellAlsoAcrossTheEdge(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		pitch := p.CellAt(p.Target(), p.Cell("A2")).X - p.CellAt(p.Target(), p.Cell("A1")).X
		var meant []string
		for slip := 2; slip <= 14; slip++ {
			c := game.Cell{Row: slip % 10, Col: 9 * (slip / 10)} // along the rim, so that some leave the board
			sin, cos := math.Sincos(float64(slip) * math.Pi / 2)
			x, y := float32(cos), float32(sin)
			edge := p.CellAt(p.Target(), c).AddXY(x*(pitch/2-1), y*(pitch/2-1))
			p.Drag(edge, edge.AddXY(x*float32(slip), y*float32(slip)))
			meant = append(meant, c.String())
		}
		assert.Equal(t, strings.Join(meant, " "), p.Shots(0))
	})
}

func TestAButtonTakesASlipOverItsEdgeAndNoDragAway(t *testing.T) {
	for _, name := range []string{"Shots", "Leave"} {
		for slip, acts := range map[float32]bool{4: true, 14: true, 60: false} {
			uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
				before, box := p.Reads(), p.Where(p.Button(name))
				edge := fyne.NewPos(box.X+1, box.Middle().Y)
				p.Drag(edge, edge.AddXY(-slip, 0))
				assert.Equal(t, acts, p.Reads() != before, "%s, by %v pixels", name, slip)
			})
		}
	}
}

func TestAReleaseActsOnNothingThatWasNotPressed(t *testing.T) {
	for name, meanwhile := range map[string]func(p *uitest.Player){
		"the menu":       func(p *uitest.Player) { p.Function(fyne.KeyF10); p.Press(input.Escape) },
		"a question":     func(p *uitest.Player) { p.Ctrl(fyne.KeyR); p.Press(input.Escape) },
		"another screen": func(p *uitest.Player) { p.Function(fyne.KeyF1); p.Press(input.Escape) },
		"outside":        func(p *uitest.Player) { p.Up(fyne.NewPos(-5, 300)) },
	} {
		uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
			at := p.CellAt(p.Target(), p.Cell("C3"))
			p.Down(at)
			meanwhile(p)
			p.Up(at)
			assert.Empty(t, p.Shots(0), name)
			p.Pause()
			p.Click(at)
			assert.Equal(t, "C3", p.Shots(0), name)
		})
	}
}

func TestADoubleClickThatClosesTheMenuFiresNothing(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		at := p.CellAt(p.Target(), p.Cell("C3"))
		p.Function(fyne.KeyF10)
		for range 2 {
			p.Down(at)
			p.Up(at)
		}
		assert.Empty(t, p.Shots(0))
		p.Pause()
		p.Click(at)
		assert.Equal(t, "C3", p.Shots(0))
	})
}

func TestAFingerScrollsAPageAndPressesNothing(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Frame.Resize(shell.SmallestSize)
		p.Settings.Larger = true
		p.Ctrl(fyne.KeyComma)
		muted := p.Button("Mute")
		from := p.Where(muted).Middle()
		p.Drag(from, from.AddXY(0, -30))
		assert.InDelta(t, from.Y-30, p.Where(muted).Middle().Y, 9, "the button stays under the finger")
		assert.False(t, p.Settings.Silent)
		p.Click(p.Where(muted).Middle())
		assert.True(t, p.Settings.Silent, "a tap just after it is no double click")

		p.Function(fyne.KeyF1)
		p.Tap("Keys")
		p.Drag(fyne.NewPos(400, 400), fyne.NewPos(410, 200))
		assert.NotContains(t, p.Reads(), "Anywhere")
		p.Drag(fyne.NewPos(400, 200), fyne.NewPos(390, 700))
		p.Sees("Anywhere")
	})
}

func TestACellIsTypedThroughAChineseInputMethodOrALineSaysWhyNot(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		// X11 and macOS report each key. The digit picks a word from a list.
		p.Strike(uitest.Stroke{Name: fyne.KeyB})
		p.Strike(uitest.Stroke{Name: fyne.Key7, Rune: '不'})
		p.Enter()
		// Windows reports no key, but only what comes of them.
		p.Kit().Door.TypedRune('不')
		p.Sees("An input method is catching your keys")
		for _, r := range "ｃ８" {
			p.Kit().Door.TypedRune(r)
		}
		assert.NotContains(t, p.Reads(), "input method")
		p.Enter()
		// One that is slow passes a letter on after its key has come up.
		p.Strike(uitest.Stroke{Name: fyne.KeyD})
		p.Strike(uitest.Stroke{Name: fyne.Key1})
		p.Kit().Door.TypedRune('1')
		p.Enter()
		assert.Equal(t, "B7 C8 D1", p.Shots(0))
	})
}

func TestEveryTextBoxTakesWhatItCanHoldOfAHugePaste(t *testing.T) {
	fyne.CurrentApp().Clipboard().SetContent(strings.Repeat("é\r\nж ", 30_000))
	var limits []int
	paste := func(p *uitest.Player) {
		for _, c := range p.Controls() {
			if box, ok := c.(*control.Entry); ok {
				p.Frame.Canvas().Focus(box)
				p.Ctrl(fyne.KeyV)
				p.Ctrl(fyne.KeyV)
				assert.Contains(t, box.Text, "é ж", box.Name())
				p.Type(strings.Repeat("x", 20))
				limits = append(limits, utf8.RuneCountInString(box.Text))
				p.Do(func() { box.SetText("") })
			}
		}
		p.Frame.Canvas().Unfocus()
	}
	p := uitest.Online(t, "Zoë")
	paste(p)
	p.Host(game.Classic())
	paste(p)
	p.Do(func() { p.Visit(route.HouseRules{From: game.Classic()}) })
	paste(p)
	assert.ElementsMatch(t, []int{game.MaxNameLength, table.MaxAddressLength, table.MaxChatLength}, slices.Compact(slices.Sorted(slices.Values(limits))))
}

func TestNoStrayKeyOrClickAnswersYesToAQuestionThatDestroys(t *testing.T) {
	for name, stray := range map[string]func(p *uitest.Player){
		"Enter, however late": func(p *uitest.Player) { p.Pause(); p.Enter() },
		"a held Enter":        func(p *uitest.Player) { p.Strike(uitest.Stroke{Name: fyne.KeyReturn, Repeats: 30}) },
		"a cell":              func(p *uitest.Player) { p.Pause(); p.Type("b 7\n") },
		"one Tab":             func(p *uitest.Player) { p.Pause(); p.Press(input.Tab, input.Space) },
		"keys typed ahead":    func(p *uitest.Player) { p.Press(input.Tab, input.Tab, input.Enter) },
		"a click on its way":  func(p *uitest.Player) { p.Click(p.Where(p.Button("Resign")).Middle()) },
		"and one that is slow": func(p *uitest.Player) {
			p.Down(p.Where(p.Button("Resign")).Middle())
			p.Sleep(time.Second)
			p.Release()
		},
	} {
		uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
			p.Ctrl(fyne.KeyR)
			stray(p)
			p.Wait()
			assert.Equal(t, game.Battle, p.State().Phase, name)
			assert.Empty(t, p.Shots(0), name)
		})
	}
}

func TestAMenuThatShortensDropsItsFocus(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		p.Function(fyne.KeyF10)
		p.Press(input.Up)
		p.Do(func() { p.Session.Match().Resign(0) })
		p.Enter()
		assert.False(t, p.Closed)
		p.Sees("Quit")
	})
}
