package words

import (
	"flotilla/game"
	"flotilla/game/table"
)

// phrases has the message of each, which every player reads in their own language.
var phrases = map[table.Phrase]string{
	table.GoodLuck: "phrase.good-luck", table.WellPlayed: "phrase.well-played", table.YourTurn: "phrase.your-turn",
	table.Another: "phrase.another", table.OneMoment: "phrase.one-moment",
}

// Phrases lists those for a moment of the evening.
func Phrases(phase game.Phase) []table.Phrase {
	switch phase {
	case game.Battle:
		return []table.Phrase{table.WellPlayed, table.YourTurn, table.OneMoment}
	case game.Over:
		return []table.Phrase{table.WellPlayed, table.Another, table.OneMoment}
	default:
		return []table.Phrase{table.GoodLuck, table.WellPlayed, table.OneMoment}
	}
}

// Phrase words one, or returns "" if it is not known.
func (v Voice) Phrase(phrase table.Phrase) string {
	if id, known := phrases[phrase]; known {
		return v.T(id)
	}
	return ""
}
