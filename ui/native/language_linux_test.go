package native

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheLanguageIsTheFirstDisplayLanguageThatTheCatalogueHas(t *testing.T) {
	for name, c := range map[string]struct{ lang, list, want string }{
		"one language":       {"fr_CA.UTF-8", "", "fr"},
		"a second choice":    {"ca_ES.UTF-8", "ca:es_ES:en", "es"},
		"English before all": {"fr_FR.UTF-8", "en_GB:fr", "en"},
		"none of ours":       {"de_DE.UTF-8", "de:fry", "en"},
		"no locale":          {"C", "", "en"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Setenv("LC_ALL", "")
			t.Setenv("LC_MESSAGES", "")
			t.Setenv("LC_TIME", "es_MX.UTF-8") // a regional format decides nothing
			t.Setenv("LANG", c.lang)
			t.Setenv("LANGUAGE", c.list)
			assert.Equal(t, c.want, Language())
		})
	}
}
