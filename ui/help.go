package ui

import (
	"slices"

	"fyne.io/fyne/v2"

	"flotilla/ui/board"
	"flotilla/ui/internal/control"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/text"
)

// help is the How to play screen, with a page for each game.
type help struct {
	fewKeys
	w          *window
	page       string
	pages      *choiceRow
	done, back *control.Button
}

var helpPages = []string{"classic", "salvo", "lamps", "lamps-triple", "others"}

func newHelp(w *window) *help {
	h := &help{w: w, done: w.kit.Button(control.Main, "", w.back), back: w.newBackButton(w.back)}
	h.pages = newChoiceRow(w, helpPages, func(page string) string { return text.T("help.page." + page) },
		func() string { return h.page }, func(page string) { h.page = page; w.redraw() })
	return h
}

// showHelp opens the page for the game in play, or else for the one chosen.
func (w *window) showHelp() {
	rules := w.settings.Rules
	if s := w.session; s != nil && s.match != nil {
		rules = s.state.Rules
	}
	w.help.open(presetName(rules))
}

// open shows the page for a preset, or for house rules if it is empty.
func (h *help) open(preset string) {
	switch {
	case slices.Contains(helpPages, preset):
		h.page = preset
	case preset == "salvo-blind":
		h.page = "salvo"
	default:
		h.page = "others"
	}
	h.w.visit(h)
}

func (h *help) enter()                { h.w.back() }
func (h *help) escape()               { h.w.back() }
func (h *help) key(name fyne.KeyName) { h.page = after(helpPages, h.page, arrows[name].Col) }

func (h *help) draw(s *paint.Sheet, area paint.Box) {
	body := header{title: text.T("help.title"), line: text.T("help.page." + h.page + ".line")}.draw(s, area, 0)
	body = body.Inset(max(body.W-1036, 0)/2, 0)
	body.H = min(body.H, 590)
	h.pages.draw(s, body.CutTop(38))
	body.CutTop(gap)
	keys := body.CutBottom(122)
	body.CutBottom(6)

	steps := lessons(h.page)
	for i, card := range body.Columns(len(steps), gap) {
		s.Draw(card, paint.Panel)
		card = card.Inset(16, 8)
		side := min(card.H-180, 210)
		steps[i].scene.Draw(s, board.Fit(paint.Around(card.CutTop(side).Middle(), side, side).Shifted(-9, 0), steps[i].scene.Size))
		s.Text(card.CutTop(34), text.T("help."+steps[i].id), paint.Strong)
		s.Paragraph(&card, text.T("help."+steps[i].id+".detail"), paint.Aside)
	}

	h.done.Label = text.T("help.done")
	corner := keys.CutRight(130)
	s.Put(h.done, corner.CutBottom(buttonHeight))
	keys.CutRight(gap)
	for i, column := range keys.Columns(3, 16) {
		id := "help.keys." + []string{"anywhere", "placing", "battle"}[i]
		s.Text(column.CutTop(26), text.T(id), paint.Caption)
		s.Paragraph(&column, text.T(id+".detail", "Ctrl", commandName("")), paint.Aside.Sized(13))
	}
	putBack(s, area, h.back)
}
