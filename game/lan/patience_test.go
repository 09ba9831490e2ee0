package lan

import (
	"context"
	"fmt"
	"net"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/internal/gametest"
	"flotilla/game/lan/internal/dnssd"
	"flotilla/game/match"
	"flotilla/game/record"
	"flotilla/game/store/storetest"
	"flotilla/game/table"
)

// These tests borrow the simulated table's clock and network, and cause their
// one fault by hand.

func calmTable(t *testing.T) (host, guest *simRun) {
	t.Helper()
	s := &sim{t: t, rules: game.Classic(), latency: time.Millisecond, begun: time.Now(), logs: map[game.MatchID]record.Log{}}
	for range 2 {
		s.addStation().players = []game.Player{person}
	}
	return s.stations[0].boot(), s.stations[1].boot()
}

func (r *simRun) mustSit() Table {
	r.t.Helper()
	at, err := r.sit("")
	require.NoError(r.t, err)
	r.t.Cleanup(func() { at.Leave(ForNow) })
	return at
}

func (r *simRun) unplug(length time.Duration) {
	r.event(func() { r.cutUntil = time.Now().Add(length) })
}

func TestAConnectionThatIsDroppedSilentlyIsNamedAfterFiveSeconds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		host, guest := calmTable(t)
		host.unplug(time.Hour)
		guest.mustSit()
		time.Sleep(4900 * time.Millisecond)
		require.NoError(t, guest.look().status.Problem)
		time.Sleep(200 * time.Millisecond)
		assert.Equal(t, ErrNoAnswer, guest.look().status.Problem)

		cancelled := guest.mustSit()
		time.Sleep(time.Second)
		pressed := time.Now()
		cancelled.Leave(ForNow)
		assert.Zero(t, time.Since(pressed), "Cancel waits for nothing")
	})
}

func TestSilenceShowsWithinSixSecondsAndPlayGoesOnWithinFiveAtANewAddress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		host, guest := calmTable(t)
		hosted := host.mustSit()
		guest.mustSit()
		time.Sleep(time.Second)
		require.NoError(t, <-hosted.Do(table.Start{}))
		time.Sleep(time.Second)

		host.unplug(time.Minute)
		time.Sleep(6 * time.Second)
		assert.Equal(t, []game.Seat{1}, host.look().status.Awaited())
		assert.Equal(t, []game.Seat{0}, guest.look().status.Awaited())

		host.event(func() { host.address = 99 })
		time.Sleep(54*time.Second + 5*time.Second)
		assert.Empty(t, host.look().status.Awaited())
		assert.Empty(t, guest.look().status.Awaited())
		assert.Contains(t, guest.look().status.Addresses[0], "192.0.2.99")
	})
}

func TestAFloodOfRefusalsIsNotAFloodOfNotes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var notes []error
		var flooded owner
		flooded.init(Config{Heard: func(heard Heard) { notes = append(notes, heard.Note) }}, nil)
		defer flooded.stop(false, func() {})
		for i := range 1000 {
			flooded.note(fmt.Errorf("%w: from port %d", ErrLost, i))
		}
		require.Equal(t, []error{ErrLost}, notes)
		for i := range 1000 {
			flooded.note(table.Refusal(strconv.Itoa(i)))
		}
		require.Len(t, notes, maxNotes)
		time.Sleep(5 * time.Second)
		flooded.note(table.ErrFull)
		assert.Equal(t, []error{table.ErrFull}, notes[maxNotes:])
	})
}

// crowded is a network on which the default port is taken.
type crowded struct {
	*simRun
	announced chan dnssd.Service
}

func (c crowded) listen(address string) (net.Listener, error) {
	if !strings.HasSuffix(address, ":0") {
		return nil, errnoInUse
	}
	return c.simRun.listen(address)
}

func (c crowded) announce(_ context.Context, service dnssd.Service) { c.announced <- service }

func TestHostsWithOneNameAreAnnouncedApartOnPortsThatAreFree(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var services []dnssd.Service
		first, second := calmTable(t)
		for _, r := range []*simRun{first, second} {
			on := crowded{r, make(chan dnssd.Service)}
			h, err := NewHost(Config{Config: match.Config{Store: r.store}, Changed: func(Snapshot) {}, network: on}, table.Host, game.Classic(), r.players)
			require.NoError(t, err)
			defer h.Leave(ForNow)
			service := <-on.announced
			assert.Equal(t, r.listener.port, service.Address.Port())
			assert.Equal(t, table.Listing{Host: person.Name, Rules: game.Classic(), Free: 1, Room: true, Stage: table.Gathering, Table: keyOf(h.key), Watchable: true}, parseTXT(service.TXT()))
			services = append(services, service)
		}
		assert.NotEqual(t, services[0].Instance, services[1].Instance)
	})
}

func TestAMatchThatASeatNeverJoinsIsCalledOffAfterThirtySeconds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		host, stays := calmTable(t)
		host.rules.Seats = 3
		host.addStation().players = []game.Player{person}
		goes, hosted := host.stations[2].boot(), host.mustSit()
		for _, guest := range []*simRun{stays, goes} {
			guest.mustSit()
			time.Sleep(time.Second)
		}
		goes.unplug(time.Hour)
		require.NoError(t, <-hosted.Do(table.Start{}))
		time.Sleep(30 * time.Second) // of which the host takes four to miss the guest
		require.Equal(t, table.Playing, stays.look().status.Stage)
		time.Sleep(5 * time.Second)
		for _, r := range []*simRun{host, stays} {
			assert.Equal(t, table.Gathering, r.look().status.Stage)
			assert.Empty(t, storetest.Files(t, r.store))
		}
		require.NoError(t, <-hosted.Do(table.Start{}))
		time.Sleep(time.Second)
		assert.Equal(t, game.Placing, stays.look().state.Phase)
	})
}

func TestWithAClockAMatchIsSlowBeforeTheTurnOfADeadPhoneWouldBeFired(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		host, guest := calmTable(t)
		hosted := host.mustSit().(*Host)
		require.NoError(t, <-hosted.Do(table.SetOptions{Options: table.Options{Seconds: 15}}))
		joined := guest.mustSit().(*Guest)
		time.Sleep(time.Second)
		require.NoError(t, <-hosted.Do(table.Start{}))
		time.Sleep(time.Second)
		for seat, o := range []*owner{&hosted.owner, &joined.owner} {
			var moves *match.Match
			o.look(func() { moves = o.last.Moves[seat] })
			moves.Ready(game.Seat(seat), gametest.Fleet(t, "A1h C1v B3h J9h"))
		}
		time.Sleep(24 * time.Second)
		require.False(t, host.look().status.Slow)
		time.Sleep(2 * time.Second)
		assert.True(t, host.look().status.Slow)
	})
}
