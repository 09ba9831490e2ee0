package uitest

import (
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/system"
)

// Stroke is one key as Fyne reports it.
type Stroke struct {
	Name     fyne.KeyName
	Held     fyne.KeyModifier
	Rune     rune // 0 if it types nothing
	Position input.Position
	Repeats  int // how often it repeats while it is held
}

// positions holds what each made-up scan code stands for.
var positions = []input.Position{{}}

func position(scanCode int) input.Position { return positions[scanCode] }

func scanCode(of input.Position) int {
	if !slices.Contains(positions, of) {
		positions = append(positions, of)
	}
	return slices.Index(positions, of)
}

type keyTarget interface {
	KeyDown(*fyne.KeyEvent)
	KeyUp(*fyne.KeyEvent)
	TypedKey(*fyne.KeyEvent)
	TypedRune(rune)
}

// target is where Fyne would send a key.
func (p *Player) target() keyTarget {
	if focused, ok := p.Frame.Canvas().Focused().(keyTarget); ok {
		return focused
	}
	return p.Kit().Door
}

// Strike presses and releases a key, and does not wait for what follows.
func (p *Player) Strike(k Stroke) {
	e := &fyne.KeyEvent{Name: k.Name, Physical: fyne.HardwareKey{ScanCode: scanCode(k.Position)}}
	p.held = k.Held
	p.target().KeyDown(e)
	for range k.Repeats + 1 {
		switch {
		case k.Held&^fyne.KeyModifierShift != 0:
			p.shortcut(k)
		case k.Name == fyne.KeyTab && k.Held == 0:
			p.Frame.Canvas().FocusNext()
		case k.Name == fyne.KeyTab:
			p.Frame.Canvas().FocusPrevious()
		default:
			p.target().TypedKey(e)
		}
		if k.Rune != 0 {
			p.target().TypedRune(k.Rune)
		}
	}
	p.target().KeyUp(e)
	p.held = 0
}

// shortcut goes the driver's way: the system's menu bar, the focused widget, and
// last the canvas.
func (p *Player) shortcut(k Stroke) {
	if k.Name == fyne.KeyUnknown {
		k.Name = k.Position.Letter
	}
	var shortcut fyne.Shortcut = &desktop.CustomShortcut{KeyName: k.Name, Modifier: k.Held}
	if k.Name == fyne.KeyZ && k.Held == input.Command.Physical(p.options.OS) {
		shortcut = &fyne.ShortcutUndo{}
	}
	if k.Name == fyne.KeyV && k.Held == input.Command.Physical(p.options.OS) {
		shortcut = &fyne.ShortcutPaste{Clipboard: fyne.CurrentApp().Clipboard()}
	}
	if bar := p.Frame.MainMenu(); bar != nil {
		for _, menu := range bar.Items {
			for _, item := range menu.Items {
				if item.Shortcut != nil && item.Shortcut.ShortcutName() == shortcut.ShortcutName() {
					item.Action()
					return
				}
			}
		}
	}
	if focused, ok := p.Frame.Canvas().Focused().(fyne.Shortcutable); ok {
		focused.TypedShortcut(shortcut)
	} else {
		p.Frame.Canvas().(fyne.Shortcutable).TypedShortcut(shortcut)
	}
}

// Press presses keys, and waits after each.
func (p *Player) Press(keys ...input.Key) {
	for _, key := range keys {
		stroke := Stroke{Name: key.Name, Held: key.With.Physical(p.options.OS)}
		if key == input.Space {
			stroke.Rune = ' '
		}
		p.Strike(stroke)
		p.Wait()
	}
}

// Enter presses Enter.
func (p *Player) Enter() { p.Press(input.Enter) }

// Agree says yes to the question, if there is one, as someone with no mouse does.
func (p *Player) Agree() {
	if p.Frame.Canvas().Overlays().Top() != nil {
		p.Pause()
		p.Press(input.Tab, input.Tab, input.Enter)
	}
}

// Ctrl presses a command key, as the player's system has it.
func (p *Player) Ctrl(name fyne.KeyName) {
	key := input.Ctrl(name)
	if p.options.OS == system.MacOS && (name == fyne.KeyH || name == fyne.KeyM) {
		key.With |= input.Shift
	}
	p.Press(key)
}

// Function presses a function key.
func (p *Player) Function(name fyne.KeyName) { p.Press(input.Key{Name: name}) }

// Hammer types text on an American keyboard, with a newline for Enter. Nothing
// that it sets off is waited for.
func (p *Player) Hammer(typed string) {
	for _, r := range typed {
		stroke := Stroke{Rune: r}
		switch {
		case r == '\n':
			stroke = Stroke{Name: fyne.KeyReturn}
		case r == ' ':
			stroke.Name = fyne.KeySpace
		case r < unicode.MaxASCII:
			stroke.Name = fyne.KeyName(strings.ToUpper(string(r)))
		}
		p.Strike(stroke)
	}
}

// Type is Hammer, and waits.
func (p *Player) Type(typed string) {
	p.Hammer(typed)
	p.Wait()
}
