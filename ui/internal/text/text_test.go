package text

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/assets"
	"flotilla/game"
	"flotilla/game/ai"
)

// source returns all the code under ui but its tests.
func source(t *testing.T) string {
	t.Helper()
	var all strings.Builder
	root := os.DirFS("../..")
	require.NoError(t, fs.WalkDir(root, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		data, err := fs.ReadFile(root, path)
		all.Write(data)
		return err
	}))
	return all.String()
}

// messages reads a language's files: each id, with its text or its plural forms.
func messages(t *testing.T, code string) map[string]*i18n.Message {
	t.Helper()
	all := map[string]*i18n.Message{}
	for _, part := range parts {
		path := "lang/" + part + "." + code + ".toml"
		data, err := assets.Files.ReadFile(path)
		require.NoError(t, err)
		file, err := i18n.ParseMessageFileBytes(data, path, map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
		require.NoError(t, err)
		for _, message := range file.Messages {
			all[message.ID] = message
		}
	}
	return all
}

var placeholder = regexp.MustCompile(`\{\{.*?\}\}`)

func placeholders(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(text, -1))))
}

func TestEveryMessageExistsInEveryLanguageWithTheSamePlaceholders(t *testing.T) {
	english := messages(t, "en")
	for _, language := range Languages() {
		own := messages(t, language.Code)
		require.ElementsMatch(t, slices.Collect(maps.Keys(english)), slices.Collect(maps.Keys(own)), language.Name)
		for id, original := range english {
			name := language.Name + ": " + id
			assert.NotEmpty(t, own[id].Other, name)
			assert.Equal(t, placeholders(original.Other), placeholders(own[id].Other), name)
			assert.Equal(t, original.One == "", own[id].One == "", name)
			// A singular may spell its count out.
			assert.Equal(t, placeholders(original.One+"{{.Count}}"), placeholders(own[id].One+"{{.Count}}"), name)
		}
	}
}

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

func TestNoTwoShipsShareALetter(t *testing.T) {
	t.Cleanup(func() { Use("") })
	for _, language := range Languages() {
		Use(language.Code)
		letters := map[string]bool{}
		for _, kind := range game.Kinds() {
			letters[Ship(kind, Letter)] = true
		}
		assert.Len(t, letters, len(game.Kinds()), language.Name)
	}
}

// builtIDs lists the messages that the code reaches without spelling their ids:
// those of each ship, level and game.
func builtIDs() (ids []string) {
	for _, kind := range game.Kinds() {
		for _, form := range []Form{Name, The, Your, Their, Letter} {
			ids = append(ids, "ship."+string(kind)+"."+string(form))
		}
	}
	for _, level := range ai.Levels() {
		for _, form := range []string{"", ".about", ".rank", ".officer", ".ocean"} {
			ids = append(ids, "level."+string(level)+form)
		}
	}
	for _, family := range append(Families(), []string{"house"}) {
		for _, preset := range family {
			ids = append(ids, "game."+preset, "game."+preset+".about")
			if len(family) > 1 {
				ids = append(ids, "game."+preset+".variant")
			}
		}
	}
	return ids
}

func TestTheCodeAndTheCatalogueAgree(t *testing.T) {
	catalogue, code := messages(t, "en"), source(t)
	sections := map[string]bool{}
	for id := range catalogue {
		section, _, _ := strings.Cut(id, ".")
		sections[section] = true
	}
	used := builtIDs()
	for _, literal := range regexp.MustCompile(`"(([a-z]+)\.[a-z.-]*[a-z])"`).FindAllStringSubmatch(code, -1) {
		if sections[literal[2]] && !slices.Contains([]string{".json", ".png", ".go"}, filepath.Ext(literal[1])) {
			used = append(used, literal[1])
		}
	}
	for _, call := range regexp.MustCompile(`\b(?:T|N|Later|Because|Saying)\("([a-z.-]+)"[,)]`).FindAllStringSubmatch(code, -1) {
		used = append(used, call[1])
	}
	for _, id := range used {
		assert.True(t, catalogue[id] != nil, "there is no message %s", id)
	}
	for id := range catalogue {
		assert.True(t, slices.Contains(used, id), "nothing uses %s", id)
	}
}

func TestAPlayersTextStaysText(t *testing.T) {
	const name = "<b>**{{.Name}}**</b> 李雷"
	assert.Equal(t, name+" won", T("result.they-won", "Name", name))
}

func TestAnOfficerHasASmallArticleWithinASentence(t *testing.T) {
	defer Use("en")
	for language, want := range map[string]string{"en": "X against the Admiral", "es": "X contra el Almirante", "fr": "X contre l’Amiral"} {
		Use(language)
		assert.Equal(t, want, T("match.against", "Game", "X", "Name", Officer(ai.Admiral)))
	}
	Use("en")
	assert.Equal(t, "The Admiral won", T("result.they-won", "Name", Officer(ai.Admiral)))
	assert.Equal(t, "X against The Who", T("match.against", "Game", "X", "Name", "The Who"))
}
