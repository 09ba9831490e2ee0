package ui

import (
	"os"
	"os/signal"
	"syscall"
	"time"

	"fyne.io/fyne/v2"
)

// deafen takes Fyne's handlers off a window that is closing. Fyne 2.7 polls once more
// before it destroys one, and panics if the pointer has moved in it meanwhile.
func deafen(frame fyne.Window) {
	native := nativeOf(frame)
	if native == nil {
		return
	}
	native.SetCursorPosCallback(nil)
	native.SetMouseButtonCallback(nil)
	native.SetScrollCallback(nil)
	native.SetKeyCallback(nil)
	native.SetCharCallback(nil)
	native.SetPosCallback(nil)
	native.SetSizeCallback(nil)
	native.SetFramebufferSizeCallback(nil)
	native.SetCloseCallback(nil) // which would take the closing back
}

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
