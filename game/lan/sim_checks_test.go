package lan

import (
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/game/match"
	"flotilla/game/record"
	"flotilla/game/store"
)

// promise is what a station has shown of a match with no warning that it is unsaved.
type promise struct {
	log   record.Log
	shots map[int]game.Fire // a guest's own, by their place in the match, once proposed
}

// checkShown sees every update that a player does.
func (r *simRun) checkShown(u match.Update) {
	state := u.Log.State()
	if r.saves() == 1 { // a party is shown the shortest of its logs, and may move too late
		assert.NoError(r.t, u.Refused, "station %d", r.number+1)
	}
	// What a host warns of and keeps to itself may yet be lost.
	if u.Unsaved == nil || r.number > 0 || r.fromMemory {
		r.checkOneLog(u.Log)
	}
	if p := r.shown[state.ID]; p != nil {
		assert.GreaterOrEqual(r.t, u.Log.Len(), p.log.Len(), "station %d has gone back", r.number+1)
	}
	// A guest that has not been seated may give the match up.
	if u.Unsaved != nil || int(r.status.You) >= len(state.Sides) {
		return
	}
	if r.shown[state.ID] == nil {
		r.shown[state.ID] = &promise{shots: map[int]game.Fire{}}
	}
	r.shown[state.ID].log = u.Log
	proposed, _ := record.Peek(u.Proposal)
	switch proposed := proposed.(type) {
	case game.Fire:
		r.shown[state.ID].shots[len(state.Shots)] = proposed
	case game.Resign: // which takes the place of a shot that has yet to arrive
		delete(r.shown[state.ID].shots, len(state.Shots))
	}
}

// checkOneLog holds every log to be a prefix of the longest. Each entry names the
// hash of the one before, so one line decides.
func (st *station) checkOneLog(log record.Log) {
	longest := st.logs[log.State().ID]
	if n := min(log.Len(), longest.Len()); n > 0 {
		assert.Equal(st.t, longest.Line(n-1), log.Line(n-1), "station %d has diverged", st.number+1)
	}
	if log.Len() > longest.Len() {
		st.logs[log.State().ID] = log
	}
}

// checkNothingIsUndone looks at the disk as a crash has left it.
func (st *station) checkNothingIsUndone() {
	for _, p := range st.shown {
		last := p.log.Line(p.log.Len() - 1)
		kept := slices.ContainsFunc(st.disk.logs(), func(text string) bool { return strings.Contains(text, last) })
		assert.True(st.t, kept, "station %d has lost entry %d, which it had shown", st.number+1, p.log.Len())
	}
}

// checkNoBlame holds that no fault makes an honest machine look dishonest.
func (st *station) checkNoBlame(problem error) {
	for _, blame := range []error{ErrRewritten, ErrBadEntry, ErrGarbage, ErrOversized, store.ErrBadSecret} {
		assert.False(st.t, errors.Is(problem, blame), "station %d: %v", st.number+1, problem)
	}
}

// checkStrays looks through the folder as the window does when it opens.
func (r *simRun) checkStrays() {
	found := r.store.CheckStrays()
	r.event(func() {
		assert.False(r.t, found, "station %d has a log that is damaged or lacks its secret", r.number+1)
	})
}

// patient reports whether the table may still be playing.
func (r *simRun) patient() bool {
	if time.Since(r.begun) > stormTime+3*time.Minute && !r.t.Failed() {
		for _, st := range r.stations {
			u, status := st.run.update, st.run.status
			st.trace("has %d entries, proposes %.20q, sees %v, %v, %v", u.Log.Len(), u.Proposal, status.Seats, status.Problem, u.Unsaved)
		}
		r.t.Error("the table is stuck")
	}
	return !r.t.Failed()
}

// checkTheEnd cuts the power once more, and reads every disk.
func (s *sim) checkTheEnd() {
	s.faultsLeft = 0
	if alone := s.stations[0]; len(s.stations) == 1 {
		time.Sleep(time.Until(alone.failingUntil))
		alone.boot().checkStrays() // only this syncs an end that a kill kept from being shown
	}
	for _, st := range s.stations {
		st.disk.losePower(st.fate)
		saves, finished := st.boot().store, map[game.MatchID]int{}
		for _, file := range saves.Files() {
			log, err := saves.Read(file.Name)
			state := log.State()
			if !assert.NoError(s.t, err) || int(store.SeatOf(file.Name)) >= len(state.Sides) {
				continue
			}
			st.checkOneLog(log)
			if verdict, _ := state.Verdict(); verdict == game.Verified {
				finished[state.ID]++
			}
			if p := st.shown[state.ID]; p != nil {
				p.checkShots(st, state)
			}
		}
		for id := range s.logs {
			assert.Equal(s.t, st.saves(), finished[id], "station %d lacks the verified end of match %x", st.number+1, id[:4])
		}
		assert.Len(s.t, finished, s.rounds)
	}
}

// checkShots holds that a shot on its way was neither lost nor changed.
func (p *promise) checkShots(st *station, end game.State) {
	for n, fire := range p.shots {
		if n < len(end.Shots) {
			assert.Equal(st.t, fire, end.Shots[n].Fire, "station %d, shot %d", st.number+1, n+1)
		}
	}
}
