// Package ui opens Flotilla's window on a real display. What is in the window is
// put together by ui/internal/app.
package ui

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image/png"
	"io"
	"log"
	"runtime"
	"runtime/debug"
	"sync"
	"time"

	"fyne.io/fyne/v2"
	fyneapp "fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/driver/desktop"

	"flotilla/game/store"
	"flotilla/ui/cli"
	"flotilla/ui/internal/app"
	"flotilla/ui/internal/settings"
	"flotilla/ui/internal/sound"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/toolkit/system"
	"flotilla/ui/internal/words"
	"flotilla/ui/native"
)

// Run shows the window until it is closed. Call it on the main goroutine. Its
// error is in words for the player.
func Run(metadata fyne.AppMetadata, options cli.WindowFlags) error {
	// Nearly all that is allocated before the first frame is fonts, and stays.
	debug.SetGCPercent(-1)

	// An app that is born with an ID writes a preferences file outside the data
	// folder, so it gets its ID a moment later.
	fyneapp.SetMetadata(fyne.AppMetadata{Name: metadata.Name, Migrations: metadata.Migrations})
	a := fyneapp.NewWithID("")
	fyneapp.SetMetadata(metadata)
	theme := paint.NewTheme()
	a.Settings().SetTheme(theme)

	// Loading the fonts, the settings and the words takes about as long as reaching
	// the display, so all of it happens at once.
	saves := store.New(options.DataDir)
	language := native.Language()
	var chosen *settings.File
	var peopleProblem error
	var loading sync.WaitGroup
	loading.Go(paint.LoadFonts)
	loading.Go(func() {
		chosen = app.LoadSettings(saves)
		chosen.ForThisRun.Language, chosen.ForThisRun.Motion = options.Lang, motion.Speed(options.Motion)
		text.Use(cmp.Or(chosen.LanguageInUse(), language))
		text.T("app.name")
		peopleProblem = saves.LoadPeople(options.Person)
	})
	var frame fyne.Window
	err := quietly(func() { frame = a.NewWindow(metadata.Name) })
	loading.Wait()
	if err != nil {
		return errors.New(words.NoDisplay(onWayland()))
	}
	speaker := sound.NewPlayer()
	defer speaker.Close()
	around := &realDesktop{frame: frame}
	guarded := guardedWindow{frame, around}
	w := app.New(guarded, app.Config{
		Driver: realDriver(a, theme, around), Desktop: around,
		Play: speaker.Play, Locale: language, Store: saves, Settings: chosen, PeopleProblem: peopleProblem,
		Listen: options.Listen, Join: options.Join, File: options.File,
	})
	frame.SetOnClosed(func() {
		w.Close()
		deafen(frame)
	})
	defer w.Close() // the system may end the loop without closing the window
	closeCleanly(a, frame)

	paint.Prepare(frame.Canvas())
	frame.SetMaster()
	guarded.CenterOnScreen()
	guessed := app.OpeningSize(chosen.Window, around.Room())
	if err := quietly(guarded.Show); err != nil || !around.attach() {
		return errors.New(words.NoOpenGL(system.Current()))
	}
	onEscape(around.native, w.CloseStock)
	w.Opened(around.fit(chosen.Settings, guessed))
	// Fyne's fonts are most of the heap, and by default it would grow to twice that.
	debug.SetGCPercent(30)
	frame.SetIcon(drawIcon()) // after the first frame, which need not wait for it
	a.Lifecycle().SetOnEnteredForeground(func() { w.SetFocused(true) })
	a.Lifecycle().SetOnExitedForeground(func() { w.SetFocused(false) })
	watchMonitors(w)
	native.PreventAppNap()
	a.Run()
	around.detach()
	return nil
}

func realDriver(a fyne.App, theme *paint.Theme, around *realDesktop) shell.Driver {
	return shell.Driver{
		Desk: input.Desk{OS: system.Current(), Now: time.Now, Modifiers: a.Driver().(desktop.Driver).CurrentKeyModifiers, Position: keyPosition},
		Do:   fyne.Do, Animate: (*fyne.Animation).Start, Theme: theme,
		Notify: func(message string) {
			native.FlashTaskBar(around.handle)
			notify(text.Plain(message))
		},
	}
}

// quietly runs a step that needs the graphics system. When that is missing,
// Fyne logs its own source lines and may panic; the player gets a sentence.
func quietly(step func()) (err error) {
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case runtime.Error:
			panic(cause) // a bug of ours
		default:
			err = fmt.Errorf("%v", cause)
		}
	}()
	step()
	return nil
}

func drawIcon() fyne.Resource {
	var encoded bytes.Buffer
	_ = png.Encode(&encoded, paint.Bitmap("icon", 128)) // a buffer takes any write
	return fyne.NewStaticResource("icon.png", encoded.Bytes())
}
