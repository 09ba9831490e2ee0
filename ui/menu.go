package ui

import (
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"flotilla/ui/internal/control"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/text"
)

const onMac = runtime.GOOS == "darwin"

// menu is the commands that work on every screen. It drops from a button in the
// corner, where Fyne's menu bar would take its height from the board and would
// not zoom. On macOS the same commands stand in the system's bar too.
type menu struct {
	fewKeys
	w        *window
	groups   []menuGroup
	button   *control.Button
	overlay  *paint.Widget
	backdrop *control.Surface
	corner   paint.Box // where the button was last drawn
	open     bool
}

type menuGroup struct {
	id    string
	items []*menuItem
}

type menuItem struct {
	label    func() string
	shortcut shortcut
	run      func()
	button   *control.Button
}

// shortcut is a key with its modifiers. The zero value is none.
type shortcut struct {
	key  fyne.KeyName
	with fyne.KeyModifier
}

func newMenu(w *window) *menu {
	m := &menu{w: w}
	m.overlay = w.newOverlay(m)
	m.backdrop = control.NewSurface(control.Gestures{Release: func(fyne.Position) { m.close() }})
	m.button = w.kit.Button(control.Link, "", m.show)
	m.button.Face = func(s *paint.Sheet, box paint.Box) { s.Picture(box, "marks/menu", 1) }

	const command = fyne.KeyModifierShortcutDefault
	matches, mute, fullScreen, help := shortcut{fyne.KeyH, command}, shortcut{fyne.KeyM, command}, shortcut{key: fyne.KeyF11}, shortcut{key: fyne.KeyF1}
	if onMac { // where those keys hide and minimise a window, and show the desktop
		matches.with, mute.with = command|fyne.KeyModifierShift, command|fyne.KeyModifierShift
		fullScreen = shortcut{fyne.KeyF, command | fyne.KeyModifierControl}
	}
	says := func(id string) func() string { return func() string { return text.T(id) } }
	either := func(is func() bool, yes, no string) func() string {
		return func() string {
			if is() {
				return text.T(yes)
			}
			return text.T(no)
		}
	}
	m.groups = []menuGroup{
		{"menu.game", []*menuItem{
			m.item(says("menu.new"), shortcut{fyne.KeyN, command}, func() { w.leaveFor(w.home.startMatch) }),
			m.item(says("matches.title"), matches, func() { w.leaveFor(w.matches.open) }),
			m.item(says("menu.open"), shortcut{fyne.KeyO, command}, func() { w.opener.open() }),
		}},
		{"menu.view", []*menuItem{
			m.item(either(w.frame.FullScreen, "menu.windowed", "menu.full-screen"), fullScreen, func() { w.frame.SetFullScreen(!w.frame.FullScreen()) }),
			m.item(either(func() bool { return w.settings.Silent }, "menu.unmute", "menu.mute"), mute, w.toggleSound),
			m.item(says("settings.title"), shortcut{fyne.KeyComma, command}, func() { w.visit(w.choices) }),
		}},
		{"menu.help", []*menuItem{
			m.item(says("help.title"), help, w.showHelp),
			m.item(says("menu.about"), shortcut{}, w.showAbout),
		}},
	}
	if !onMac { // which has its own
		m.groups = append(m.groups, menuGroup{items: []*menuItem{m.item(says("menu.quit"), shortcut{fyne.KeyQ, command}, w.frame.Close)}})
	}
	return m
}

func (m *menu) item(label func() string, key shortcut, run func()) *menuItem {
	item := &menuItem{label: label, shortcut: key}
	item.run = func() {
		m.close()
		run()
		m.giveToSystem()
		m.w.redraw()
	}
	item.button = m.w.kit.Button(control.Link, "", item.run)
	item.button.Face = func(s *paint.Sheet, box paint.Box) {
		box = box.Inset(12, 0)
		box.CutRight(s.Text(box, key.String(), paint.Aside.Sized(13).Right()) + gap)
		s.Text(box, label(), paint.Body)
	}
	return item
}

func (m *menu) items() (all []*menuItem) {
	for _, group := range m.groups {
		all = append(all, group.items...)
	}
	return all
}

// commandKeys lists the keys that the menu takes with Ctrl alone.
func (m *menu) commandKeys() (keys []fyne.KeyName) {
	for _, item := range m.items() {
		if item.shortcut.with == fyne.KeyModifierShortcutDefault {
			keys = append(keys, item.shortcut.key)
		}
	}
	return keys
}

// press runs the item that has a shortcut, and reports whether one has. A
// question has to be answered first.
func (m *menu) press(key shortcut) bool {
	for _, item := range m.items() {
		if item.shortcut == key && key.key != fyne.KeyUnknown && (m.open || m.w.attention() == m.w.front()) {
			item.run()
			return true
		}
	}
	return false
}

// giveToSystem fills the bar of macOS, whose labels do not change by themselves.
func (m *menu) giveToSystem() {
	if onMac {
		m.w.frame.SetMainMenu(m.bar())
	}
}

func (m *menu) bar() *fyne.MainMenu {
	bar := fyne.NewMainMenu()
	for _, group := range m.groups {
		if group.id == "" {
			continue
		}
		column := fyne.NewMenu(text.T(group.id))
		for _, item := range group.items {
			entry := fyne.NewMenuItem(item.label(), item.run)
			if item.shortcut.with != 0 {
				entry.Shortcut = &desktop.CustomShortcut{KeyName: item.shortcut.key, Modifier: item.shortcut.with}
			}
			column.Items = append(column.Items, entry)
		}
		bar.Items = append(bar.Items, column)
	}
	return bar
}

func (k shortcut) String() string {
	name := string(k.key)
	if k.with&fyne.KeyModifierShift != 0 {
		name = "Shift+" + name
	}
	if k.with&fyne.KeyModifierShortcutDefault != 0 {
		name = commandName(name)
	}
	if onMac && k.with&fyne.KeyModifierControl != 0 {
		name = "Ctrl+" + name
	}
	return name
}

func (m *menu) show() {
	m.w.interrupt()
	m.open = true
	m.w.addOverlay(m.overlay)
}

// toggle is for the keyboard, so it focuses the first item.
func (m *menu) toggle() {
	if m.open {
		m.close()
	} else if m.w.attention() == m.w.front() {
		m.show()
		m.w.frame.Canvas().FocusNext()
	}
}

func (m *menu) close() {
	if m.open {
		m.open = false
		m.w.removeOverlay(m.overlay)
	}
}

func (m *menu) enter() {
	if focused, ok := m.w.frame.Canvas().Focused().(*control.Button); ok {
		focused.Press()
	}
}

func (m *menu) escape() { m.close() }

func (m *menu) key(name fyne.KeyName) {
	switch arrows[name].Row {
	case 1:
		m.w.frame.Canvas().FocusNext()
	case -1:
		m.w.frame.Canvas().FocusPrevious()
	}
}

// putButton places the menu's button in a screen's corner: level with the
// header, or on Home above the cards.
func (m *menu) putButton(s *paint.Sheet, area paint.Box) {
	m.corner = paint.Box{X: area.Right() - 46, Y: area.Y + 20, W: 34, H: 34}
	if m.w.front() == m.w.home {
		m.corner.Y -= 12
	}
	s.Put(m.button, m.corner)
}

func (m *menu) draw(s *paint.Sheet, area paint.Box) {
	const width, row, between = 330, 40, 13
	s.Put(m.backdrop, area)
	height := float32(len(m.items())*row + (len(m.groups)-1)*between + 16)
	panel := paint.Box{X: area.Right() - 12 - width, Y: m.corner.Bottom() + 4, W: width, H: height}
	s.Draw(panel, paint.Shape{Fill: paint.PanelFill, Edge: paint.GridLine, EdgeWidth: 1, Radius: 12})
	panel = panel.Inset(8, 8)
	for i, group := range m.groups {
		if i > 0 {
			s.Rule(panel.CutTop(between).Inset(8, between/2.0), paint.PanelEdge)
		}
		for _, item := range group.items {
			s.Put(item.button, panel.CutTop(row))
		}
	}
}
