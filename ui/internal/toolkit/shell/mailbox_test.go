package shell

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestAwaitingKeepsTheOrderRunsEachStepOnceAndGivesUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		woken := make(chan func(), 4)
		m, ran := newMailbox(func(deliver func()) { woken <- deliver }), ""
		go func() {
			for _, name := range []string{"a", "b", "c"} {
				time.Sleep(time.Millisecond)
				m.post(func() { ran += name })
			}
		}()
		m.await(func() bool { return len(ran) == 2 })
		assert.Equal(t, "ab", ran)
		time.Sleep(time.Second)
		assert.Len(t, woken, 1, "a crowd of steps needs one delivery")
		for len(woken) > 0 {
			(<-woken)()
		}
		assert.Equal(t, "abc", ran)

		start := time.Now()
		m.await(func() bool { return false })
		assert.Equal(t, awaitTime, time.Since(start))

		assert.True(t, m.close())
		m.post(func() { ran += "d" })
		assert.Empty(t, woken)
		assert.False(t, m.close())
	})
}
