package ui

import (
	"image"
	"os"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
	"github.com/go-gl/glfw/v3.3/glfw"

	"flotilla/ui/internal/app"
	"flotilla/ui/internal/settings"
	"flotilla/ui/internal/toolkit/system"
	"flotilla/ui/native"
)

// The least that is kept for a window's frame, in Fyne's units. A window manager
// may tell the true sizes only later.
const titleBar, border = 32, 4

// realDesktop asks GLFW what Fyne does not tell: the work area, and whether the
// window is maximized.
type realDesktop struct {
	frame     fyne.Window
	native    *glfw.Window // nil until the window is shown
	handle    uintptr      // the system's own name for it, or 0
	maximized bool         // as last seen
	awake     bool         // the screen saver is held off
}

// nativeOf returns the window that Fyne has made, or nil.
func nativeOf(frame fyne.Window) (made *glfw.Window) {
	if frame, ok := frame.(interface{ RunWithContext(func()) }); ok {
		frame.RunWithContext(func() { made = glfw.GetCurrentContext() })
	}
	return made
}

// NewWindow implements [app.Desktop].
func (d *realDesktop) NewWindow(title string) fyne.Window {
	frame := fyne.CurrentApp().NewWindow(title)
	frame.SetOnClosed(func() { deafen(frame) })
	return guardedWindow{frame, d}
}

// guardedWindow puts right what Fyne's window gets wrong. Among other things, it leaves
// out the calls in which Fyne panics when no monitor is attached.
type guardedWindow struct {
	fyne.Window
	on *realDesktop
}

func onWayland() bool { return os.Getenv("WAYLAND_DISPLAY") != "" }

// Show does not wait for XWayland's frames, of which a hidden window gets one a second:
// Fyne draws every window on one thread. Its own clock sets the pace, and Wayland never tears.
func (w guardedWindow) Show() {
	w.Window.Show()
	if shown := nativeOf(w.Window); shown != nil && onWayland() {
		shown.MakeContextCurrent()
		glfw.SwapInterval(0)
		glfw.DetachCurrentContext()
	}
}

// FullScreen asks macOS, since Fyne does not hear of the green button.
func (w guardedWindow) FullScreen() bool {
	full := w.Window.FullScreen()
	if frame, ok := w.Window.(driver.NativeWindow); ok && system.Current() == system.MacOS && w.on.native != nil {
		frame.RunNative(func(context any) {
			if mac, _ := context.(driver.MacWindowContext); mac.NSWindow != 0 {
				full = native.FillsScreen(mac.NSWindow)
			}
		})
	}
	return full
}

func (w guardedWindow) CenterOnScreen() {
	if glfw.GetPrimaryMonitor() != nil {
		w.Window.CenterOnScreen()
	}
}

func (w guardedWindow) SetFullScreen(full bool) {
	if glfw.GetPrimaryMonitor() != nil {
		w.Window.SetFullScreen(full)
	}
}

// KeepAwake implements [app.Desktop]. On Windows it asks again and again, since GLFW
// takes the request back whenever a window leaves full screen.
func (d *realDesktop) KeepAwake(awake bool) {
	if awake != d.awake || awake && system.Current() == system.Windows {
		d.awake = awake
		keepAwake(awake)
	}
}

// attach finds the first window, and reports whether there is one. Without OpenGL
// there is not, and Fyne would wait for its events for ever.
func (d *realDesktop) attach() bool {
	d.native = nativeOf(d.frame)
	if frame, ok := d.frame.(driver.NativeWindow); ok && d.native != nil {
		frame.RunNative(func(context any) {
			switch window := context.(type) {
			case driver.X11WindowContext:
				d.handle = window.WindowHandle
			case driver.WindowsWindowContext:
				d.handle = window.HWND
			}
		})
	}
	return d.native != nil
}

// monitor returns the one that has the middle of the window, or nil if there is none.
func (d *realDesktop) monitor() *glfw.Monitor {
	if d.native != nil {
		x, y := d.native.GetPos()
		width, height := d.native.GetSize()
		for _, m := range glfw.GetMonitors() {
			if image.Pt(x+width/2, y+height/2).In(workArea(m)) {
				return m
			}
		}
	}
	return glfw.GetPrimaryMonitor()
}

func workArea(m *glfw.Monitor) image.Rectangle {
	x, y, width, height := m.GetWorkarea()
	return image.Rect(x, y, x+width, y+height)
}

// scale is only a guess until the window is shown.
func (d *realDesktop) scale(on *glfw.Monitor) float32 {
	if d.native == nil && system.Current() == system.Windows {
		scale, _ := on.GetContentScale()
		return scale
	}
	return d.frame.Canvas().Scale()
}

// content returns where the window's content may lie, in pixels.
func (d *realDesktop) content(on *glfw.Monitor) image.Rectangle {
	var left, top, right, bottom int
	if d.native != nil {
		left, top, right, bottom = d.native.GetFrameSize()
	}
	side, title := int(border*d.scale(on)), int(titleBar*d.scale(on))
	area := workArea(on)
	area.Min = area.Min.Add(image.Pt(max(left, side), max(top, title)))
	area.Max = area.Max.Sub(image.Pt(max(right, side), max(bottom, side)))
	return area
}

// Room implements [app.Desktop].
func (d *realDesktop) Room() fyne.Size {
	on := d.monitor()
	if on == nil {
		return fyne.NewSize(1366, 768) // a display may have no monitor, as over a remote desktop
	}
	pixels, scale := d.content(on).Size(), d.scale(on)
	return fyne.NewSize(float32(int(float32(pixels.X)/scale)), float32(int(float32(pixels.Y)/scale)))
}

// Maximized implements [app.Desktop].
func (d *realDesktop) Maximized() bool {
	if d.native != nil {
		d.maximized = d.native.GetAttrib(glfw.Maximized) == glfw.True
	}
	return d.maximized
}

// detach is for after Fyne's loop, when GLFW is gone.
func (d *realDesktop) detach() { d.native = nil }

// fit brings a window that has just been shown into the work area, now that its
// scale is known, and returns its size. Fyne centres it on the whole screen, task
// bar and all.
func (d *realDesktop) fit(chosen settings.Settings, guessed fyne.Size) fyne.Size {
	size := app.OpeningSize(chosen.Window, d.Room())
	if size != guessed {
		d.frame.Resize(size)
	}
	if on := d.monitor(); on != nil {
		area, scale := d.content(on), d.scale(on)
		pixels := image.Pt(int(size.Width*scale), int(size.Height*scale))
		corner := image.Pt(d.native.GetPos())
		if size != guessed || !(image.Rectangle{Min: corner, Max: corner.Add(pixels)}).In(area) {
			corner = area.Min.Add(area.Size().Sub(pixels).Div(2))
			d.native.SetPos(corner.X, corner.Y)
		}
	}
	if chosen.Maximized {
		d.native.Maximize()
	}
	return size
}
