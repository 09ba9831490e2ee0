package home_test

import (
	"sync/atomic"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"flotilla/ui/internal/play/daily"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/uitest"
)

func TestHomeShowsTodaysHuntHoweverTheDayChanges(t *testing.T) {
	var hoursEast atomic.Int32
	before := daily.LocalZone
	t.Cleanup(func() { daily.LocalZone = before })
	daily.LocalZone = func() *time.Location { return time.FixedZone("", 3600*int(hoursEast.Load())) }

	for name, change := range map[string]func(*uitest.Player){
		"midnight":     func(p *uitest.Player) { p.Sleep(12 * time.Hour) },
		"another zone": func(*uitest.Player) { hoursEast.Store(13) },
	} {
		hoursEast.Store(0)
		uitest.Play(t, motion.Off, func(p *uitest.Player) {
			p.Sleep(12 * time.Hour) // a bubble begins at midnight
			p.Ctrl(fyne.KeyD)
			p.FireAt("A1")
			p = p.Restart()
			p.Sleep(time.Hour)
			p.Sees("the same fleet. Continue")
			change(p)
			p.Sleep(15 * time.Second)
			assert.Contains(t, p.Reads(), "the same fleet. Hunt", name)
		})
	}
}
