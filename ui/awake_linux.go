package ui

import (
	"io"
	"sync"

	"fyne.io/fyne/v2"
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
func inBackground(apply func(bool)) func(bool) {
	newest := make(chan bool, 1)
	start := sync.OnceFunc(func() {
		go func() {
			for value := range newest {
				apply(value)
			}
		}()
	})
	return func(value bool) {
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
