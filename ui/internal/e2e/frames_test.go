//go:build linux

package e2e

import (
	"image"
	"sync"
	"time"

	"github.com/jezek/xgb/damage"
	"github.com/jezek/xgb/xproto"
	"github.com/stretchr/testify/require"
)

// frameLog notes when the X server is given a new picture.
type frameLog struct {
	mu    sync.Mutex
	times []time.Time
}

func (d *desk) watchFrames() *frameLog { return d.watchFramesIn(image.Rectangle{Max: d.size}) }

// watchFramesIn counts only the frames of a window that begins within an area.
func (d *desk) watchFramesIn(area image.Rectangle) *frameLog {
	d.t.Helper()
	require.NoError(d.t, damage.Init(d.x))
	_, err := damage.QueryVersion(d.x, 1, 1).Reply()
	require.NoError(d.t, err)
	id, err := damage.NewDamageId(d.x)
	require.NoError(d.t, err)
	require.NoError(d.t, damage.CreateChecked(d.x, id, xproto.Drawable(d.root), damage.ReportLevelRawRectangles).Check())

	frames := &frameLog{}
	go func() {
		for {
			event, err := d.x.WaitForEvent()
			if event == nil && err == nil {
				return // the desk has closed
			}
			// A frame is the whole window. Anything small is the pointer's image.
			if e, ok := event.(damage.NotifyEvent); ok && e.Area.Width > 500 && e.Area.Height > 500 && image.Pt(int(e.Area.X), int(e.Area.Y)).In(area) {
				frames.mu.Lock()
				frames.times = append(frames.times, time.Now())
				frames.mu.Unlock()
			}
		}
	}()
	return frames
}

// take returns the frames since it was last called.
func (f *frameLog) take() []time.Time {
	f.mu.Lock()
	defer f.mu.Unlock()
	times := f.times
	f.times = nil
	return times
}
