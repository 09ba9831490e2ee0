package app

import (
	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/game/table"
	"flotilla/ui/internal/play/invite"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/settings"
	"flotilla/ui/internal/sound"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/toolkit/system"
)

// menu returns the commands that work on every screen.
func (a *App) menu() []shell.Group {
	matchesKey, muteKey, fullScreenKey := input.Ctrl(fyne.KeyH), input.Ctrl(fyne.KeyM), input.Key{Name: fyne.KeyF11}
	if a.Driver.OS == system.MacOS { // where those keys hide and minimise a window, and show the desktop
		matchesKey.With |= input.Shift
		muteKey.With |= input.Shift
		fullScreenKey = input.Key{Name: fyne.KeyF, With: input.Command | input.Control}
	}
	fullScreen := shell.On(fullScreenKey, "", func() { a.frame.SetFullScreen(!a.frame.FullScreen()) })
	fullScreen.Label = func() string { return text.Either(a.frame.FullScreen(), "menu.windowed", "menu.full-screen") }
	mute := shell.On(muteKey, "", a.toggleSound)
	mute.Label = func() string { return text.Either(a.Settings.Silent, "menu.unmute", "menu.mute") }
	big := shell.On(input.Ctrl(fyne.KeyB), "", a.Big.Toggle)
	big.Label = func() string { return text.Either(a.Big.IsOpen(), "big.close", "big.open") }
	marks := shell.OnAny(nil, "", func(input.Key) { a.Big.NoMarks = !a.Big.NoMarks }).If(a.Big.IsOpen)
	marks.Label = func() string { return text.Either(a.Big.NoMarks, "big.marks.show", "big.marks.hide") }
	phones := shell.OnAny(nil, "phones.menu", func(input.Key) { a.Visit(route.Phones{}) }).If(func() bool { return a.Session.Table().Role == table.Host })
	grids := shell.OnAny(nil, "paper.print", func(input.Key) { invite.Print(a.Ask, a.Session, a.rulesInUse()) })
	quit := shell.On(input.Ctrl(fyne.KeyQ), "menu.quit", a.quit)
	quit.Urgent = true
	preferences := shell.On(input.Ctrl(fyne.KeyComma), "settings.title", func() { a.Visit(route.Settings{}) })
	about := shell.OnAny(nil, "menu.about", func(input.Key) { a.showAbout() })
	preferences.Role = "Settings…" // Fyne has one for About too, but loses that item when the bar is relabelled

	return []shell.Group{
		{Title: text.Later("menu.game"), Commands: []shell.Command{
			shell.On(input.Ctrl(fyne.KeyN), "menu.new", func() { a.Go(route.Home{Play: true}) }),
			shell.On(matchesKey, "matches.title", func() { a.Go(route.Matches{}) }),
			shell.On(input.Ctrl(fyne.KeyO), "menu.open", a.files.Open),
			phones, grids,
		}},
		{Title: text.Later("menu.view"), Commands: []shell.Command{fullScreen, big, marks, mute, preferences}},
		{Title: text.Later("menu.help"), Commands: []shell.Command{shell.On(input.Key{Name: fyne.KeyF1}, "help.title", a.showHelp), about}},
		{Commands: []shell.Command{quit}},
	}
}

func (a *App) toggleSound() {
	a.Settings.Change(func(s *settings.Settings) { s.Silent = !s.Silent })
	a.Cue(sound.Drop)
}

// rulesInUse is the game at the table, or else the one chosen.
func (a *App) rulesInUse() game.Rules {
	if rules := a.Session.Table().Rules; rules.Size > 0 {
		return rules
	}
	return a.Settings.Rules
}

func (a *App) showHelp() { a.Visit(route.Help{Rules: a.rulesInUse()}) }

func (a *App) showAbout() {
	about := shell.Notice("", text.Later("about.detail", "Folder", a.Store.Dir()))
	about.Title = text.Later("about.title", "Version", fyne.CurrentApp().Metadata().Version)
	a.Ask(about)
}
