package ui

import (
	"slices"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/ui/internal/control"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/text"
)

func (h *home) draw(s *paint.Sheet, area paint.Box) {
	area = paint.Around(area.Middle(), min(area.W, 1160), min(area.H, 700))
	area = area.Inset(min(area.W-900, 48), min(area.H-600, 56)/2)
	left := area.CutLeft(min(area.W*0.37, 380))
	area.CutLeft(min(area.W*0.06, 48))

	s.Text(left.CutTop(80).Shifted(0, 6), text.T("app.name"), paint.Title.Sized(58))
	s.Text(left.CutTop(30), text.T("home.motto"), paint.Aside.Sized(18))
	left.CutTop(18)
	h.saves.draw(s, left.CutTop(h.saves.height()))
	links := left.CutTop(36).Inset(-10, 0)
	if side := min(left.W, left.H-16); side > 130 {
		drawRadar(s, paint.Around(left.Middle(), side, side).Shifted(0, 8))
	}

	h.drawNewMatch(s, area)
	h.matches.Label, h.help.Label, h.settings.Label = text.T("matches.title"), text.T("help.title"), text.T("settings.title")
	putLinks(s, links, h.matches, h.help, h.settings)
}

// putLinks sets links side by side, closer and smaller if the row is short.
func putLinks(s *paint.Sheet, row paint.Box, links ...*control.Button) {
	var needed float32
	for _, link := range links {
		needed += link.WidthOn(s)
	}
	share := min(row.W/needed, 1)
	for _, link := range links {
		s.Put(link, row.CutLeft(link.WidthOn(s)*share))
	}
}

func (h *home) drawNewMatch(s *paint.Sheet, area paint.Box) {
	play := area.CutBottom(52)
	area.CutBottom(14)
	levels := area.CutBottom(44)
	caption := area.CutBottom(38)
	caption.CutTop(14)

	s.Text(area.CutTop(24), text.T("home.who"), paint.Caption)
	h.whos.draw(s, area.CutTop(66))
	area.CutTop(12)
	s.Text(area.CutTop(24), text.T("home.game"), paint.Caption)
	var cards []paint.Box
	for height := (area.H - 20) / 3; len(cards) < 6; area.CutTop(10) {
		cards = append(cards, area.CutTop(height).Columns(2, 10)...)
	}
	for i, family := range families {
		h.drawCard(s, cards[i], i, family)
	}
	h.house.Chosen, h.house.Face = h.preset() == "", cardFace("game.house")
	s.Put(h.house, cards[len(families)])
	if h.house.Chosen {
		drawFleetBars(s, cards[len(families)], h.w.settings.Rules)
	}

	if h.who == theComputer {
		caption.CutLeft(s.Text(caption, text.T("home.level"), paint.Caption) + 12)
		about := text.T("level." + string(h.w.settings.Level) + ".about")
		if h.w.settings.Level == ai.Admiral && h.w.settings.Learning {
			about = text.T("level.admiral.learning")
		}
		s.Text(caption, about, paint.Aside.Sized(13).Right())
		h.levels.draw(s, levels)
	} else {
		levels.CutTop(4)
		s.Paragraph(&levels, text.T("who."+string(h.who)+".detail"), paint.Aside)
	}
	h.play.Label, h.play.Style = text.T("home.play"), control.Main
	if _, continues := h.saves.last(); continues {
		h.play.Style = control.Plain
	}
	s.Put(h.play, play)
}

// drawCard draws a game. Once it is chosen, it offers its variants.
func (h *home) drawCard(s *paint.Sheet, box paint.Box, i int, family []string) {
	card, name := h.cards[i], family[0]
	if card.Chosen = slices.Contains(family, h.preset()); card.Chosen {
		name = h.preset()
	}
	card.Face = cardFace("game." + name)
	s.Put(card, box)
	if card.Chosen && len(family) > 1 {
		strip := box.Inset(12, 8)
		h.variants[i].draw(s, strip.CutBottom(min(box.H-66, 32)))
		return
	}
	rules, _ := game.PresetNamed(name)
	drawFleetBars(s, box, rules)
}

// drawFleetBars shows a fleet's lengths along the bottom of a card.
func drawFleetBars(s *paint.Sheet, card paint.Box, rules game.Rules) {
	bars, cells := paint.Box{X: card.X + 16, Y: card.Y + (54+card.H)/2 - 5, W: card.W - 32, H: 8}, 0
	for _, ship := range rules.Ships {
		cells += ship.Length
	}
	pitch := min((bars.W-5*float32(len(rules.Ships)))/float32(cells), 9)
	for _, ship := range rules.Ships {
		s.Draw(bars.CutLeft(pitch*float32(ship.Length)), paint.Shape{Fill: paint.Steel, Radius: paint.Round})
		bars.CutLeft(5)
	}
}

// drawRadar is Home's picture: a few ships under a range finder.
func drawRadar(s *paint.Sheet, box paint.Box) {
	for _, scale := range []float32{0.3, 0.63, 0.96} {
		s.Ring(box.Scaled(scale), paint.PanelEdge, 1)
	}
	middle := box.Middle()
	s.Rule(paint.Box{X: box.X, Y: middle.Y, W: box.W}, paint.PanelEdge)
	s.Rule(paint.Box{X: middle.X, Y: box.Y, H: box.H}, paint.PanelEdge)
	for _, thing := range []struct {
		art                 paint.Art
		x, y, w, h, degrees float32
	}{
		{"ships/carrier", 0.01, 0, 0.8, 0.16, -17},
		{"ships/patrol", 0.16, -0.29, 0.27, 0.135, -17},
		{"ships/submarine", -0.15, 0.29, 0.39, 0.13, -17},
		{"marks/hit", 0.01, 0, 0.16, 0.16, 0},
		{"marks/miss", -0.25, -0.26, 0.16, 0.16, 0},
		{"marks/miss", 0.28, 0.24, 0.16, 0.16, 0},
	} {
		s.Turned(paint.Around(middle.AddXY(thing.x*box.W, thing.y*box.H), thing.w*box.W, thing.h*box.H), thing.art, 1, thing.degrees)
	}
}
