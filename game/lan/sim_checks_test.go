package lan

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/game/match"
	"flotilla/game/record"
	"flotilla/game/store"
	"flotilla/game/store/storetest"
)

// promise is what a station has shown of a match with no warning that it is unsaved.
type promise struct {
	log   record.Log
	views []game.View
	shots map[int]game.Fire // a guest's own, by their place in the match, once proposed
}

// checkShown sees every update that a player does.
func (r *simRun) checkShown(u match.Update) {
	state := u.Log.State()
	if r.saves() == 1 && !r.racy && !errors.Is(u.Refused, match.ErrCatchingUp) { // a party is shown the shortest of its logs, and may move too late
		assert.NoError(r.t, u.Refused, "station %d", r.number+1)
	}
	// What a host warns of and keeps to itself may yet be lost.
	if u.Unsaved == nil || r.number > 0 || r.fromMemory {
		r.checkOneLog(u.Log)
	}
	// A rollback may bring back the save of a first try, which never got its seat.
	spare := r.disturbed && int(r.status.You()) >= len(state.Sides)
	if p := r.shown[state.ID]; p != nil && !spare {
		assert.GreaterOrEqual(r.t, u.Log.Len(), p.log.Len(), "station %d has gone back", r.number+1)
	}
	if state.Closed() {
		r.ended[state.ID], r.endedInThisRun[state.ID] = true, true
	}
	if u.Log.Len() >= r.healedFrom {
		r.takePromise(u)
	}
}

func (r *simRun) takePromise(u match.Update) {
	state := u.Log.State()
	// A guest that has not been seated may give the match up.
	if u.Unsaved != nil || int(r.status.You()) >= len(state.Sides) {
		return
	}
	r.begunHere[state.ID] = true
	if r.shown[state.ID] == nil {
		r.shown[state.ID] = &promise{shots: map[int]game.Fire{}}
	}
	r.shown[state.ID].log, r.shown[state.ID].views = u.Log, u.Views
	proposed, _ := record.Peek(u.Proposal)
	switch proposed := proposed.(type) {
	case game.Fire:
		// On an older log it may be one that was saved for a later turn.
		longest := r.logs[state.ID]
		turnIsPast := len(longest.State().Shots) > len(state.Shots) || longest.State().Called != nil
		if u.Log.Len() >= longest.Len() || !r.disturbed && !turnIsPast {
			r.shown[state.ID].shots[len(state.Shots)] = proposed
		}
	case game.Resign: // which takes the place of a shot that has yet to arrive
		delete(r.shown[state.ID].shots, len(state.Shots))
	}
}

// checkOneLog holds every log to be a prefix of the longest. Each entry names the
// hash of the one before, so one line decides.
func (st *station) checkOneLog(log record.Log) {
	longest := st.logs[log.State().ID]
	if n := min(log.Len(), longest.Len()); n > 0 && !st.mayFork {
		assert.Equal(st.t, longest.Line(n-1), log.Line(n-1), "station %d has diverged", st.number+1)
	}
	if log.Len() > longest.Len() {
		st.logs[log.State().ID] = log
		st.stirUntil(time.Now())
	}
}

// checkNothingIsUndone looks at the disk as a crash has left it.
func (st *station) checkNothingIsUndone() {
	for _, p := range st.shown {
		if st.mayBeCalledOff(st.logs[p.log.State().ID].State()) {
			continue
		}
		last := p.log.Line(p.log.Len() - 1)
		kept := slices.ContainsFunc(st.disk.logs(), func(text string) bool { return strings.Contains(text, last) })
		assert.True(st.t, kept, "station %d has lost entry %d, which it had shown", st.number+1, p.log.Len())
		// A party may have been opened without a member whose secret is lost for good.
		whole := st.saves() == 1 || len(p.views) == st.saves()
		if !whole || p.log.State().Closed() || st.logs[p.log.State().ID].State().Closed() {
			continue
		}
		for _, secret := range secretsNeededBy(p.log.State()) {
			assert.False(st.t, st.taken[secret], "station %d has not written its secret again", st.number+1)
		}
	}
}

// mayBeCalledOff reports whether a match has waited long enough for a seat to join. In an
// evening people also leave for good, which calls it off at once.
func (s *sim) mayBeCalledOff(state game.State) bool {
	return state.Phase == game.Joining && (s.racy || time.Since(state.Date) >= joiningTime)
}

// checkLeaving holds a match that is left with no warning to be on disk, whatever was
// done to its files before.
func (r *simRun) checkLeaving(leave func()) {
	var disturbances int
	r.event(func() { r.atTable, disturbances = false, r.disturbances })
	leave()
	saved := len(r.store.Unsaved()) == 0
	r.event(func() {
		if saved && disturbances == r.disturbances && r.match != nil {
			r.takePromise(r.update)
			r.checkNothingIsUndone()
		}
	})
}

// checkListed sees every match that Home offers.
func (r *simRun) checkListed(e store.Entry) {
	if errors.Is(e.Err, store.ErrNoLog) { // it was deleted, or the disk never took it
		named := func(path string) bool { return strings.Contains(path, e.Name) }
		assert.False(r.t, len(r.stations) > 1 || slices.ContainsFunc(r.disk.paths(".flotilla"), named) && !r.disturbed)
		return
	}
	if e.Err != nil {
		assert.True(r.t, isAny(e.Err, store.ErrNoSecret, store.ErrBadSecret), "station %d: %v", r.number+1, e.Err)
		assert.NotEmpty(r.t, r.loss(), "station %d: %v", r.number+1, e.Err)
		return
	}
	assert.Equal(r.t, e.State.Date, e.Played)
	assert.False(r.t, r.endedInThisRun[e.State.ID] && !e.State.Closed() && !r.disturbed, "station %d offers a match that has ended", r.number+1)
}

// checkNoBlame holds that no fault makes an honest machine look dishonest, and that
// only a real fork or a real loss is called one.
func (st *station) checkNoBlame(problem error) {
	switch {
	case errors.Is(problem, ErrForked):
		assert.True(st.t, st.mayFork, "station %d: %v", st.number+1, problem)
	case errors.Is(problem, ErrFleetLost):
		// The fleet of a match that has ended is deleted, and a rollback may revive the match.
		revived := slices.ContainsFunc(st.stations, func(other *station) bool { return other.disturbed && len(other.ended) > 0 })
		// Its commitment may have been on its way when the last log that held it went.
		overtaken := st.cutBack && len(st.everTaken) > 0
		assert.True(st.t, revived || overtaken || slices.ContainsFunc(st.everTaken, st.needs), "station %d: %v", st.number+1, problem)
	default:
		blamed := isAny(problem, ErrRewritten, ErrBadEntry, ErrGarbage, ErrOversized, ErrReplaced, store.ErrBadSecret)
		assert.False(st.t, blamed, "station %d: %v", st.number+1, problem)
	}
}

// checkStoppedPlainly holds that nobody is left at a table that looks well.
func (s *sim) checkStoppedPlainly() {
	for _, st := range s.stations {
		if r := st.run; r.atTable && !r.dead && r.match != nil {
			// A machine that tries again looks well for a moment.
			assert.Less(s.t, time.Since(r.lastTold), 5*time.Second, "station %d is stuck, and does not say so", st.number+1)
		}
	}
}

// stillTime is longer than any wait of a table that can go on.
const stillTime = 25 * time.Second

// patient reports whether the table may still be playing.
func (r *simRun) patient() bool {
	if r.match == nil || r.update.Log.State().Closed() || r.status.Problem != nil || len(r.status.Awaited()) > 0 {
		r.lastTold = time.Now()
	}
	if r.stoppedBy == "" && time.Since(r.calmFrom) > stillTime {
		r.stoppedBy = r.loss()
		if r.stoppedBy != "" {
			r.checkStoppedPlainly()
		}
	}
	if time.Since(r.begun) > stormTime+3*time.Minute && !r.t.Failed() {
		for _, st := range r.stations {
			u, status := st.run.update, st.run.status
			st.trace("has %d entries, proposes %.20q, sees %v, %v, %v", u.Log.Len(), u.Proposal, status.Seats, status.Problem, u.Unsaved)
		}
		r.t.Error("the table is stuck")
	}
	return !r.t.Failed() && r.stoppedBy == ""
}

// checkTheEnd cuts the power once more, and reads every disk.
func (s *sim) checkTheEnd() {
	s.faultsLeft = 0
	if alone := s.stations[0]; len(s.stations) == 1 {
		time.Sleep(time.Until(alone.failingUntil))
		_ = alone.boot().store.Scan(context.Background(), func(store.Listing) {}) // only this syncs an end that a kill kept from being shown
	}
	var lacks []string
	for _, st := range s.stations {
		st.disk.losePower(st.fate)
		finished := st.checkLogs()
		for id, log := range s.logs {
			if s.stations[0].neverBegan(log.State()) || s.mayBeCalledOff(log.State()) {
				continue
			}
			if finished[id] < st.logsNeeded() || !st.disturbed && finished[id] > st.saves() {
				lacks = append(lacks, fmt.Sprintf("station %d has %d verified ends of match %x", st.number+1, finished[id], id[:4]))
			}
		}
		if len(finished) != s.rounds {
			lacks = append(lacks, fmt.Sprintf("station %d has finished %d matches", st.number+1, len(finished)))
		}
	}
	if len(lacks) > 0 && s.stoppedBy == "" {
		s.stoppedBy = s.loss()
		assert.NotEmpty(s.t, s.stoppedBy, lacks)
	}
}

// checkLogs holds every file to be sound and honest, and counts each match's verified ends.
func (st *station) checkLogs() map[game.MatchID]int {
	saves, finished := st.boot().store, map[game.MatchID]int{}
	for _, file := range storetest.Files(st.t, saves) {
		log, err := saves.Read(file.Name)
		state := log.State()
		if !assert.NoError(st.t, err) || int(store.SeatOf(file.Name)) >= len(state.Sides) {
			continue
		}
		st.checkOneLog(log)
		verdict, _ := state.Verdict()
		assert.NotEqual(st.t, game.False, verdict)
		if verdict == game.Verified {
			finished[state.ID]++
		}
		if p := st.shown[state.ID]; p != nil && !st.mayFork {
			p.checkShots(st, state)
		}
	}
	return finished
}

// checkShots holds that a shot on its way was neither lost nor changed.
func (p *promise) checkShots(st *station, end game.State) {
	for n, fire := range p.shots {
		if n < len(end.Shots) {
			assert.Equal(st.t, fire, end.Shots[n].Fire, "station %d, shot %d", st.number+1, n+1)
		}
	}
}
