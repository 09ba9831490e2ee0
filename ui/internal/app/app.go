// Package app puts a window together: the shell, the session, the settings, and
// which screen each route leads to. It needs no real display, so the screens'
// tests run all of it.
package app

import (
	"cmp"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/history"
	"flotilla/game/match"
	"flotilla/game/store"
	"flotilla/ui/internal/play/bigscreen"
	"flotilla/ui/internal/play/chat"
	"flotilla/ui/internal/play/files"
	"flotilla/ui/internal/play/leaving"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/session"
	"flotilla/ui/internal/settings"
	"flotilla/ui/internal/sound"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/words"
)

// Config is what one window is given.
type Config struct {
	Driver   shell.Driver
	Desktop  Desktop
	Play     func(e sound.Effect, volume float64)
	Locale   string // the system's
	Store    *store.Store
	Settings *settings.File
	// PeopleProblem is what [store.Store.LoadPeople] has returned.
	PeopleProblem error

	Listen string // where a hosted match listens; empty for the default
	Join   string // an address to join at once, or empty
	File   string // a match to review at once, or empty
}

// App is one window.
type App struct {
	*shell.Shell
	Config
	Session *session.Session
	Big     *bigscreen.Screen

	frame   fyne.Window
	history *history.History
	chat    *chat.Chat
	files   *files.Files

	// What the window has last been brought up to:
	stage    session.Stage
	language string
	sizes    sizes
	moved    int   // how often people have been handed to other phones in this match
	unsaved  error // why something is unsaved, or nil
}

// New fills a window.
func New(frame fyne.Window, config Config) *App {
	a := &App{Shell: shell.New(frame, config.Driver), Config: config, frame: frame, history: history.New(config.Store)}
	a.Session = session.New(session.Config{
		Store: a.Store, Listen: a.Listen, Post: a.Post, Habits: a.habits,
		Muted: func() bool { return a.Settings.Muted },
	})
	a.chat = chat.New(a.Shell, a.Session, a.Settings)
	a.Big = bigscreen.New(a.Session, a.Session.Match(), a.Clock(), a.Desktop.NewWindow, func(rules game.Rules) string { return a.Settings.Game(rules) })
	a.Session.Match().Listen(func(u match.Update) { a.Big.Push(u.Log.State()) })
	a.language = a.Settings.LanguageInUse()
	a.files = files.New(a.Shell, frame)
	a.Store.WatchUnsaved(func(cause error) { a.Post(func() { a.unsaved = cause }) })
	a.addScreens()

	a.Opened(OpeningSize(a.Settings.Window, a.Desktop.Room()))
	frame.Resize(a.sizes.first)
	frame.SetOnDropped(a.Dropped)
	frame.SetCloseIntercept(func() { a.Act(a.quit) })
	a.Start(shell.Config{
		Menu: a.menu, Footer: a.chat, Play: a.play, Follow: a.follow, Leave: a.Session.Leave,
		BeforeLeaving: func() *shell.Question { return leaving.Table(a.Session) },
		Larger:        func() bool { return a.Settings.Larger },
		Resized:       a.resized, Warning: a.diskWarning,
	}, a.showFirst)
	return a
}

func (a *App) showFirst() {
	a.warnOfSettings()
	a.warnOfPeople()
	if a.Join != "" {
		a.Show(route.Finder{Join: a.Join})
	} else {
		a.Show(route.Home{})
	}
	if a.File != "" {
		a.Visit(route.Review{Path: a.File, You: game.NoSeat})
	}
}

// Close lets go of the open match as it stands. It may be called again.
func (a *App) Close() {
	if a.Shell.Close() {
		a.rememberSize()
		a.Big.Close()
		a.Session.Close()
		a.Store.Flush() // what is still unsaved was agreed to, or could not be asked about
		a.Store.Abandon()
	}
}

// Dropped reviews a file that is dropped on the window.
func (a *App) Dropped(_ fyne.Position, files []fyne.URI) {
	if len(files) > 0 {
		a.Act(func() { a.Visit(route.Review{Path: files[0].Path(), You: game.NoSeat}) })
	}
}

// follow brings the window up to the settings and the session.
func (a *App) follow() {
	a.Clock().Speed = a.Settings.MotionInUse()
	if language := a.Settings.LanguageInUse(); language != a.language {
		a.language = language
		text.Use(cmp.Or(language, a.Locale))
	}
	a.followStage()
	a.followPhones()
	a.Big.Follow()
	a.Desktop.KeepAwake(a.watched())
}

// followPhones tells everyone when the host has moved someone to another phone.
func (a *App) followPhones() {
	people, before := a.Session.Table().People, a.moved
	if a.moved = people.Moves(); a.moved > before {
		a.Warn(func() string { return words.Voice{}.Moved(people) })
	}
}

// watched reports whether people may look at the display for minutes without touching
// this computer.
func (a *App) watched() bool {
	return a.Big.IsOpen() || a.Session.Table().OnLAN() && a.Session.InMatch() && a.Session.State().Phase != game.Over
}

// play sounds the weightiest of some effects, since skipping an animation passes many
// at once. A game by lamplight is silent (L8).
func (a *App) play(cued []sound.Effect) {
	if !a.Settings.Silent && a.Session.State().Rules.Signals != game.Lamps {
		a.Play(sound.Weightiest(cued), float64(a.Settings.Volume)/100)
	}
}

func (a *App) habits() func(person game.Key, size int) ai.Habits {
	if !a.Settings.Learning {
		return nil
	}
	return a.history.Habits
}
