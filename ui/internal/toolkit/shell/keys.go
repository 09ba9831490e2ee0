package shell

import (
	"slices"

	"fyne.io/fyne/v2"

	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/input"
)

var menuKey = input.Key{Name: fyne.KeyF10}

// Key implements [input.Receiver]. A key goes to the first that takes it of: an
// urgent command, the focused control, and whatever is in front.
func (sh *Shell) Key(key input.Key) {
	sh.Act(func() {
		urgent := slices.DeleteFunc(sh.windowCommands(), func(c Command) bool { return !c.Urgent })
		if run(key, urgent) {
			return
		}
		if taker, ok := sh.canvas.Focused().(control.KeyTaker); ok && taker.TakeKey(key) {
			return
		}
		run(key, sh.commands())
	})
}

// Char implements [input.Receiver].
func (sh *Shell) Char(char input.Char) {
	sh.Act(func() {
		if box, ok := sh.canvas.Focused().(*control.Entry); ok {
			box.TakeChar(char)
			return
		}
		sh.composing = char.Composed()
		if char.Meant == 0 || sh.composing || sh.covered() || run(input.Key{Name: fyne.KeyName(char.Meant)}, sh.commands()) {
			return
		}
		if typist, ok := sh.front().screen.(Typist); ok {
			typist.Typed(char)
		}
	})
}

// covered reports whether the question, the menu or a dialog of Fyne's lies over the screen.
func (sh *Shell) covered() bool { return sh.dialog.open || sh.menu.open || sh.stockOpen() }

// commands returns those that a key can reach now.
func (sh *Shell) commands() []Command {
	switch {
	case sh.stockOpen():
		return []Command{On(input.Escape, "", func() { sh.CloseStock() })}
	case sh.dialog.open:
		return sh.dialog.commands()
	case sh.menu.open:
		return sh.menu.commands()
	}
	return slices.Concat(sh.screenCommands(), sh.general().Commands)
}

func (sh *Shell) screenCommands() []Command {
	return slices.Concat(sh.front().screen.Commands().Commands, sh.config.Footer.Commands().Commands)
}

func (sh *Shell) windowCommands() (all []Command) {
	for _, group := range sh.config.Menu() {
		all = append(all, group.Commands...)
	}
	return all
}

// general returns the commands that work on every screen.
func (sh *Shell) general() Group {
	return Group{text.Later("keys.anywhere"), append([]Command{
		OnAny([]input.Key{input.Enter}, "keys.enter", nil),
		OnAny([]input.Key{input.Tab}, "keys.tab", nil),
		OnAny([]input.Key{input.Escape}, "keys.escape", nil),
		On(menuKey, "keys.menu", sh.menu.showForKeys),
	}, sh.windowCommands()...)}
}

// AllCommands returns every command that has a key and a label, by screen.
func (sh *Shell) AllCommands() []Group {
	groups := []Group{sh.general()}
	for _, r := range sh.rooms {
		groups = append(groups, r.built().Commands())
	}
	groups = append(groups, sh.config.Footer.Commands())
	for i := range groups {
		groups[i].Commands = slices.DeleteFunc(groups[i].Commands, func(c Command) bool { return c.Label == nil || len(c.Keys) == 0 })
	}
	return slices.DeleteFunc(groups, func(g Group) bool { return len(g.Commands) == 0 })
}
