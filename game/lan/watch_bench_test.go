package lan

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/internal/gametest"
	"flotilla/game/match"
	"flotilla/game/record"
	"flotilla/game/store"
	"flotilla/game/table"
)

func reportWaits(b *testing.B, waits []time.Duration) {
	b.Helper()
	slices.Sort(waits)
	for unit, share := range map[string]int{"median-ms": 50, "p99-ms": 99, "worst-ms": 100} {
		b.ReportMetric(waits[(len(waits)-1)*share/100].Seconds()*1000, unit)
	}
}

func BenchmarkLateWatcher(b *testing.B) {
	const shots = 200
	rules := seatsFor(4)
	h, rng := host(b, rules, person, person, person, person), gametest.Rand(1)
	require.NoError(b, h.do(table.Start{}))
	now := h.awaitPhase(game.Placing)
	for seat := range game.Seat(rules.Seats) {
		now.match.Ready(seat, gametest.Fleet(b, gametest.RedFleet))
	}
	for n := 0; ; n++ {
		now = h.await("a turn", func(s seen) bool { return s.Phase == game.Battle && s.Called == nil && len(s.Shots) == n })
		if n == shots {
			break
		}
		now.match.Fire(gametest.AnyShot(now.State, rng))
	}
	var waits []time.Duration
	for range 20 {
		told, start := make(chan record.Log, 1), time.Now()
		w, err := Watch(Config{Config: match.Config{Store: store.New(b.TempDir())}, Changed: func(s Snapshot) {
			if s.Match.Log.Len() > 0 && len(told) == 0 {
				told <- s.Match.Log
			}
		}}, h.address(), "")
		require.NoError(b, err)
		require.Len(b, (<-told).State().Shots, shots)
		waits = append(waits, time.Since(start))
		w.Leave(ForGood)
	}
	reportWaits(b, waits)
}

// BenchmarkWatchedShotToAnswer has 16 people and 16 watchers, all in this one program.
func BenchmarkWatchedShotToAnswer(b *testing.B) {
	h := hostStalledWatcher(b, game.Player{Level: ai.Easy})
	for i := range maxWatchers - 1 {
		watch(b, h.address(), fmt.Sprint(i)).await("the table", at(table.Gathering))
	}
	g, updates := newMachine(b), make(chan match.Update, 1<<12)
	config := g.config()
	changed, seenUpdates := config.Changed, 0
	config.Changed = func(s Snapshot) {
		changed(s)
		if s.Updates != seenUpdates && len(s.Match.Views) > 0 {
			updates <- s.Match
		}
		seenUpdates = s.Updates
	}
	guest, err := Join(config, h.address(), person)
	require.NoError(b, err)
	g.table = guest
	g.await("a seat", at(table.Gathering))
	for i := range table.MaxPeople - 2 { // they sit out, so that the same two play every match
		waiting := join(b, h.address(), game.Player{Name: fmt.Sprint(i)})
		waiting.must(table.SitOut{Key: waiting.await("a place", at(table.Gathering)).Ours[0], Out: true})
	}
	h.await("a full table", func(s seen) bool { return s.People.Full() && len(s.Waiting()) == 0 })
	h.start()
	var waits []time.Duration
	for played := 0; len(waits) < 1000; played++ {
		m := g.await("the match", func(s seen) bool { return s.opened > played }).match
		waits = append(waits, timeShots(b, m, updates)...)
		g.await("the result", at(table.Between))
		require.Len(b, h.await("the result", at(table.Between)).Watchers, maxWatchers)
		g.rematch()
		h.rematch()
	}
	reportWaits(b, waits)
}

// timeShots plays a guest's match to its end, and times each shot until its answer.
func timeShots(b *testing.B, m *match.Match, updates <-chan match.Update) (waits []time.Duration) {
	b.Helper()
	var fired time.Time
	for ready := false; ; {
		u := <-updates
		v := u.Views[0]
		if v.ShotsBy(v.Seat) > len(waits) {
			waits, fired = append(waits, time.Since(fired)), time.Time{}
		}
		switch {
		case v.Closed():
			return waits
		case v.Phase == game.Placing && !ready:
			ready = true
			m.Ready(v.Seat, gametest.Fleet(b, gametest.RedFleet))
		case v.Phase == game.Battle && v.Turn == v.Seat && v.Called == nil && u.Proposal == "" && fired.IsZero():
			fired = time.Now()
			m.Fire(game.Fire{Seat: v.Seat, Cells: []game.Cell{{Row: len(waits) / 10, Col: len(waits) % 10}}})
		}
	}
}
