package chat

import (
	"flotilla/game"
	"flotilla/game/lan"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
)

// phrases has the message of each, which every player reads in their own language.
var phrases = map[lan.Phrase]string{
	lan.GoodLuck: "phrase.good-luck", lan.WellPlayed: "phrase.well-played", lan.YourTurn: "phrase.your-turn",
	lan.Another: "phrase.another", lan.OneMoment: "phrase.one-moment",
}

// fitting lists the phrases for this moment of the evening.
func (c *Chat) fitting() []lan.Phrase {
	switch c.session.State().Phase {
	case game.Battle:
		return []lan.Phrase{lan.WellPlayed, lan.YourTurn, lan.OneMoment}
	case game.Over:
		return []lan.Phrase{lan.WellPlayed, lan.Another, lan.OneMoment}
	default:
		return []lan.Phrase{lan.GoodLuck, lan.WellPlayed, lan.OneMoment}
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
	c.session.SayPhrase(phrase, text.T(phrases[phrase]))
	c.choosing = false
	c.lines.Reset()
}
