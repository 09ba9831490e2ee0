// Package text is the message catalogue: every word that a player reads comes
// from assets/lang through here. It does not import Fyne, so the subcommands
// share it.
package text

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"

	"flotilla/assets"
)

// Language is one that the catalogue has.
type Language struct {
	Code string // as in the names of its files
	Name string // in itself
}

// Languages lists the languages. The first stands in for all others.
func Languages() []Language {
	return []Language{{"en", "English"}, {"es", "Español"}, {"fr", "Français"}}
}

// parts are the files that each language has.
var parts = []string{"window", "cli", "phones"}

// catalogues has the messages of each language. They are read when the first is needed.
var catalogues = map[Voice]func() *i18n.Localizer{}

func init() {
	for _, l := range Languages() {
		catalogues[Voice(l.Code)] = sync.OnceValue(func() *i18n.Localizer { return load(l.Code) })
	}
	Use("")
}

// Voice speaks the language whose code it is, as [Match] returns one. The zero value speaks
// the program's own, whichever that is at the moment.
type Voice string

// Match returns the code of the language that best suits someone who reads these,
// in order of preference. Each is a code or a whole locale, such as "fr", "es-MX"
// or "fr_FR.UTF-8".
func Match(locales ...string) string {
	var offered, wanted []language.Tag
	for _, l := range Languages() {
		offered = append(offered, language.Make(l.Code))
	}
	for _, locale := range locales {
		wanted = append(wanted, language.Make(locale))
	}
	_, best, _ := language.NewMatcher(offered).Match(wanted...)
	return Languages()[best].Code
}

// Use changes the program's own language to the one that matches a locale.
func Use(locale string) {
	code := Match(locale)
	inUse.Store(&code)
}

var inUse atomic.Pointer[string]

// InUse returns the code of the language in use.
func InUse() string { return *inUse.Load() }

func load(code string) *i18n.Localizer {
	bundle := i18n.NewBundle(language.MustParse(code))
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	for _, part := range parts {
		if _, err := bundle.LoadMessageFileFS(assets.Files, "lang/"+part+"."+code+".toml"); err != nil {
			panic(fmt.Errorf("embedded catalogue: %w", err))
		}
	}
	return i18n.NewLocalizer(bundle)
}

// T is [Voice.T] in the program's own language.
func T(id string, pairs ...string) string { return Voice("").T(id, pairs...) }

// N is [Voice.N] in the program's own language.
func N(id string, count int, pairs ...string) string { return Voice("").N(id, count, pairs...) }

// T returns a message. Its placeholders follow as pairs of name and value, and
// a value is never interpreted.
func (v Voice) T(id string, pairs ...string) string {
	return v.localize(&i18n.LocalizeConfig{MessageID: id}, pairs)
}

// N is T for a message that has plural forms, with the count as {{.Count}}.
func (v Voice) N(id string, count int, pairs ...string) string {
	return v.localize(&i18n.LocalizeConfig{MessageID: id, PluralCount: count}, append(pairs, "Count", fmt.Sprint(count)))
}

func (v Voice) localize(config *i18n.LocalizeConfig, pairs []string) string {
	values := make(map[string]string, len(pairs)/2)
	for i := 0; i+1 < len(pairs); i += 2 {
		values[pairs[i]] = pairs[i+1]
	}
	config.TemplateData = values
	catalogue := catalogues[cmp.Or(v, Voice(InUse()))]()
	// A name of the catalogue's own is singular, so a language may give it a sentence with a verb.
	if strings.HasPrefix(values["Name"], articleMark) {
		if ours, err := catalogue.Localize(&i18n.LocalizeConfig{MessageID: config.MessageID + ".ours", TemplateData: values}); err == nil {
			return lowerArticles(ours)
		}
	}
	message, _ := catalogue.Localize(config)
	if message == "" {
		return config.MessageID // a test keeps this from ever being seen
	}
	return lowerArticles(message)
}

// Tenths writes a number with one decimal.
func Tenths(number float64) string {
	// Adding 0 turns a rounded -0 into 0.
	return strings.Replace(strconv.FormatFloat(math.Round(number*10)/10+0, 'f', 1, 64), ".", T("number.point"), 1)
}

// Percent writes a share from 0 to 1.
func Percent(share float64) string { return T("number.percent", "Number", Whole(share)) }

// Whole is the number of a Percent. Only what is impossible or certain reads as 0 or 100.
func Whole(share float64) string {
	const rounding = 1e-9
	number := strconv.Itoa(int(math.Round(100 * share)))
	switch {
	case number == "0" && share > rounding:
		number = "<1"
	case number == "100" && share < 1-rounding:
		number = ">99"
	}
	return number
}
