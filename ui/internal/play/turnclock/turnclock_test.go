package turnclock

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func onTurn() Moment {
	return Moment{Now: time.Unix(0, 0), Turn: 1, Allowed: 15 * time.Second, Awaited: true, Shown: true}
}

// pass follows a clock through some steps, and returns its last word.
func pass(c *Clock, m *Moment, steps int, step time.Duration) (up bool) {
	c.Follow(*m)
	for range steps {
		m.Now = m.Now.Add(step)
		up = c.Follow(*m)
	}
	return up
}

func TestOnlyTimeInWhichThePlayerCouldFireCounts(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*Moment)
		left   time.Duration
	}{
		"thinking":                   {func(*Moment) {}, 7},
		"a shot on its way":          {func(m *Moment) { m.Awaited = false }, 12},
		"an animation or a cover":    {func(m *Moment) { m.Shown = false }, 12},
		"away, with nobody waiting":  {func(m *Moment) { m.Away = true }, 12},
		"away, while others wait":    {func(m *Moment) { m.Away, m.OthersWait = true, true }, 7},
		"a pause, while others wait": {func(m *Moment) { m.Awaited, m.OthersWait = false, true }, 12},
		"the next turn":              {func(m *Moment) { m.Turn++ }, 10},
	} {
		clock, m := Clock{}, onTurn()
		pass(&clock, &m, 3, time.Second)
		c.change(&m)
		pass(&clock, &m, 5, time.Second)
		assert.Equal(t, c.left*time.Second, clock.Left, name)
	}
}

func TestTimeAsleepDoesNotCount(t *testing.T) {
	clock, m := Clock{}, onTurn()
	assert.False(t, pass(&clock, &m, 1, time.Hour))
	assert.Equal(t, m.Allowed, clock.Left)
}

func TestTheFaceRoundsUpAndTimeIsUpAtZero(t *testing.T) {
	clock, m := Clock{}, onTurn()
	assert.False(t, pass(&clock, &m, 49, 300*time.Millisecond))
	assert.Equal(t, time.Second, clock.Face())
	assert.Equal(t, 300*time.Millisecond, clock.NextSecond())
	assert.True(t, pass(&clock, &m, 1, clock.NextSecond()))
	assert.Equal(t, 1, clock.Late)
	assert.False(t, clock.Running)
}
