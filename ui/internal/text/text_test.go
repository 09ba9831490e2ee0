package text

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestALocaleChoosesItsLanguageAndAnUnknownOneEnglish(t *testing.T) {
	t.Cleanup(func() { Use("") })
	for locale, want := range map[string]string{
		"es": "Ajustes", "es-MX": "Ajustes", "fr_FR.UTF-8": "Réglages", "FR": "Réglages",
		"de": "Settings", "est": "Settings", "C": "Settings", "": "Settings", "../fr": "Settings",
	} {
		Use(locale)
		assert.Equal(t, want, T("settings.title"), locale)
	}
}

func TestPluralsAndNumbersFollowTheLanguage(t *testing.T) {
	t.Cleanup(func() { Use("") })
	for code, want := range map[string]string{
		"en": "0 shots|1 shot|2 shots|2.5|0.0|18%|<1%|>99%",
		"es": "0 disparos|1 disparo|2 disparos|2,5|0,0|18 %|<1 %|>99 %",
		"fr": "0 tir|1 tir|2 tirs|2,5|0,0|18 %|<1 %|>99 %",
	} {
		Use(code)
		got := []string{
			N("matches.shots", 0), N("matches.shots", 1), N("matches.shots", 2),
			Tenths(2.46), Tenths(-0.01), Percent(0.1827), Percent(0.001), Percent(0.999),
		}
		assert.Equal(t, want, strings.ReplaceAll(strings.Join(got, "|"), "\u00a0", " "))
	}
}

func TestAPlayersTextStaysText(t *testing.T) {
	const name = "<b>**{{.Name}}**</b> 李雷"
	assert.Equal(t, name+" won", T("result.they-won", "Name", name))
}

func TestTheFirstLanguageThatTheCatalogueHasIsMatched(t *testing.T) {
	for want, locales := range map[string][]string{"es": {"de-DE", "es-ES", "en"}, "en": {"en-GB", "fr"}, "fr": {"C", "fr-CA", "es"}} {
		assert.Equal(t, want, Match(locales...), locales)
	}
	assert.Equal(t, "en", Match())
}

func TestAVoiceKeepsItsLanguageAndLeavesTheProgramsAlone(t *testing.T) {
	t.Cleanup(func() { Use("") })
	Use("es")
	assert.Equal(t, "Réglages", Voice("fr").T("settings.title"))
	assert.Equal(t, "Ajustes", T("settings.title"))
}
