package home

import (
	"cmp"
	"slices"

	"flotilla/game"
	"flotilla/game/store"
	"flotilla/ui/internal/play/badge"
	"flotilla/ui/internal/play/sea"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/words"
)

const (
	tallest      = 720
	leftShare    = 0.37
	cardsAbreast = 2
	// savesShare is the most of the left column that unfinished matches keep from the picture.
	savesShare = 0.7
)

// Draw implements [shell.Screen].
func (h *Screen) Draw(s *paint.Sheet, area paint.Box) {
	area = form.Centred(area, form.WidePage+2*form.Margin).Inset(form.Margin, 0)
	area.CutTop(form.Margin)
	area.CutBottom(form.Wide)
	area.H = min(area.H, tallest)
	left := area.CutLeft(area.W * leftShare)
	area.CutLeft(form.Margin)

	links := left.CutBottom(form.LowRow).Inset(-control.Padding, 0)
	title := left.CutTop(paint.Hero.Size + form.Gap)
	s.Text(title.CutLeft(s.Width(text.T("app.name"), paint.Hero)+form.Gap), text.T("app.name"), paint.Hero)
	s.Paragraph(&left, text.T("home.motto"), paint.Body.In(paint.Quiet))
	h.drawPerson(s, title, &left)
	left.CutTop(form.Wide)
	last, continues := h.continues()
	hunt := form.PanelHeight(s, left.W, h.drawHunt) + form.Gap
	drawPicture(s, &left, left.H-hunt-form.Pad-min(h.saves.height(s, left.W), left.H*savesShare))
	form.Panel(s, &left, h.drawHunt)
	left.CutTop(form.Gap)
	h.saves.draw(s, &left, func(name string) bool { return continues && name == last.Name })

	h.drawNewMatch(s, area)
	all := []*control.Button{h.matches.Saying("matches.title"), h.help.Saying("help.title"), h.preferences.Saying("settings.title")}
	form.Links(s, links, all...)
}

// drawPerson shows who is playing, at the right of a row, or with no room there at the top of a box.
func (h *Screen) drawPerson(s *paint.Sheet, row paint.Box, below *paint.Box) {
	people := h.saves.store.People()
	me := slices.IndexFunc(people, func(p store.Person) bool { return p.Key() == h.saves.store.Me().Key() })
	name := words.Persons(people)[me]
	const around = form.LowRow + form.Gap + form.Sign + 2*form.Tight
	h.person.Spoken, h.person.About = text.Later("people.title"), name
	h.person.Face = func(s *paint.Sheet, box paint.Box) {
		box = box.Inset(form.Tight, form.Tight)
		s.Picture(paint.Around(box.CutRight(form.Sign).Middle(), form.Sign, form.Sign), "marks/down", 1)
		badge.DrawPerson(s, &box, people, me)
		s.Text(box.Shifted(-form.Tiny, 0), name, paint.Strong)
	}
	width := around + s.Width(name, paint.Strong)
	if width > row.W {
		below.CutTop(form.Tight)
		row = below.CutTop(form.Row)
		width = row.W
	}
	s.Put(h.person, paint.Around(row.CutRight(width).Middle(), width, form.Row))
}

func (h *Screen) drawNewMatch(s *paint.Sheet, area paint.Box) {
	play := form.Bottom(&area, form.TallRow)
	levels := form.Bottom(&area, h.levelsHeight(s, area.W))

	form.Caption(s, &area, text.T("home.who"))
	h.drawOpponents(s, &area)
	area.CutTop(form.Gap)
	form.Caption(s, &area, text.T("home.game"))
	h.drawGames(s, area)

	h.drawLevels(s, &levels, h.who)
	h.play.Style = control.Main
	if _, continues := h.continues(); continues {
		h.play.Style = control.Plain
	}
	s.Put(h.play.Saying("home.play"), play)
}

// cardWords is a name, and under it what sets it apart.
func cardWords(name, about string) form.Content {
	return func(s *paint.Sheet, box *paint.Box) {
		s.Paragraph(box, name, paint.Strong)
		s.Paragraph(box, about, paint.Aside)
	}
}

func cardInside(card paint.Box) paint.Box { return card.Inset(form.Pad, form.Tight) }

func cardHeight(s *paint.Sheet, width float32, content form.Content) float32 {
	return s.Measure(width-2*form.Pad, content) + 2*form.Tight
}

func (h *Screen) drawOpponents(s *paint.Sheet, area *paint.Box) {
	var height float32
	for i, column := range area.Columns(len(opponents), form.Tight) {
		content := cardWords(text.T(opponents[i].name), text.T(opponents[i].about))
		height = max(height, cardHeight(s, column.W, content))
		h.whos.Buttons[i].Face = func(s *paint.Sheet, box paint.Box) { content(s, new(cardInside(box))) }
	}
	h.whos.Draw(s, area.CutTop(height))
}

// shown returns the preset that a card stands for: the chosen one, or else its first.
func (h *Screen) shown(c card) string {
	if slices.Contains(c.family, h.preset()) {
		return h.preset()
	}
	return c.family[0]
}

// drawGames has a card for each family and one for house rules, in as many rows as
// that takes.
func (h *Screen) drawGames(s *paint.Sheet, box paint.Box) {
	cards := append(slices.Clone(h.cards), card{family: []string{""}, button: h.house})
	rows := (len(cards) + cardsAbreast - 1) / cardsAbreast
	height := (box.H - form.Tight*float32(rows-1)) / float32(rows)
	width := box.Columns(cardsAbreast, form.Tight)[0].W
	for _, c := range cards {
		height = max(height, cardHeight(s, width, h.gameWords(h.shown(c)))+c.stripHeight(s, width))
	}
	chosen := slices.IndexFunc(cards, func(c card) bool { return h.shown(c) == h.preset() })
	if now := (revealed{chosen, box.H}); now != h.revealed {
		h.revealed = now
		top := float32(chosen/cardsAbreast) * (height + form.Tight)
		h.games.Reveal(top, top+height)
	}
	h.games.Rows(s, box, rows, height+form.Tight, form.Tight, func(s *paint.Sheet, row paint.Box, r int) {
		for column, place := range row.Columns(cardsAbreast, form.Tight) {
			if i := r*cardsAbreast + column; i < len(cards) {
				h.drawCard(s, place, cards[i], i == chosen)
			}
		}
	})
}

// gameWords is a preset's card, or with no name that of the house rules.
func (h *Screen) gameWords(preset string) form.Content {
	sets := h.settings.Sets
	if preset != "" || len(sets) == 0 {
		return cardWords(words.PresetName(preset), words.AboutGame(preset))
	}
	name := cmp.Or(h.settings.SetOf(h.settings.Rules), game.CleanName(sets[0].Name))
	if len(sets) > 1 {
		name = text.N("home.sets", len(sets)-1, "Name", name)
	}
	return cardWords(words.PresetName(""), name)
}

// stripHeight is the room at the bottom of a card, for its fleet or its variants.
func (c card) stripHeight(s *paint.Sheet, width float32) float32 {
	if len(c.family) > 1 && c.variants.Width(s) > width-2*form.Tight {
		return 2*s.Line(paint.Small) + form.Tiny
	}
	return form.ListRow
}

// drawCard draws a game. Once it is chosen, it offers its variants.
func (h *Screen) drawCard(s *paint.Sheet, box paint.Box, c card, chosen bool) {
	name := h.shown(c)
	content := h.gameWords(name)
	c.button.Chosen, c.button.Face = chosen, func(s *paint.Sheet, box paint.Box) { content(s, new(cardInside(box))) }
	s.Put(c.button, box)
	inside := cardInside(box)
	strip := inside.CutBottom(c.stripHeight(s, box.W))
	rules, _ := game.PresetNamed(name)
	switch {
	case chosen && len(c.family) > 1:
		c.variants.Draw(s, strip.Inset(-form.Tight, 0))
	case chosen:
		sea.Fleet(s, strip, h.settings.Rules.Ships)
	default:
		sea.Fleet(s, strip, rules.Ships)
	}
}
