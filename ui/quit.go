package ui

import (
	"os"
	"os/signal"
	"syscall"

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
	a.Lifecycle().SetOnStarted(func() {
		signals := make(chan os.Signal, 1)
		signal.Reset(os.Interrupt, syscall.SIGTERM) // Fyne's own handler
		signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
		go func() {
			<-signals
			fyne.Do(frame.Close)
		}()
	})
}
