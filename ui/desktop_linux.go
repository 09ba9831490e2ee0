package ui

import (
	"io"
	"sync"

	"fyne.io/fyne/v2"
	"github.com/godbus/dbus/v5"
	"github.com/jezek/xgb"
	"github.com/jezek/xgb/screensaver"
)

// keepAwake tells both screen savers that Linux may have: the X server's, and the
// desktop's, which Fyne asks over D-Bus. Either may be slow to answer, or missing.
func keepAwake(awake bool) {
	tellServer(awake)
	tellDesktop(awake)
}

var (
	tellServer  = inBackground(suspendServerSaver)
	tellDesktop = inBackground(func(awake bool) {
		_ = quietly(func() { fyne.CurrentApp().Driver().SetDisableScreenBlanking(awake) }) // nothing more can be done
	})
)

// inBackground returns a function that never waits. Its values reach apply in order,
// but one that is overtaken before its turn is dropped.
func inBackground[T any](apply func(T)) func(T) {
	newest := make(chan T, 1)
	start := sync.OnceFunc(func() {
		go func() {
			for value := range newest {
				apply(value)
			}
		}()
	})
	return func(value T) {
		start()
		select {
		case <-newest:
		default:
		}
		newest <- value
	}
}

// suspender is the connection that holds the X server's screen saver off, or nil.
var suspender *xgb.Conn

func suspendServerSaver(suspend bool) {
	if suspender != nil {
		suspender.Close()
		suspender = nil
	}
	if !suspend {
		return
	}
	xgb.Logger.SetOutput(io.Discard) // it complains of a display that needs no password
	conn, err := xgb.NewConn()
	if err != nil {
		return
	}
	suspender = conn
	if screensaver.Init(conn) == nil {
		screensaver.Suspend(conn, 1)
	}
}

// notify does without Fyne, whose notices pile up and never expire.
var notify = inBackground(func(message string) {
	if bus, err := dbus.SessionBus(); err == nil {
		lastNotice = replaceNotice(bus, lastNotice, fyne.CurrentApp().Metadata(), message)
	}
})

var lastNotice uint32

// replaceNotice shows a notice in place of an earlier one, and returns its number, or 0.
func replaceNotice(bus *dbus.Conn, earlier uint32, from fyne.AppMetadata, message string) (shown uint32) {
	const service, usualTime = "org.freedesktop.Notifications", int32(-1)
	hints := map[string]any{"desktop-entry": from.ID, "transient": true}
	_ = bus.Object(service, "/org/freedesktop/Notifications").
		Call(service+".Notify", 0, from.Name, earlier, from.ID, from.Name, message, []string{}, hints, usualTime).
		Store(&shown) // a desktop need not show notices
	return shown
}
