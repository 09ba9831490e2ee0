package session

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/match"
	"flotilla/game/store"
	"flotilla/game/table"
)

// desk stands in for the main goroutine of any number of windows.
type desk struct {
	t     *testing.T
	steps chan func()
}

func newDesk(t *testing.T) *desk {
	t.Helper()
	return &desk{t, make(chan func(), 1000)}
}

func (d *desk) session() *Session {
	s := New(Config{
		Store: store.New(d.t.TempDir()), Listen: "127.0.0.1:0", Post: func(step func()) { d.steps <- step },
		Habits: func() func(game.Key, int) ai.Habits { return nil }, Muted: func() bool { return false },
	})
	d.t.Cleanup(s.Close)
	return s
}

func (d *desk) until(what string, done func() bool) {
	d.t.Helper()
	for !done() {
		select {
		case step := <-d.steps:
			step()
		case <-time.After(20 * time.Second):
			require.FailNow(d.t, "waiting for "+what)
		}
	}
}

func (d *desk) untilAt(step Step, sessions ...*Session) {
	d.t.Helper()
	for _, s := range sessions {
		d.until("a stage", func() bool { return s.Stage().Step == step })
	}
}

func someFleet(t *testing.T) game.Fleet {
	t.Helper()
	fleet, err := game.ParseFleet("A1h C1v B3h J9h")
	require.NoError(t, err)
	return fleet
}

func TestAHostAndItsGuestGoThroughTheStages(t *testing.T) {
	d := newDesk(t)
	host, guest := d.session(), d.session()
	require.NoError(t, host.Gather(table.Host, game.Classic(), []game.Player{{Name: "Zoë"}}))
	d.until("an address", func() bool { return len(host.Table().Addresses) > 0 })
	assert.Equal(t, Gathering, host.Stage().Step)
	assert.False(t, host.Table().HasCompany())

	require.NoError(t, guest.Join(host.Table().Addresses[0], game.Player{Name: "Ben"}))
	assert.Equal(t, Dialling, guest.Stage().Step)
	d.untilAt(Gathering, guest)
	d.until("a second seat", func() bool { return host.Table().May.Start })
	assert.True(t, host.Table().HasCompany() && guest.Table().HasCompany())
	assert.False(t, guest.Table().May.Start)

	host.Do(table.Start{})
	d.untilAt(Placing, host, guest)
	sessions := []*Session{host, guest}
	for seat, s := range sessions {
		s.Match().Ready(game.Seat(seat), someFleet(t))
		assert.Equal(t, Playing, s.Stage().Step, "before the match has taken the fleet")
	}
	seat := host.State().First
	first, second := sessions[seat], sessions[1-seat]
	d.until("the first turn", func() bool { return first.Match().Awaits(seat) })
	first.Match().Fire(game.Fire{Seat: seat, Ocean: 1 - seat, Cells: []game.Cell{{}}})
	assert.False(t, first.Match().Awaits(seat), "a shot is on its way")
	d.until("the second turn", func() bool { return second.Match().Awaits(1 - seat) })

	guest.Leave()
	d.until("the pause", host.Match().Paused)
	assert.False(t, host.Table().HasCompany())
}

func TestNewsFromATableThatWasLeftIsDropped(t *testing.T) {
	d := newDesk(t)
	s := d.session()
	plan := match.Plan{Rules: game.Classic(), Players: []game.Player{{}, {Level: ai.Easy}}}
	require.NoError(t, s.Start(plan))
	s.Match().Ready(0, someFleet(t))
	old := s.Stage()
	require.NoError(t, s.Start(plan))
	s.Match().Listen(func(u match.Update) { assert.NotEqual(t, old.Match, u.Log.State().ID) })
	d.until("the computer's fleet", func() bool { return s.State().Sides[1].Committed })
	assert.Equal(t, Placing, s.Stage().Step)
}

// seated returns a host and a guest who are placing their fleets.
func (d *desk) seated(options table.Options) (host, guest *Session) {
	d.t.Helper()
	host, guest = d.session(), d.session()
	require.NoError(d.t, host.Gather(table.Host, game.Classic(), []game.Player{ana}))
	require.NoError(d.t, guest.Join(host.Table().Address(), ben))
	d.until("a second seat", func() bool { return host.Table().May.Start })
	host.Do(table.SetOptions{Options: options})
	host.Do(table.Start{})
	d.untilAt(Placing, host, guest)
	return host, guest
}

func (d *desk) resume(s *Session) {
	d.t.Helper()
	s.Leave()
	require.NoError(d.t, s.Resume(s.config.Store.List().Unfinished[0].Name))
}

func TestAFleetThatIsFinalIsNotAskedForAgain(t *testing.T) {
	d := newDesk(t)
	host, guest := d.seated(table.Options{})
	guest.Leave()
	d.resume(host)
	host.Match().Ready(0, someFleet(t))
	d.resume(host)
	require.False(t, host.State().Sides[0].Committed, "the host signs nothing until it has heard from its guest")
	assert.Equal(t, Playing, host.Stage().Step)
}

func TestEveryoneAtTheTableSeesTheShootersClock(t *testing.T) {
	d := newDesk(t)
	host, guest := d.seated(table.Options{Seconds: 30})
	watcher := d.session()
	require.NoError(t, watcher.Watch(host.Table().Address(), "Wu"))
	host.Match().Ready(0, someFleet(t))
	guest.Match().Ready(1, someFleet(t))
	players, seat := []*Session{host, guest}, host.State().First
	for range players {
		shooter := players[seat].Match()
		d.until("the turn", func() bool { return shooter.Awaits(seat) })
		clock := table.Clock{Turn: shooter.State().Turns, Left: 17 * time.Second, Running: true}
		shooter.ReportClock(clock)
		for _, s := range []*Session{host, guest, watcher} {
			d.until("the clock", func() bool { return s.Match().Clock() == clock })
		}
		shooter.Fire(game.Fire{Seat: seat, Ocean: 1 - seat, Cells: []game.Cell{{}}})
		seat = 1 - seat
	}
}

func TestE4AMatchThatTheTableHasCountedCannotBeAbandoned(t *testing.T) {
	d := newDesk(t)
	host, guest := d.seated(table.Options{})
	guest.Match().Resign(1)
	d.until("the result", func() bool { return host.Table().Played == 1 })
	require.NoError(t, host.Abandon())
	abandoned, _ := host.config.Store.Ended()
	assert.Empty(t, abandoned)
}
