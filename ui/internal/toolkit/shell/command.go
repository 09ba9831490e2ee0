package shell

import (
	"slices"
	"strings"

	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/system"
)

// Command is something that a key does.
type Command struct {
	Label text.Message // nil for one that needs no explaining, which is then listed nowhere
	Keys  []input.Key
	Run   func(input.Key) // nil for a key that is only explained here
	When  func() bool     // nil for always
	// Urgent commands work even in a text box, or while a question is open.
	Urgent bool
	// Role is the label by which Fyne moves a command into the application's own
	// menu on macOS, or empty.
	Role string
}

// Group is the commands of a screen, or of a column of the menu.
type Group struct {
	Title    text.Message
	Commands []Command
}

// On returns a command for one key. The label is a message's id, or empty.
func On(key input.Key, label string, run func()) Command {
	return OnAny([]input.Key{key}, label, func(input.Key) { run() })
}

// OnAny returns a command that is told which of its keys was pressed.
func OnAny(keys []input.Key, label string, run func(input.Key)) Command {
	c := Command{Keys: keys, Run: run}
	if label != "" {
		c.Label = text.Later(label)
	}
	return c
}

// If returns the command limited to when something is so.
func (c Command) If(so func() bool) Command {
	before := c
	c.When = func() bool { return before.available() && so() }
	return c
}

// While is [Command.If] for several.
func While(so func() bool, commands ...Command) []Command {
	for i := range commands {
		commands[i] = commands[i].If(so)
	}
	return commands
}

func (c Command) available() bool { return c.When == nil || c.When() }

// Spell writes the command's keys.
func (c Command) Spell(on system.OS) string {
	if slices.Equal(c.Keys, input.Arrows) {
		return text.T("key.arrows")
	}
	var all []string
	for _, key := range c.Keys {
		all = append(all, key.Spell(on))
	}
	return strings.Join(all, " / ")
}

// run runs the first command that takes a key, and reports whether one does.
func run(key input.Key, commands []Command) bool {
	for _, c := range commands {
		if c.Run != nil && slices.Contains(c.Keys, key) && c.available() {
			c.Run(key)
			return true
		}
	}
	return false
}
