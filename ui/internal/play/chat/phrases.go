package chat

import (
	"flotilla/game"
	"flotilla/game/table"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
)

// phrases has the message of each, which every player reads in their own language.
var phrases = map[table.Phrase]string{
	table.GoodLuck: "phrase.good-luck", table.WellPlayed: "phrase.well-played", table.YourTurn: "phrase.your-turn",
	table.Another: "phrase.another", table.OneMoment: "phrase.one-moment",
}

// fitting lists the phrases for this moment of the evening.
func (c *Chat) fitting() []table.Phrase {
	switch c.session.State().Phase {
	case game.Battle:
		return []table.Phrase{table.WellPlayed, table.YourTurn, table.OneMoment}
	case game.Over:
		return []table.Phrase{table.WellPlayed, table.Another, table.OneMoment}
	default:
		return []table.Phrase{table.GoodLuck, table.WellPlayed, table.OneMoment}
	}
}

func (c *Chat) phraseButtons() (buttons []*control.Button) {
	for i, phrase := range c.fitting() {
		button := c.phrases.At(i).Saying(phrases[phrase])
		button.Small = true
		buttons = append(buttons, button)
	}
	return buttons
}

func (c *Chat) sayPhrase(i int) {
	phrase := c.fitting()[i]
	c.session.Do(table.Say{Phrase: phrase, Text: text.T(phrases[phrase])})
	c.choosing = false
	c.lines.Reset()
}
