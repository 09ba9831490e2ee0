package cli

import (
	"cmp"
	"errors"
	"flag"
	"strconv"
	"strings"
	"time"

	"flotilla/game"
	"flotilla/ui/internal/text"
)

// flagSet is the flags of one command. A flag's usage is a value that it takes, as
// an example. Package flag only holds them, since its own errors are in English.
type flagSet struct {
	*flag.FlagSet
	example       string // a whole call of the command
	lang, dataDir string
}

// newFlags returns a set with the flags that every command takes, so that a script
// may always pass them.
func newFlags(command, example string) *flagSet {
	f := &flagSet{FlagSet: flag.NewFlagSet(command, flag.ContinueOnError), example: command + " " + example}
	f.StringVar(&f.lang, "lang", "", "fr")
	f.StringVar(&f.dataDir, "data-dir", "", "saves")
	return f
}

func (f *flagSet) dataFolder() string { return cmp.Or(f.dataDir, defaultDataDir()) }

// flagError is a flag that is unknown, has no value, or has one that it does not take.
type flagError struct {
	typed string     // as far as its "="
	flag  *flag.Flag // nil if it is unknown
	value *string
}

func (e flagError) Error() string { return "wrong flag " + e.typed }

// parse takes flags on either side of the other arguments, and returns those. It
// reads on past the first error, so that --lang counts wherever it stands.
func (f *flagSet) parse(args []string) (rest []string, err error) {
	for len(args) > 0 {
		var wrong error
		switch arg := args[0]; {
		case arg == "--":
			rest, args = append(rest, args[1:]...), nil
		case !isFlag(arg):
			rest, args = append(rest, arg), args[1:]
		default:
			args, wrong = f.parseOne(args)
		}
		err = cmp.Or(err, wrong)
	}
	if f.lang != "" {
		text.Use(f.lang)
	}
	return rest, err
}

func isFlag(arg string) bool { return len(arg) > 1 && arg[0] == '-' }

func nameOf(typed string) string { return strings.TrimPrefix(strings.TrimPrefix(typed, "-"), "-") }

// parseOne sets the flag that the arguments begin with, and returns those after it.
func (f *flagSet) parseOne(args []string) (after []string, err error) {
	typed, value, hasValue := strings.Cut(args[0], "=")
	name, after := nameOf(typed), args[1:]
	known := f.Lookup(name)
	switch {
	case name == "help" || name == "h":
		return after, flag.ErrHelp
	case known == nil:
		return after, flagError{typed: typed}
	case hasValue:
	case isSwitch(known):
		value = "true"
	case len(after) == 0:
		return after, flagError{typed: typed, flag: known}
	default:
		value, after = after[0], after[1:]
	}
	if err := f.Set(name, value); err != nil {
		return after, flagError{typed, known, &value}
	}
	return after, nil
}

func isSwitch(f *flag.Flag) bool {
	_, isBool := f.Value.(flag.Getter).Get().(bool)
	return isBool
}

// exampleOf shows a flag in use.
func (f *flagSet) exampleOf(name string) string {
	return strings.TrimSpace("--" + name + " " + f.Lookup(name).Usage)
}

// explain words a [flagError].
func (f *flagSet) explain(err error) string {
	wrong, _ := errors.AsType[flagError](err)
	if wrong.flag == nil {
		return text.T("cli.flag.unknown", "Flag", game.CleanText(wrong.typed, quoted), "Command", f.Name(), "Example", f.example)
	}
	name, example := "--"+wrong.flag.Name, f.exampleOf(wrong.flag.Name)
	if wrong.value == nil {
		return text.T("cli.flag.no-value", "Flag", name, "Example", example)
	}
	word := game.CleanText(*wrong.value, quoted)
	switch wrong.flag.Value.(flag.Getter).Get().(type) {
	case bool:
		return text.T("cli.flag.switch", "Flag", name, "Word", word, "Example", example)
	case time.Duration:
		if _, err := time.ParseDuration(word + "s"); err == nil && isNumber(word) {
			example = name + " " + word + "s"
		}
		return text.T("cli.flag.duration", "Flag", name, "Word", word, "Example", example)
	}
	return text.T("cli.flag.number", "Flag", name, "Word", word, "Example", example)
}

func isNumber(word string) bool {
	number, err := strconv.ParseFloat(word, 64)
	return err == nil && number > 0
}
