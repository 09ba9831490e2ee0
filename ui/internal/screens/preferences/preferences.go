// Package preferences is the Settings screen. Each change is saved at once.
package preferences

import (
	"cmp"

	"flotilla/ui/internal/route"
	"flotilla/ui/internal/settings"
	"flotilla/ui/internal/sound"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/toolkit/shell"
)

// Screen changes the settings.
type Screen struct {
	host       shell.Host
	settings   *settings.File
	rows       []row
	scroll     *form.Scroll
	done, back *control.Button
}

type row struct {
	title, about string // the ids of messages
	choices      *form.ChoiceRow
}

// New returns the screen.
func New(host shell.Host, chosen *settings.File) *Screen {
	kit := host.Kit()
	p := &Screen{
		host: host, settings: chosen, scroll: form.NewScroll(kit),
		done: kit.Button(control.Main, host.Back), back: form.NewBack(kit, host.Back),
	}
	p.rows = []row{
		{"settings.language", "settings.language.about", p.languageRow()},
		{"settings.sound", "settings.sound.about", p.volumeRow()},
		{"settings.larger", "settings.larger.about", p.toggle(func(s *settings.Settings) *bool { return &s.Larger })},
		{"settings.motion", "settings.motion.about", p.motionRow()},
		{"settings.confirm", "settings.confirm.about", p.toggle(func(s *settings.Settings) *bool { return &s.Confirm })},
		{"settings.cover", "settings.cover.about", p.toggle(func(s *settings.Settings) *bool { return &s.Cover })},
		{"settings.ripples", "settings.ripples.about", p.toggle(func(s *settings.Settings) *bool { return &s.Ripples })},
		{"settings.learning", "settings.learning.about", p.toggle(func(s *settings.Settings) *bool { return &s.Learning })},
	}
	return p
}

// Open implements [shell.Routed].
func (p *Screen) Open(route.Settings) { p.scroll.Reset() }

// Commands implements [shell.Screen].
func (p *Screen) Commands() shell.Group {
	return shell.Group{Commands: []shell.Command{
		shell.On(input.Enter, "", p.host.Back),
		shell.On(input.Escape, "", p.host.Back),
		shell.OnAny(form.Keys, "", func(key input.Key) { p.scroll.Key(key) }),
	}}
}

func (p *Screen) toggle(field func(*settings.Settings) *bool) *form.ChoiceRow {
	return form.NewChoiceRow(p.host.Kit(), []bool{true, false}, form.YesNo,
		func() bool { return *field(&p.settings.Settings) },
		func(on bool) { p.settings.Change(func(s *settings.Settings) { *field(s) = on }) })
}

func (p *Screen) languageRow() *form.ChoiceRow {
	codes, names := []string{""}, map[string]string{}
	for _, language := range text.Languages() {
		codes, names[language.Code] = append(codes, language.Code), language.Name
	}
	label := func(code string) string { return cmp.Or(names[code], text.T("settings.language.system")) }
	return form.NewChoiceRow(p.host.Kit(), codes, label, p.settings.LanguageInUse, func(code string) {
		p.settings.ForThisRun.Language = ""
		p.settings.Change(func(s *settings.Settings) { s.Language = code })
	})
}

var speeds = map[motion.Speed]string{motion.Full: "motion.full", motion.Fast: "motion.fast", motion.Off: "motion.off"}

func (p *Screen) motionRow() *form.ChoiceRow {
	label := func(speed motion.Speed) string { return text.T(speeds[speed]) }
	return form.NewChoiceRow(p.host.Kit(), motion.Speeds(), label, p.settings.MotionInUse, func(speed motion.Speed) {
		p.settings.ForThisRun.Motion = ""
		p.settings.Change(func(s *settings.Settings) { s.Motion = speed })
	})
}

// volumeRow has muting as its first choice, which keeps the volume.
func (p *Screen) volumeRow() *form.ChoiceRow {
	label := func(volume int) string {
		if volume == 0 {
			return text.T("settings.sound.muted")
		}
		return text.Percent(float64(volume) / 100)
	}
	heard := func() int {
		if p.settings.Silent {
			return 0
		}
		return p.settings.Volume
	}
	return form.NewChoiceRow(p.host.Kit(), []int{0, 25, 50, 75, 100}, label, heard, func(volume int) {
		p.settings.Change(func(s *settings.Settings) { s.Silent, s.Volume = volume == 0, cmp.Or(volume, s.Volume) })
		p.host.Cue(sound.Splash)
	})
}
