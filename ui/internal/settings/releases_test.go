package settings

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
)

func TestTheSettingsOfEachReleaseOpenWhole(t *testing.T) {
	const releases = "../../../game/testdata/releases/"
	salvo, _ := game.PresetNamed("salvo")
	house := game.Classic()
	house.Size, house.Firing, house.Touch, house.Naming = 8, game.Volley, false, game.NameWhenSunk
	want := defaults()
	want.Level, want.Motion, want.Ripples, want.Rules, want.Sets = ai.Hard, "fast", false, salvo, []Set{{"Small sea", house}}
	want.Names, want.Muted, want.Language, want.Larger = [4]string{"Ana", "李雷"}, true, "es", true
	want.Volume, want.Silent, want.Learning, want.Window = 30, true, false, Size{1200, 700}
	first := load(t, releases+"0.1/data")
	require.NoError(t, first.Problem)
	assert.Equal(t, want, first.Settings)

	second := load(t, releases+"0.2/data")
	require.NoError(t, second.Problem)
	want.Confirm, want.Cover, want.Maximized, want.House = true, true, true, &house
	assert.Equal(t, want, second.Settings)
}
