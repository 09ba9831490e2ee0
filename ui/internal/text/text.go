// Package text is the message catalogue: every word that a player reads comes
// from assets/lang through here. It does not import Fyne, so the subcommands
// share it.
package text

import (
	"fmt"
	"sync"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"

	"flotilla/assets"
)

var localizer = sync.OnceValue(func() *i18n.Localizer {
	bundle := i18n.NewBundle(language.English)
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	for _, part := range []string{"window", "cli"} {
		if _, err := bundle.LoadMessageFileFS(assets.Files, "lang/"+part+".en.toml"); err != nil {
			panic(fmt.Errorf("embedded catalogue: %w", err))
		}
	}
	return i18n.NewLocalizer(bundle)
})

// T returns a message. Its placeholders follow as pairs of name and value, and
// a value is never interpreted.
func T(id string, pairs ...string) string {
	return localize(&i18n.LocalizeConfig{MessageID: id}, pairs)
}

// N is T for a message that has plural forms, with the count as {{.Count}}.
func N(id string, count int, pairs ...string) string {
	return localize(&i18n.LocalizeConfig{MessageID: id, PluralCount: count}, append(pairs, "Count", fmt.Sprint(count)))
}

func localize(config *i18n.LocalizeConfig, pairs []string) string {
	values := make(map[string]string, len(pairs)/2)
	for i := 0; i+1 < len(pairs); i += 2 {
		values[pairs[i]] = pairs[i+1]
	}
	config.TemplateData = values
	message, _ := localizer().Localize(config)
	if message == "" {
		return config.MessageID // a test keeps this from ever being seen
	}
	return message
}
