package ui

import (
	"flotilla/ui/internal/control"
	"flotilla/ui/internal/motion"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/text"
)

// settingsScreen changes the settings. Each change is saved at once.
type settingsScreen struct {
	fewKeys
	w          *window
	rows       []settingRow
	done, back *control.Button
}

type settingRow struct {
	id      string
	choices *choiceRow
}

func newSettingsScreen(w *window) *settingsScreen {
	return &settingsScreen{
		w: w, done: w.kit.Button(control.Main, "", w.goHome), back: w.newBackButton(w.goHome),
		rows: []settingRow{
			{"motion", newChoiceRow(w, motion.Speeds(),
				func(speed motion.Speed) string { return text.T("motion." + string(speed)) },
				func() motion.Speed { return w.clock.Speed },
				func(speed motion.Speed) { w.clock.Speed, w.settings.Motion = speed, speed; w.saveSettings() })},
			{"ripples", newChoiceRow(w, []bool{true, false}, yesNo,
				func() bool { return w.settings.Ripples },
				func(on bool) { w.settings.Ripples = on; w.saveSettings() })},
		},
	}
}

func (c *settingsScreen) enter()  { c.w.goHome() }
func (c *settingsScreen) escape() { c.w.goHome() }

func (c *settingsScreen) draw(s *paint.Sheet, area paint.Box) {
	body := header{title: text.T("settings.title"), line: text.T("settings.line")}.draw(s, area, 0)
	body = body.Inset(max(body.W-780, 0)/2, 16)
	for _, row := range c.rows {
		card := body.CutTop(84)
		body.CutTop(gap)
		s.Draw(card, paint.Panel)
		card = card.Inset(20, 19)
		row.choices.draw(s, card.CutRight(320))
		card.CutRight(16)
		s.Text(card.CutTop(24), text.T("settings."+row.id), paint.Strong)
		s.Text(card, text.T("settings."+row.id+".about"), paint.Aside)
	}
	body.CutTop(8)
	c.done.Label = text.T("settings.done")
	last := body.CutTop(buttonHeight)
	s.Put(c.done, last.CutRight(180))
	putBack(s, area, c.back)
}
