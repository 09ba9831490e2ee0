package ui

import (
	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"

	"flotilla/ui/internal/app"
	"flotilla/ui/internal/toolkit/system"
)

// watchMonitors brings a window back whose monitor was unplugged in full screen. GLFW
// makes it an ordinary window of the monitor's size, and tells Fyne nothing. On macOS
// full screen is the system's, which sees to this itself.
func watchMonitors(w *app.App) {
	if system.Current() == system.MacOS {
		return
	}
	rescue := func() {
		left := glfw.GetPrimaryMonitor()
		if left == nil { // until one is plugged in
			return
		}
		for _, frame := range fyne.CurrentApp().Driver().AllWindows() {
			if native := nativeOf(frame); native != nil && frame.FullScreen() && native.GetMonitor() == nil {
				w.Unplugged(frame)
				corner := workArea(left).Min
				native.SetPos(corner.X+titleBar, corner.Y+2*titleBar)
			}
		}
	}
	glfw.SetMonitorCallback(func(*glfw.Monitor, glfw.PeripheralEvent) { fyne.Do(rescue) })
}
