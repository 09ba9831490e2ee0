package app

import (
	"fyne.io/fyne/v2"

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
	quit := shell.On(input.Ctrl(fyne.KeyQ), "menu.quit", a.quit)
	quit.Urgent = true
	preferences := shell.On(input.Ctrl(fyne.KeyComma), "settings.title", func() { a.Visit(route.Settings{}) })
	about := shell.OnAny(nil, "menu.about", func(input.Key) { a.showAbout() })
	preferences.Role, about.Role = "Settings…", "About"

	return []shell.Group{
		{Title: text.Later("menu.game"), Commands: []shell.Command{
			shell.On(input.Ctrl(fyne.KeyN), "menu.new", func() { a.Go(route.Home{Play: true}) }),
			shell.On(matchesKey, "matches.title", func() { a.Go(route.Matches{}) }),
			shell.On(input.Ctrl(fyne.KeyO), "menu.open", a.files.Open),
		}},
		{Title: text.Later("menu.view"), Commands: []shell.Command{fullScreen, big, mute, preferences}},
		{Title: text.Later("menu.help"), Commands: []shell.Command{shell.On(input.Key{Name: fyne.KeyF1}, "help.title", a.showHelp), about}},
		{Commands: []shell.Command{quit}},
	}
}

func (a *App) toggleSound() {
	a.Settings.Change(func(s *settings.Settings) { s.Silent = !s.Silent })
	a.Cue(sound.Drop)
}

// showHelp opens the page for the game at the table, or else for the one chosen.
func (a *App) showHelp() {
	rules := a.Session.Table().Rules
	if rules.Size == 0 {
		rules = a.Settings.Rules
	}
	a.Visit(route.Help{Rules: rules})
}

func (a *App) showAbout() {
	about := shell.Notice("", text.Later("about.detail", "Folder", a.Store.Dir()))
	about.Title = text.Later("about.title", "Version", fyne.CurrentApp().Metadata().Version)
	a.Ask(about)
}
