package cli

import (
	"strconv"
	"strings"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/ui/internal/text"
)

// The help and the errors take their lists from here, so that a new preset or
// level needs no change to a message.

// What is played unless a flag says otherwise.
const (
	defaultPreset      = "classic"
	defaultEngineLevel = ai.Admiral
)

// The addresses that messages give as examples.
const joinExample, listenExample = "192.168.1.20", ":47474"

var motions = []string{"full", "fast", "off"}

func presetNames() (names []string) {
	for _, preset := range game.Presets() {
		names = append(names, preset.Name)
	}
	return names
}

func languageCodes() (codes []string) {
	for _, language := range text.Languages() {
		codes = append(codes, language.Code)
	}
	return codes
}

func seatCounts() (counts []string) {
	for n := game.MinSeats; n <= game.MaxSeats; n++ {
		counts = append(counts, strconv.Itoa(n))
	}
	return counts
}

func join[T ~string](choices []T, separator string) string {
	words := make([]string, len(choices))
	for i, choice := range choices {
		words[i] = string(choice)
	}
	return strings.Join(words, separator)
}

func levelList() string { return join(ai.Levels(), ", ") }

func badChoice[T ~string](flag, word string, choices ...T) string {
	return text.T("cli.bad-choice", "Flag", flag, "Choices", join(choices, ", "), "Word", word)
}
