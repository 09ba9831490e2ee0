package ui

import (
	"cmp"

	"flotilla/ui/internal/control"
	"flotilla/ui/internal/motion"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/sound"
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
	toggle := func(setting *bool) *choiceRow {
		return newChoiceRow(w, []bool{true, false}, yesNo, func() bool { return *setting }, func(on bool) { *setting = on; w.saveSettings() })
	}
	return &settingsScreen{
		w: w, done: w.kit.Button(control.Main, "", w.back), back: w.newBackButton(w.back),
		rows: []settingRow{
			{"language", newLanguageRow(w)},
			{"sound", newVolumeRow(w)},
			{"larger", toggle(&w.settings.Larger)},
			{"motion", newChoiceRow(w, motion.Speeds(),
				func(speed motion.Speed) string { return text.T("motion." + string(speed)) },
				func() motion.Speed { return w.clock.Speed },
				func(speed motion.Speed) { w.clock.Speed, w.settings.Motion = speed, speed; w.saveSettings() })},
			{"ripples", toggle(&w.settings.Ripples)},
			{"learning", toggle(&w.settings.Learning)},
		},
	}
}

func newLanguageRow(w *window) *choiceRow {
	codes, names := []string{""}, map[string]string{}
	for _, language := range text.Languages() {
		codes, names[language.Code] = append(codes, language.Code), language.Name
	}
	label := func(code string) string { return cmp.Or(names[code], text.T("settings.language.system")) }
	return newChoiceRow(w, codes, label, func() string { return w.language }, func(code string) {
		w.language, w.settings.Language = code, code
		text.Use(cmp.Or(code, w.locale))
		clear(w.battle.charts) // they hold the ships' letters
		w.menu.giveToSystem()
		w.saveSettings()
	})
}

// newVolumeRow has muting as its first choice, which keeps the volume.
func newVolumeRow(w *window) *choiceRow {
	label := func(volume int) string {
		if volume == 0 {
			return text.T("settings.sound.muted")
		}
		return text.Percent(float64(volume) / 100)
	}
	heard := func() int {
		if w.settings.Silent {
			return 0
		}
		return w.settings.Volume
	}
	return newChoiceRow(w, []int{0, 25, 50, 75, 100}, label, heard, func(volume int) {
		w.settings.Silent, w.settings.Volume = volume == 0, cmp.Or(volume, w.settings.Volume)
		w.cue(sound.Splash)
		w.saveSettings()
	})
}

func (c *settingsScreen) enter()  { c.w.back() }
func (c *settingsScreen) escape() { c.w.back() }

func (c *settingsScreen) draw(s *paint.Sheet, area paint.Box) {
	body := header{title: text.T("settings.title"), line: text.T("settings.line")}.draw(s, area, 0)
	body = body.Inset(max(body.W-900, 0)/2, 0)
	body.H = min(body.H, 570)
	last := body.CutBottom(buttonHeight)
	pitch := body.H / float32(len(c.rows))
	for _, row := range c.rows {
		card := body.CutTop(pitch)
		card.CutBottom(10)
		s.Draw(card, paint.Panel)
		card = card.Inset(20, (card.H-44)/2)
		row.choices.draw(s, card.CutRight(410))
		card.CutRight(16)
		s.Text(card.CutTop(24), text.T("settings."+row.id), paint.Strong)
		s.Text(card, text.T("settings."+row.id+".about"), paint.Aside)
	}
	c.done.Label = text.T("button.done")
	s.Put(c.done, last.CutRight(180))
	putBack(s, area, c.back)
}
