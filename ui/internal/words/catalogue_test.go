package words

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
	"flotilla/ui/internal/text"
)

// source returns all the code and the templates under ui, but not its tests.
func source(t *testing.T) string {
	t.Helper()
	var all strings.Builder
	root := os.DirFS("../..")
	require.NoError(t, fs.WalkDir(root, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !slices.Contains([]string{".go", ".html"}, filepath.Ext(path)) || strings.HasSuffix(path, "_test.go") || strings.Contains(path, "node_modules") {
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
	for _, part := range []string{"window", "cli", "phones"} {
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

func placeholders(wording string) []string {
	return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(wording, -1))))
}

func TestEveryMessageExistsInEveryLanguageWithTheSamePlaceholders(t *testing.T) {
	english := messages(t, "en")
	for _, language := range text.Languages() {
		own := messages(t, language.Code)
		for id, message := range own {
			if general, ours := strings.CutSuffix(id, ".ours"); ours {
				require.Contains(t, english, general)
				assert.Equal(t, placeholders(english[general].Other), placeholders(message.Other), id)
				delete(own, id)
			}
		}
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

func TestNoTwoShipsShareALetter(t *testing.T) {
	t.Cleanup(func() { text.Use("") })
	for _, language := range text.Languages() {
		text.Use(language.Code)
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
		for _, line := range strings.Fields("unfinished nearly-won never-found lost nearly-lost lost-ships won") {
			ids = append(ids, "remark."+string(level)+"."+line)
		}
	}
	for _, family := range append(Families(), []game.Preset{{Name: "house"}}) {
		for _, preset := range family {
			ids = append(ids, "game."+preset.Name, "game."+preset.Name+".about")
			if len(family) > 1 {
				ids = append(ids, "game."+preset.Name+".variant")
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
	refusals, err := os.ReadFile("../../../game/engine/refusal.go")
	require.NoError(t, err)
	for _, reason := range regexp.MustCompile(`Reason = "(.*)"`).FindAllSubmatch(refusals, -1) {
		used = append(used, "cli.refusal."+string(reason[1]))
	}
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

func TestAnOfficerHasASmallArticleWithinASentence(t *testing.T) {
	defer text.Use("en")
	for language, want := range map[string]string{"en": "X against the Admiral", "es": "X contra el Almirante", "fr": "X contre l’Amiral"} {
		text.Use(language)
		assert.Equal(t, want, text.T("match.against", "Game", "X", "Name", Officer(ai.Admiral)))
	}
	text.Use("en")
	assert.Equal(t, "The Admiral won", text.Plain(text.T("result.they-won", "Name", Officer(ai.Admiral))))
	table := []game.Player{{Level: ai.Easy}, {Level: ai.Hard}, {Name: "The Who"}}
	assert.Equal(t, "X against the Cadet, the Captain and The Who", text.T("match.against", "Game", "X", "Name", NamesAmong(table, []game.Seat{0, 1, 2})))
}

func TestOnlyANameOfOursIsTheSubjectOfAVerb(t *testing.T) {
	for code, want := range map[text.Voice]string{
		"en": "The Lieutenant missed at B9. Les Marines missed at B9.",
		"es": "El Teniente ha fallado en B9. Les Marines: su disparo a B9 cae al agua.",
		"fr": "Le Lieutenant tire à l’eau en B9. Les Marines\u00a0: son tir en B9 tombe à l’eau.",
	} {
		missed := func(name string) string { return text.Plain(code.T("shot.theirs.miss", "Name", name, "Cell", "B9")) }
		assert.Equal(t, want, missed(Voice{code}.Officer(ai.Normal))+" "+missed("Les Marines"))
	}
}

func TestAPersonsNameIsNeverAltered(t *testing.T) {
	defer text.Use("en")
	for _, language := range text.Languages() {
		text.Use(language.Code)
		officer := Officer(ai.Admiral)
		for _, typed := range []string{"The Admirals", "the Admiral", text.Plain(officer), officer} {
			said := text.T("match.against", "Game", "X", "Name", Among([]game.Player{{Name: typed}}, 0))
			assert.True(t, strings.HasSuffix(said, " "+text.Plain(typed)), said)
		}
	}
}
