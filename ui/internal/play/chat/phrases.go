package chat

import (
	"flotilla/game/table"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/words"
)

func (c *Chat) phraseButtons() (buttons []*control.Button) {
	for i, phrase := range words.Phrases(c.session.State().Phase) {
		button := c.phrases.At(i)
		button.Label, button.Small = words.Voice{}.Phrase(phrase), true
		buttons = append(buttons, button)
	}
	return buttons
}

func (c *Chat) sayPhrase(i int) {
	phrase := words.Phrases(c.session.State().Phase)[i]
	c.session.Do(table.Say{Phrase: phrase, Text: words.Voice{}.Phrase(phrase)})
	c.choosing = false
	c.lines.Reset()
}
