package ui

import (
	"slices"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/match"
	"flotilla/ui/internal/control"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/text"
)

// home chooses a match: one to continue, or a new one.
type home struct {
	fewKeys
	w                    *window
	saves                *saveList
	levels               []*control.Button // one for each of ai.Levels
	play, help, settings *control.Button
}

func newHome(w *window) *home {
	h := &home{w: w, saves: newSaveList(w)}
	for _, level := range ai.Levels() {
		button := w.kit.Button(control.Choice, "", func() { h.choose(level) })
		button.Face = func(s *paint.Sheet, box paint.Box) {
			box = box.Inset(16, 12)
			s.Text(box.CutTop(26), text.Level(level), paint.Strong)
			s.Paragraph(&box, text.T("level."+string(level)+".about"), paint.Aside.Sized(13))
		}
		h.levels = append(h.levels, button)
	}
	h.play = w.kit.Button(control.Main, "", h.startMatch)
	h.help = w.kit.Button(control.Link, "", func() { w.show(w.help) })
	h.settings = w.kit.Button(control.Link, "", func() { w.show(w.choices) })
	return h
}

func (h *home) reload() { h.saves.reload() }

func (h *home) choose(level game.Level) {
	h.w.settings.Level = level
	h.w.saveSettings()
}

func (h *home) startMatch() {
	h.w.startMatch(match.Table{
		Rules:   game.Classic(),
		Players: []game.Player{{}, {Level: h.w.settings.Level}},
		First:   game.NoSeat,
	})
}

func (h *home) enter() {
	if last, ok := h.saves.last(); ok {
		h.w.resumeMatch(last.Name)
	} else {
		h.startMatch()
	}
}

func (h *home) escape() {
	h.w.frame.Canvas().Unfocus()
	h.w.warn("")
}

func (h *home) key(name fyne.KeyName) {
	if name == fyne.KeyF1 {
		h.help.Press()
	}
	levels := ai.Levels()
	if next := slices.Index(levels, h.w.settings.Level) + arrows[name].Col; arrows[name].Col != 0 && next >= 0 && next < len(levels) {
		h.choose(levels[next])
	}
}

func (h *home) command(name fyne.KeyName) {
	switch name {
	case fyne.KeyN:
		h.play.Press()
	case fyne.KeyComma:
		h.settings.Press()
	default:
	}
}

func (h *home) draw(s *paint.Sheet, area paint.Box) {
	area = paint.Around(area.Middle(), min(area.W, 1160), min(area.H, 760)).Inset(48, 28)
	left := area.CutLeft(area.W * 0.36)
	area.CutLeft(48)

	const newMatchHeight = 24 + 96 + 14 + 24 + 86 + 20 + 52
	area.CutTop(max(area.H-h.saves.height()-newMatchHeight, 0) / 2)
	h.saves.draw(s, area.CutTop(h.saves.height()))

	s.Text(area.CutTop(24), text.T("home.new-match"), paint.Caption)
	drawGameCard(s, area.CutTop(96), game.Classic())
	area.CutTop(14)
	s.Text(area.CutTop(24), text.T("home.level"), paint.Caption)
	for i, box := range area.CutTop(86).Columns(len(h.levels), gap) {
		h.levels[i].Chosen = ai.Levels()[i] == h.w.settings.Level
		s.Put(h.levels[i], box)
	}
	area.CutTop(20)
	h.play.Label, h.play.Style = text.T("home.play"), control.Main
	if _, continues := h.saves.last(); continues {
		h.play.Style = control.Plain
	}
	s.Put(h.play, area.CutTop(52))

	left.CutTop(16)
	s.Text(left.CutTop(76), text.T("app.name"), paint.Title.Sized(58))
	s.Text(left.CutTop(30), text.T("home.motto"), paint.Aside.Sized(18))
	left.CutTop(18)
	links := left.CutTop(36).Shifted(-10, 0)
	h.help.Label, h.settings.Label = text.T("help.title"), text.T("settings.title")
	for _, link := range []*control.Button{h.help, h.settings} {
		s.Put(link, links.CutLeft(link.WidthOn(s)))
		links.CutLeft(8)
	}
	side := min(left.W, left.H-20)
	drawRadar(s, paint.Around(left.Middle(), side, side).Shifted(0, 10))
}

func drawGameCard(s *paint.Sheet, box paint.Box, rules game.Rules) {
	s.Draw(box, paint.Panel)
	box = box.Inset(18, 12)
	s.Text(box.CutTop(26), text.T("home.classic"), paint.Strong)
	s.Text(box.CutTop(22), text.T("game.classic.about"), paint.Aside)
	pips := box.Inset(0, box.H/2-4)
	for _, ship := range rules.Ships {
		s.Draw(pips.CutLeft(9*float32(ship.Length)), paint.Shape{Fill: paint.Steel, Radius: paint.Round})
		pips.CutLeft(6)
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
