package ui

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestHurryingKeepsTheOrderRunsEachStepOnceAndGivesUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		woken := make(chan func(), 4)
		m, ran := newMailbox(func(deliver func()) { woken <- deliver }), ""
		go func() {
			for _, name := range []string{"a", "b", "c"} {
				time.Sleep(time.Millisecond)
				m.post(func() { ran += name })
			}
		}()
		m.hurry(func() bool { return len(ran) == 2 })
		assert.Equal(t, "ab", ran)
		for range 3 {
			(<-woken)()
		}
		assert.Equal(t, "abc", ran)

		start := time.Now()
		m.hurry(func() bool { return false })
		assert.Equal(t, hurryTime, time.Since(start))

		assert.True(t, m.close())
		m.post(func() { ran += "d" })
		assert.Empty(t, woken)
		assert.False(t, m.close())
	})
}
