//go:build !linux

package ui

import "fyne.io/fyne/v2"

// keepAwake must run on the main thread, to which Windows ties the request.
func keepAwake(awake bool) { fyne.CurrentApp().Driver().SetDisableScreenBlanking(awake) }

func notify(message string) {
	a := fyne.CurrentApp()
	go a.SendNotification(fyne.NewNotification(a.Metadata().Name, message))
}
