package words

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"flotilla/game/lan"
	"flotilla/game/table"
)

// wordings returns every text of a language by its id. A plural's forms are two.
func wordings(t *testing.T, code string) map[string]string {
	t.Helper()
	all := map[string]string{}
	for id, message := range messages(t, code) {
		if message.One == "" {
			all[id] = message.Other
			continue
		}
		all[id+" (one)"] = message.One
		all[id+" (other)"] = message.Other
	}
	return all
}

// wholeWords matches any of some words. The \b of package regexp knows no accents.
func wholeWords(words string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)(?:^|\PL)(?:` + words + `)(?:\PL|$)`)
}

func TestEachLanguageKeepsToItsOwnTerms(t *testing.T) {
	for _, c := range []struct{ code, words, why string }{
		{"en", `put away|there are \S+ seats|answers are pegs|connection was closed`, "these are the code's words"},
		{"en", `coach(ed)?|assisted`, "the one term is help"},
		{"fr", `conseiller`, "the one term is aide"},
		{"es", `salvas?|fichas?|tableros?`, "the rule book has Salvo, clavija and cuadrícula"},
		{"es", `entrenador|mapa|disparadas?`, "these are English, word for word"},
		{"es", `\pL+[áé]is|os|vosotr[oa]s|vuestr[oa]s?|usted(es)?`, "the player is tú"},
		{"es", `(dispar|mir|cambi|coloc|jug|puls|esper|empez|apunt)ad|(hac|pon|escond|volv)ed|(eleg|hund|escrib)id`, "the player is tú"},
		{"fr", `carte|en long ou en large`, "these mislead"},
		{"fr", `tu|te|toi|ton|ta|tes`, "the player is vous"},
	} {
		unwanted := wholeWords(c.words)
		for id, wording := range wordings(t, c.code) {
			assert.NotRegexp(t, unwanted, wording, "%s: %s: %s", c.code, id, c.why)
		}
	}
}

// A name may be plural, and may begin with an article or a vowel. So it is the subject
// of no verb, and follows no word that would merge with it, as de does with le.
func TestASentenceHoldsForAnyName(t *testing.T) {
	named := regexp.MustCompile(`(?:(\pL+) )?\{\{\.(Name|Names|Target|Who|Match|First|Second)\}\}(?: (\pL+))?`)
	for code, neighbours := range map[string][]string{
		"es": {"y", "con", "contra", "sin", "para", "soy"},
		"fr": {"et", "avec", "contre", "sans", "pour", "chez", "suis", "attend", "défier", "visent"},
	} {
		for id, wording := range wordings(t, code) {
			if strings.HasSuffix(id, ".ours") { // it is said only of an officer
				continue
			}
			for _, found := range named.FindAllStringSubmatch(wording, -1) {
				beside := []string{found[1], found[3]}
				if several := found[2] == "Names" && (strings.HasSuffix(id, "(other)") || id == "result.shared"); several {
					beside = beside[:1] // its verb is plural whatever the names are
				}
				for _, word := range beside {
					assert.True(t, word == "" || slices.Contains(neighbours, strings.ToLower(word)), "%s: %s has %q", code, id, found[0])
				}
			}
		}
	}
}

func TestFrenchPunctuationStaysOnItsWordsLine(t *testing.T) {
	for id, wording := range wordings(t, "fr") {
		assert.NotRegexp(t, ` [:;!?%»]|« |[\pL}][:;!?»]( |$)`, wording, id)
	}
}

func TestSpanishOpensItsQuestionsAndCries(t *testing.T) {
	for id, wording := range wordings(t, "es") {
		assert.Equal(t, strings.Count(wording, "?"), strings.Count(wording, "¿"), id)
		assert.Equal(t, strings.Count(wording, "!"), strings.Count(wording, "¡"), id)
	}
}

func TestALateGuestIsNewsAndNoError(t *testing.T) {
	assert.Equal(t, "Someone tried to join, but could not: the table is full.", Note(fmt.Errorf("hello: %w", table.ErrFull)))
	assert.Equal(t, "Another computer was sent away: a message made no sense.", Note(lan.ErrGarbage))
}
