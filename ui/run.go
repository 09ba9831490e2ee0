// Package ui is Flotilla's window, with a file for each screen.
//
// A screen keeps three things apart: the match, which arrives as a [game.View];
// the pointer; and the animation. Its draw method turns them into a picture,
// and every change ends in a redraw. All of it runs on the main goroutine. No
// rule is decided here.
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
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/driver"
	"github.com/jeandeaual/go-locale"

	"flotilla/game/store"
	_ "flotilla/ui/internal/clocale" // before Fyne reads the locale
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/settings"
	"flotilla/ui/internal/sound"
	"flotilla/ui/internal/text"
)

// Options is what one run of the window is given.
type Options struct {
	DataDir string // holds everything that is stored
	Lang    string // overrides the setting unless empty
	Motion  string // overrides the setting unless empty
	Listen  string // where a hosted match listens; empty for the default
	File    string // a match to review, or empty
	Join    string // the address of a table to go straight to, or empty
}

// Run shows the window until it is closed. Call it on the main goroutine. Its
// error is in words for the player.
func Run(metadata fyne.AppMetadata, options Options) error {
	// Nearly all that is allocated before the first frame is fonts, and stays.
	debug.SetGCPercent(-1)

	// An app that is born with an ID writes a preferences file outside the data
	// folder, so it gets its ID a moment later.
	app.SetMetadata(fyne.AppMetadata{Name: metadata.Name, Migrations: metadata.Migrations})
	a := app.NewWithID("")
	app.SetMetadata(metadata)
	theme := paint.NewTheme()
	a.Settings().SetTheme(theme)

	// Loading the fonts, the words and the saves takes about as long as reaching
	// the display, so all of it happens at once.
	saves := store.New(options.DataDir)
	system, _ := locale.GetLocale() // with none, it is English
	var chosen *settings.File
	var loading sync.WaitGroup
	loading.Go(paint.LoadFonts)
	loading.Go(func() { saves.List() }) // it fills a cache
	loading.Go(func() {
		chosen = settings.Load(options.DataDir)
		text.Use(cmp.Or(options.Lang, chosen.Language, system))
		text.T("app.name")
	})
	var frame fyne.Window
	err := quietly(func() { frame = a.NewWindow(metadata.Name) })
	loading.Wait()
	if err != nil {
		return errors.New(text.T("start.no-display"))
	}
	mail := newMailbox(fyne.Do)
	speaker := sound.NewPlayer()
	defer speaker.Close()
	w := newWindow(frame, saves, chosen, options, platform{
		do: mail.post, hurry: mail.hurry, animate: (*fyne.Animation).Start, now: time.Now, theme: theme, play: speaker.Play, locale: system,
		// On Linux, Fyne waits for the desktop's answer.
		notify: func(message string) { go a.SendNotification(fyne.NewNotification(metadata.Name, message)) },
	})
	end := func() {
		if mail.close() {
			w.close()
		}
	}
	frame.SetOnClosed(end)
	defer end() // a signal ends the loop without closing the window

	frame.SetMaster()
	frame.CenterOnScreen()
	if err := quietly(frame.Show); err != nil || !exists(frame) {
		return errors.New(text.T("start.no-opengl"))
	}
	// Fyne's fonts are most of the heap, and by default it would grow to twice that.
	debug.SetGCPercent(30)
	frame.SetIcon(drawIcon()) // after the first frame, which need not wait for it
	a.Lifecycle().SetOnStarted(w.home.saves.checkStrays)
	a.Lifecycle().SetOnEnteredForeground(func() { w.unseen = false })
	a.Lifecycle().SetOnExitedForeground(func() { w.unseen = true })
	a.Run()
	return nil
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

// exists reports whether the system has made the window. Without OpenGL it has
// not, and Fyne would wait for its events for ever.
func exists(frame fyne.Window) bool {
	made := true
	if native, ok := frame.(driver.NativeWindow); ok {
		native.RunNative(func(context any) {
			switch context {
			case driver.X11WindowContext{}, driver.WaylandWindowContext{}, driver.WindowsWindowContext{}, driver.MacWindowContext{}:
				made = false
			}
		})
	}
	return made
}

func drawIcon() fyne.Resource {
	var encoded bytes.Buffer
	_ = png.Encode(&encoded, paint.Bitmap("icon", 128)) // a buffer takes any write
	return fyne.NewStaticResource("icon.png", encoded.Bytes())
}
