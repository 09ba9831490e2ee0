package battle_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/uitest"
	"flotilla/ui/internal/words"
)

func TestEveryWayToTypeACell(t *testing.T) {
	for typed, want := range map[string]string{
		"b7": "B7", "B 7": "B7", "B-7": "B7", "b,7": "B7", "B07": "B7", "7B": "B7", "Ｂ７": "B7",
		"A10": "A10", "A1": "A1", "C3b7": "B7",
	} {
		uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
			p.Type(typed)
			p.Enter()
			assert.Equal(t, want, p.Shots(0), typed)
		})
	}
}

func TestWhatIsNoCellFiresNothingAndSaysWhatACellIs(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		aim := p.Target().Scene.Aim.Cells
		for _, typed := range []string{"A0", "A11", "A20", "K1", "B", "77", "Z5"} {
			p.Type(typed)
			p.Enter()
			assert.Empty(t, p.Shots(0), typed)
			assert.Contains(t, p.Reads(), "“"+typed+"” is not a cell. A cell is a letter from A to J and a number from 1 to 10")
			assert.Equal(t, aim, p.Target().Scene.Aim.Cells, typed)
		}
	})
}

func TestBackspaceArrowsAndEscape(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		p.Type("B7")
		p.Press(input.Backspace)
		p.Type("8")
		p.Enter()
		p.Press(input.Up, input.Up, input.Right, input.Enter)
		assert.Equal(t, "B8 A9", p.Shots(0))

		p.Type("J1")
		p.Press(input.Escape)
		p.On(route.Battle{})
		assert.Equal(t, "A9", words.Cells(p.Target().Scene.Aim.Cells))
		p.Press(input.Escape)
		p.On(route.Home{})
	})
}

// digitKey is a key of the number row, and what it types.
func digitKey(digit string, types rune) uitest.Stroke {
	return uitest.Stroke{Name: fyne.KeyName(digit), Rune: types}
}

func TestAKeyMeansItsCellOnAnyKeyboard(t *testing.T) {
	b, hyphen := uitest.Stroke{Name: fyne.KeyB, Rune: 'b'}, digitKey("6", '-')
	for keyboard, c := range map[string]struct {
		strokes []uitest.Stroke
		want    string
	}{
		"French, with Shift":        {[]uitest.Stroke{b, {Name: fyne.Key7, Rune: '7', Held: fyne.KeyModifierShift}}, "B7"},
		"French":                    {[]uitest.Stroke{b, digitKey("7", 'è')}, "B7"},
		"French, Caps Lock":         {[]uitest.Stroke{{Name: fyne.KeyB, Rune: 'B'}, digitKey("7", 'È')}, "B7"},
		"French, the 6":             {[]uitest.Stroke{b, hyphen}, "B6"},
		"French, the 6 first":       {[]uitest.Stroke{hyphen, b}, "B6"},
		"French, the hyphen":        {[]uitest.Stroke{b, hyphen, digitKey("7", 'è')}, "B7"},
		"French, the hyphen, the 6": {[]uitest.Stroke{b, hyphen, hyphen}, "B6"},
		"American, with Shift":      {[]uitest.Stroke{b, {Name: fyne.Key7, Rune: '&', Held: fyne.KeyModifierShift}}, "B7"},
		"a dead key":                {[]uitest.Stroke{b, digitKey("7", 0)}, "B7"},
		"Greek":                     {[]uitest.Stroke{{Rune: 'β', Position: input.Position{Letter: fyne.KeyB}}, digitKey("7", '7')}, "B7"},
		"Russian":                   {[]uitest.Stroke{{Rune: 'и', Position: input.Position{Letter: fyne.KeyB}}, digitKey("7", '7')}, "B7"},
		"a keypad":                  {[]uitest.Stroke{b, {Name: fyne.Key8, Rune: '8', Position: input.Position{Keypad: fyne.KeyUp}}}, "B8"},
		"a keypad, Num Lock off":    {[]uitest.Stroke{{Name: fyne.Key8, Position: input.Position{Keypad: fyne.KeyUp}, Repeats: 1}}, "C5"},
	} {
		uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
			for _, stroke := range c.strokes {
				p.Strike(stroke)
			}
			p.Strike(uitest.Stroke{Name: fyne.KeyEnter})
			p.Wait()
			assert.Equal(t, c.want, p.Shots(0), keyboard)
		})
	}
}

func tripleRules() game.Rules {
	rules := game.Classic()
	rules.Firing = game.Triple
	return rules.Normalized()
}

func TestATripleMayBeTypedAsTheRuleBookWritesIt(t *testing.T) {
	for typed, want := range map[string]string{
		"D4, E5, F6": "D4 E5 F6", "d4e5f6": "D4 E5 F6", "F6 E5 D4": "F6 E5 D4", "A3 B2 C1": "A3 B2 C1",
		"8A 9A 10A": "A8 A9 A10", "D4-E4-F4": "D4 E4 F4", "E5": "E4 E5 E6", "A1 A2 A3 C5": "C4 C5 C6",
	} {
		uitest.Play(t, motion.Off, func(p *uitest.Player) {
			p.Battle(tripleRules(), uitest.MyFleet)
			p.Type(typed + "\n")
			assert.Equal(t, want, p.Shots(0), typed)
		})
	}
}

func TestThreeCellsThatAreNotInLineCostNothingAndSayWhy(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Battle(tripleRules(), uitest.MyFleet)
		for _, typed := range []string{"D4 E5 F7", "D4 D6 D8", "D4 E5", "D4 D4 D4"} {
			p.Type(typed + "\n")
			p.Sees(typed + " is not a triple")
			p.Enter()
			assert.Empty(t, p.Shots(0), typed)
		}
	})
}

func TestAVolleyMayBeTypedWhole(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		rules := game.Classic()
		rules.Firing = game.Volley
		p.Battle(rules, uitest.MyFleet)
		p.Type("A1\nB2, C3, D4\n")
		assert.Equal(t, "A1 B2 C3 D4", p.Shots(0))
	})
}

func TestADriftingMouseTakesNoAimFromTheKeys(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		drift := func(cells string) {
			for cell := range strings.FieldsSeq(cells) {
				p.Move(p.CellAt(p.Target(), p.Cell(cell)))
			}
		}
		p.Type("D9")
		drift("A1 A2 A3 A4 A5")
		p.Enter()
		p.Press(input.Down)
		drift("A6")
		p.Enter()
		drift("B6 B7 B8")
		p.Enter()
		assert.Equal(t, "D9 E9 B8", p.Shots(0))
	})
}

func TestEnterWithAModifierIsNotEnter(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		p.Type("B7")
		for _, held := range []fyne.KeyModifier{fyne.KeyModifierShift, fyne.KeyModifierControl, fyne.KeyModifierAlt, fyne.KeyModifierSuper} {
			p.Strike(uitest.Stroke{Name: fyne.KeyReturn, Held: held})
			p.Strike(uitest.Stroke{Name: fyne.KeyEnter, Held: held})
		}
		p.Wait()
		assert.Empty(t, p.Shots(0))
		p.Enter()
		assert.Equal(t, "B7", p.Shots(0))
	})
}
