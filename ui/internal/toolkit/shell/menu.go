package shell

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/toolkit/system"
)

// menu drops from a button in the corner, where Fyne's menu bar would take its
// height from the board and would not zoom. On macOS the window's commands stand
// in the system's bar too.
type menu struct {
	overlay
	sh       *Shell
	button   *control.Button
	backdrop *control.Surface
	corner   paint.Box // where the button was last drawn

	entries []Command // as last drawn
	rows    control.Pool
	scroll  *form.Scroll
	inBar   []string // the labels that the system's bar was last given
}

func newMenu(sh *Shell) *menu {
	m := &menu{sh: sh, scroll: form.NewScroll(sh.kit)}
	m.scroll.NoStop = true
	m.overlay = newOverlay(sh, m.draw)
	m.backdrop = sh.kit.Surface(text.Later("name.close-menu"), input.Gestures{Press: func(input.Point) { m.close() }})
	m.button = sh.kit.Icon("marks/menu", "keys.menu", func() {
		sh.interrupt()
		m.show()
	})
	m.rows = sh.kit.Pool(control.Link, func(i int) { m.choose(m.entries[i]) })
	return m
}

// groups returns what the screen takes with Ctrl, and then the window's commands.
func (m *menu) groups() [][]Command {
	var groups [][]Command
	own := slices.DeleteFunc(m.sh.screenCommands(), func(c Command) bool {
		return c.Label == nil || len(c.Keys) != 1 || c.Keys[0].With == 0 || !c.available()
	})
	if len(own) > 0 {
		groups = append(groups, own)
	}
	for _, group := range m.sh.config.Menu() {
		groups = append(groups, slices.DeleteFunc(group.Commands, func(c Command) bool { return !c.available() }))
	}
	return groups
}

func (m *menu) choose(c Command) {
	m.close()
	var key input.Key
	if len(c.Keys) > 0 {
		key = c.Keys[0]
	}
	c.Run(key)
}

func (m *menu) showForKeys() {
	m.button.Press()
	m.canvas.FocusNext()
}

func (m *menu) commands() []Command {
	commands := []Command{
		OnAny([]input.Key{input.Escape, menuKey}, "", func(input.Key) { m.close() }),
		On(input.Down, "", m.canvas.FocusNext),
		On(input.Up, "", m.canvas.FocusPrevious),
	}
	for _, c := range slices.Concat(m.groups()...) {
		commands = append(commands, OnAny(c.Keys, "", func(input.Key) { m.choose(c) }))
	}
	return commands
}

// follow keeps the open menu up with the commands, and the bar of macOS with their labels,
// which it does not ask for.
func (m *menu) follow() {
	if m.open && len(slices.Concat(m.groups()...)) != len(m.entries) {
		m.sh.kit.Shifted(&m.rows)
	}
	m.refresh()
	if m.sh.driver.OS != system.MacOS {
		return
	}
	var labels []string
	for _, c := range m.sh.windowCommands() {
		labels = append(labels, c.Label.String())
	}
	if !slices.Equal(labels, m.inBar) {
		m.inBar = labels
		m.sh.frame.SetMainMenu(m.bar())
	}
}

func (m *menu) bar() *fyne.MainMenu {
	bar := fyne.NewMainMenu()
	for _, group := range m.sh.config.Menu() {
		if group.Title == nil { // Quit, which the system has already
			continue
		}
		column := fyne.NewMenu(group.Title.String())
		for _, c := range group.Commands {
			column.Items = append(column.Items, m.barItem(c))
		}
		bar.Items = append(bar.Items, column)
	}
	return bar
}

// barItem holds the system's bar to the same guards as the keys.
func (m *menu) barItem(c Command) *fyne.MenuItem {
	item := fyne.NewMenuItem(cmp.Or(c.Role, c.Label.String()), func() {
		m.sh.Act(func() {
			if !m.sh.dialog.open && !m.sh.stockOpen() && c.available() {
				m.choose(c)
			}
		})
	})
	if len(c.Keys) > 0 && c.Keys[0].With != 0 {
		item.Shortcut = &desktop.CustomShortcut{KeyName: c.Keys[0].Name, Modifier: c.Keys[0].With.Physical(system.MacOS)}
	}
	return item
}

func (m *menu) draw(s *paint.Sheet) {
	groups := m.groups()
	m.entries = slices.Concat(groups...)
	var width float32
	for _, c := range m.entries {
		width = max(width, s.Width(c.Label.String(), paint.Body)+s.Width(c.Spell(m.sh.driver.OS), paint.Aside)+2*form.Margin)
	}
	content := func(s *paint.Sheet, box *paint.Box) { m.drawEntries(s, box, groups) }
	inside := paint.Box{X: m.corner.Right() - width - form.Tight, Y: m.corner.Bottom() + form.Gap, W: width}
	inside.H = min(s.Measure(width, content), s.Bounds.H-inside.Y-form.Pad)
	s.Put(m.backdrop, s.Bounds)
	s.Draw(inside.Inset(-form.Tight, -form.Tight), floating)
	m.scroll.Flow(s, inside, content)
}

func (m *menu) drawEntries(s *paint.Sheet, box *paint.Box, groups [][]Command) {
	row := 0
	for i, group := range groups {
		if i > 0 {
			s.Rule(box.CutTop(form.Tight).Inset(form.Tight, form.Tiny), paint.PanelEdge)
		}
		for _, c := range group {
			button := m.rows.At(row)
			button.Spoken = c.Label
			button.Face = func(s *paint.Sheet, box paint.Box) {
				box = box.Inset(form.Gap, 0)
				form.Aside(s, &box, c.Spell(m.sh.driver.OS))
				s.Text(box, c.Label.String(), paint.Body)
			}
			s.Put(button, box.CutTop(form.LowRow))
			row++
		}
	}
}
