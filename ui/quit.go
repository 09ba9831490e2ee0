package ui

import (
	"os"
	"os/signal"
	"syscall"
	"time"

	"fyne.io/fyne/v2"
)

// closeCleanly keeps clear of a race in Fyne 2.7: a call that reaches its queue
// while the loop is ending hangs or panics. Fyne makes one such call itself, to
// save preferences that Flotilla does not have. And on a signal it ends the loop
// without closing the window, while a match may still be reporting.
func closeCleanly(a fyne.App, frame fyne.Window) {
	if lifecycle, ok := a.Lifecycle().(interface{ SetOnStoppedHookExecuted(func()) }); ok {
		lifecycle.SetOnStoppedHookExecuted(nil)
	}
	// Fyne installs its handler on a goroutine that starts with the loop, and gives no
	// sign when that is done.
	const installed = 200 * time.Millisecond
	a.Lifecycle().SetOnStarted(func() {
		time.AfterFunc(installed, func() {
			signals := make(chan os.Signal, 1)
			signal.Reset(os.Interrupt, syscall.SIGTERM)
			signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
			<-signals
			fyne.Do(frame.Close)
		})
	})
}
