// Package cli reads the command line and runs the subcommands. It never opens a
// window itself, so everything here works with no display.
package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"flotilla/game"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/words"
)

// The exit statuses.
const (
	statusOK     = 0
	statusFailed = 1
	statusUsage  = 2 // a wrong call or an unreadable path
)

// WindowFlags is what the command line asks of the window.
type WindowFlags struct {
	DataDir string // holds everything that is stored
	Lang    string // empty for the setting
	Motion  string // empty for the setting
	Listen  string // where a hosted match listens; empty for the default
	File    string // a match to review, or empty
	Person  string // the name of who is playing, or empty for whoever was last
	Join    string // the address of a table to go straight to, or empty
}

// Program is the flotilla command.
type Program struct {
	Version        string
	Licenses       func() string // the terms of what the program is built with
	Locale         string        // the system's, such as fr-FR
	Stdout, Stderr io.Writer
	Window         func(WindowFlags) error // returns when the window has closed
}

// Run carries out the arguments and returns the exit status.
func (p Program) Run(args []string) int {
	text.Use(p.Locale)
	subcommands := map[string]func([]string) int{"verify": p.verify, "bot": p.bot, "engine": p.engine, "arena": p.arena}
	at := commandAt(args, func(word string) bool { return subcommands[word] != nil })
	if at < 0 {
		return p.window(args)
	}
	return subcommands[args[at]](slices.Concat(args[:at], args[at+1:]))
}

// commandAt returns where a subcommand stands, first or after flags, or else -1.
func commandAt(args []string, isCommand func(string) bool) int {
	flags := windowFlags(new(WindowFlags))
	for i := 0; i < len(args) && args[i] != "--"; i++ {
		switch known := flags.Lookup(nameOf(args[i])); {
		case isCommand(args[i]):
			return i
		case i == 0 && !isFlag(args[i]):
			return -1
		case isFlag(args[i]) && known != nil && !isSwitch(known):
			i++ // its value may be any word
		}
	}
	return -1
}

func windowFlags(w *WindowFlags) *flagSet {
	flags := newFlags("flotilla", "--motion fast")
	flags.StringVar(&w.Motion, "motion", "", "fast")
	flags.StringVar(&w.Listen, "listen", "", listenExample)
	flags.StringVar(&w.Person, "person", "", "Ana")
	flags.StringVar(&w.Join, "join", "", joinExample)
	return flags
}

func (p Program) window(args []string) int {
	var w WindowFlags
	flags := windowFlags(&w)
	version, licenses := flags.Bool("version", false, ""), flags.Bool("licenses", false, "")
	rest, err := flags.parse(args)
	w.Lang, w.DataDir = flags.lang, flags.dataFolder()
	var unreadable error
	if len(rest) > 0 {
		w.File, unreadable = rest[0], checkReadable(rest[0])
	}
	switch {
	case err != nil:
		return p.usage(flags, err, text.T("cli.help", "Languages", join(languageCodes(), "|")))
	case *version:
		return p.say(statusOK, "flotilla "+p.Version)
	case *licenses && p.Licenses != nil:
		return p.say(statusOK, p.Licenses())
	case unreadable != nil && !strings.ContainsAny(w.File, `./\`):
		return p.complain(statusUsage, text.T("cli.unknown", "Word", w.File))
	case unreadable != nil:
		return p.complain(statusUsage, text.T("cli.unreadable", "Path", w.File, "Cause", words.Cause(unreadable)))
	case len(rest) > 1:
		return p.complain(statusUsage, text.T("cli.one-file"))
	case w.Motion != "" && !slices.Contains(motions, w.Motion):
		return p.complain(statusUsage, badChoice("--motion", w.Motion, motions...))
	case checkListen(w.Listen) != "":
		return p.complain(statusUsage, checkListen(w.Listen))
	case checkJoin(w.Join) != "":
		return p.complain(statusUsage, checkJoin(w.Join))
	case w.Person != "" && game.CleanName(w.Person) == "":
		return p.complain(statusUsage, text.T("cli.flag.no-value", "Flag", "--person", "Example", "--person Ana"))
	case w.Join != "" && w.File != "":
		return p.complain(statusUsage, text.T("cli.join-or-file"))
	}
	if err := p.Window(w); err != nil {
		return p.complain(statusFailed, err.Error())
	}
	return statusOK
}

// checkReadable tries a file's first byte, since a folder can be opened too.
func checkReadable(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	if _, err := file.Read(make([]byte, 1)); !errors.Is(err, io.EOF) {
		return err
	}
	return nil
}

// usage answers --help, or a flag that is wrong.
func (p Program) usage(flags *flagSet, err error, help string) int {
	if errors.Is(err, flag.ErrHelp) {
		return p.say(statusOK, help)
	}
	return p.complain(statusUsage, flags.explain(err))
}

// say prints a command's result. If that fails, so has the command.
func (p Program) say(status int, line string) int {
	if _, err := fmt.Fprintln(p.Stdout, strings.TrimSpace(text.Plain(line))); err != nil {
		return p.complain(max(status, statusFailed), text.T("cli.unwritable", "Cause", words.Cause(err)))
	}
	return status
}

func (p Program) complain(status int, line string) int {
	_, _ = fmt.Fprintln(p.Stderr, "flotilla:", line)
	return status
}

// defaultDataDir is the platform's usual place for what an app stores.
func defaultDataDir() string {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		if dir, err := os.UserConfigDir(); err == nil {
			return filepath.Join(dir, "Flotilla")
		}
	} else if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return filepath.Join(dir, "flotilla")
	} else if home, err := os.UserHomeDir(); err == nil {
		return filepath.Join(home, ".local", "share", "flotilla")
	}
	return "flotilla-data"
}
