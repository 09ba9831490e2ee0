package lan

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/game/record"
	"flotilla/game/store/storetest"
	"flotilla/game/table"
)

func TestSimulatedEvenings(t *testing.T) {
	struck, happened := map[string]int{}, map[string]int{}
	simulate(t, *simEvenings, func(t *testing.T, seed uint64) {
		t.Helper()
		newEvening(t, seed, struck, happened).play()
	})
	t.Log("faults:", struck)
	t.Log("events:", happened)
	if *simEvenings >= 50 {
		for _, what := range []string{"rematch", "regather", "new rules", "rename", "line", "reorder", "sit out", "referee", "stop", "leaving for good", "put-out", "reopen", "seen to the end"} {
			assert.NotZero(t, happened[what], what)
		}
	}
}

// evening is a simulated table that plays several matches, while people come and go.
// The first station hosts, and the last only watches.
type evening struct {
	*sim
	// Guarded by mu:
	happened map[string]int
	over     bool                        // the host has closed the table
	stopped  map[game.MatchID]game.State // as the host's folder marks them
	// A visitor who leaves for good with no link loses their key, and their match is abandoned.
	wentHome  map[table.Key]bool
	abandoned map[game.MatchID]bool
}

func newEvening(t *testing.T, seed uint64, struck, happened map[string]int) *evening {
	t.Helper()
	rng := rand.New(rand.NewPCG(seed, 1))
	s := &sim{
		t: t, seed: seed, rules: simRules(rng), rounds: 2 + rng.IntN(2), stamina: rng.IntN(8), racy: true,
		latency: 100 * time.Microsecond << rng.IntN(9), hazard: 1 / float64(int(50)<<rng.IntN(4)), begun: time.Now(),
		faults: eveningFaults(), faultsLeft: 2 + rng.IntN(8), struck: struck, logs: map[game.MatchID]record.Log{},
	}
	for n := range 3 + rng.IntN(5) {
		s.addStation().players = []game.Player{{Name: fmt.Sprint(n, "a")}}
	}
	if rng.IntN(4) == 0 {
		s.stations[1].players = append(s.stations[1].players, game.Player{Name: "1b"})
	}
	return &evening{sim: s, happened: happened, stopped: map[game.MatchID]game.State{}, wentHome: map[table.Key]bool{}, abandoned: map[game.MatchID]bool{}}
}

// eveningFaults leave the folders alone, so that no evening has an excuse to stop.
func eveningFaults() []simFault {
	return simFaults[:slices.IndexFunc(simFaults, func(f simFault) bool { return f.name == "repeated messages" })]
}

// personOf returns who has a name. A new name only adds to the first.
func personOf(name string) string { return name[:min(len(name), 2)] }

func (e *evening) play() {
	for _, st := range e.stations {
		e.workers.Go(func() { e.live(st) })
	}
	e.workers.Wait()
	if !e.t.Failed() {
		e.checkDisks()
	}
	if e.t.Failed() {
		e.t.Logf("seed %d, %d stations\n%s\nto repeat it: go test -run TestSimulatedEvenings ./game/lan -args -seed %[1]d -evenings 1",
			e.seed, len(e.stations), strings.Join(e.story, "\n"))
	}
}

// goesOn reports whether the evening does, and fails one that has stood still for long.
func (e *evening) goesOn() bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	if time.Since(e.begun) > stormTime && time.Since(e.calmFrom) > 2*time.Minute && !e.over && !e.t.Failed() {
		for _, st := range e.stations {
			u, status := st.run.update, st.run.status
			st.trace("is %s with %d entries, sees %v, %v, %v", status.Stage, u.Log.Len(), status.Seats, status.Problem, u.Unsaved)
		}
		e.t.Error("the evening is stuck")
	}
	return !e.over && !e.t.Failed()
}

// closedMatches lists those that any machine has seen to their end.
func (e *evening) closedMatches() (closed []game.State) {
	for id, log := range e.logs {
		if state, stopped := e.stopped[id]; stopped {
			closed = append(closed, state)
		} else if log.State().Closed() {
			closed = append(closed, log.State())
		}
	}
	return closed
}

// checkScore holds the host's standings to a count of the logs and their marks, by person. It
// is exact unless the host's disk has refused the table.
func (e *evening) checkScore(host *simRun) {
	type row struct{ wins, played int }
	// A local person whom the table's file lacked at a crash is known from then on by the key
	// that signed for them in that match, and later matches are signed with one made from it.
	signers := map[table.Key]table.Key{}
	for _, p := range host.status.People.Where(func(p table.Person) bool { return p.Local }) {
		signers[p.Key] = keyOf(secretFor(host.store, host.table.(*Host).key, p.Key))
	}
	signer := func(key table.Key) table.Key { return cmp.Or(signers[key], key) }
	matches, rows := 0, map[table.Key]row{}
	for _, state := range e.closedMatches() {
		if table.KeyOf(state.Host) != host.status.Table {
			continue
		}
		matches++
		for seat, side := range state.Sides {
			key := signer(table.KeyOf(side.Key))
			r := rows[key]
			r.played++
			if slices.Contains(state.Winners(), game.Seat(seat)) {
				r.wins++
			}
			rows[key] = r
		}
	}
	shown := map[table.Key]row{}
	for _, p := range host.status.People.Standings() {
		key := signer(p.Key)
		shown[key] = row{p.Wins, p.Played}
		assert.LessOrEqual(e.t, p.Wins, rows[key].wins, p.Name)
	}
	assert.LessOrEqual(e.t, host.status.Played, matches)
	if host.fullUntil.IsZero() && host.failingUntil.IsZero() {
		assert.Equal(e.t, matches, host.status.Played)
		assert.Equal(e.t, rows, shown)
	}
}

func sameRow(a, b table.Person) bool {
	return a.Key == b.Key && a.Wins == b.Wins && a.Played == b.Played
}

// agreed reports whether every machine that shows the last result shows the host's.
func (e *evening) agreed(host *simRun) bool {
	return !slices.ContainsFunc(e.stations[1:], func(st *station) bool {
		status := st.run.status
		if st.run.dead || !st.run.atTable || status.Problem != nil || status.Stage != table.Between {
			return false
		}
		return status.Played != host.status.Played || !slices.Equal(status.Seats, host.status.Seats) || !slices.EqualFunc(status.People, host.status.People, sameRow)
	})
}

// checkDisks cuts the power, and holds every file to be sound and honest, and the host
// to have every match to its end.
func (e *evening) checkDisks() {
	e.faultsLeft = 0
	for _, st := range e.stations {
		st.disk.losePower(st.fate)
		saves := st.boot().store
		for _, file := range storetest.Files(e.t, saves) {
			log, err := saves.Read(file.Name)
			assert.NoError(e.t, err)
			st.checkOneLog(log)
			verdict, _ := log.State().Verdict()
			assert.NotEqual(e.t, game.False, verdict)
		}
	}
	assert.GreaterOrEqual(e.t, len(e.closedMatches()), e.rounds)
	for id, log := range e.logs {
		if _, stopped := e.stopped[id]; stopped || e.abandoned[id] || e.mayBeCalledOff(log.State()) {
			continue
		}
		assert.True(e.t, log.State().Closed(), "match %x is lost", id[:4])
		assert.Equal(e.t, log.Len(), e.stations[0].disk.entries(log), "match %x", id[:4])
	}
	assert.Empty(e.t, e.stations[len(e.stations)-1].disk.logs(), "a watcher saves nothing")
}
