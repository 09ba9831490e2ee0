package lan

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/game/internal/gametest"
	"flotilla/game/match"
	"flotilla/game/store"
	"flotilla/game/table"
)

// simRun is one run of the program on a station. It is the program's file system
// and its network.
type simRun struct {
	*station
	store    *store.Store
	dead     bool
	locks    map[string]bool
	conns    []*simConn
	listener *simListener
	lastSent time.Time

	// What the player sees, and feels:
	match          *match.Match // of its first seat, in the last match that was open
	moves          [game.MaxSeats]*match.Match
	table          Table
	updates        int
	update         match.Update
	status         table.View
	fromMemory     bool      // the match goes on although the disk has none of it
	restless       bool      // about to leave, and come back
	hasty          bool      // leaves a match that has ended, saved or not
	hasChoice      bool      // Home offered another match too
	wantsOther     bool      // has waited long enough in this one
	atTable        bool      // a match is open, or a lobby
	lastTold       time.Time // when there was last a reason on screen why play stands still
	warned         bool      // something is unsaved
	endedInThisRun map[game.MatchID]bool
}

func (st *station) boot() *simRun {
	r := &simRun{station: st, locks: map[string]bool{}, endedInThisRun: map[game.MatchID]bool{}}
	r.store = store.NewOn(r, "data")
	r.store.WatchUnsaved(func(cause error) { r.event(func() { r.warned = cause != nil }) })
	r.event(func() { st.run = r })
	return r
}

// live starts the program again after each crash, until all is played.
func (st *station) live() {
	for {
		r := st.boot()
		for more := true; more; {
			more = r.think() && r.visit()
		}
		r.store.Abandon()
		now := r.look()
		if !now.dead {
			return
		}
		time.Sleep(time.Until(now.until))
	}
}

// sight is a run at one moment.
type sight struct {
	dead, restless, fromMemory, hasty, warned, disturbed bool
	until                                                time.Time
	match                                                *match.Match
	moves                                                [game.MaxSeats]*match.Match
	update                                               match.Update
	status                                               table.View
	state                                                game.State
	played                                               int
	everyoneHasIt                                        bool
}

func (r *simRun) look() sight {
	r.mu.Lock()
	defer r.mu.Unlock()
	state := r.update.Log.State()
	everyoneHasIt := state.Closed() && !slices.ContainsFunc(r.stations, func(st *station) bool {
		return st.disk.synced(r.update.Log.Line(r.update.Log.Len()-1)) < st.logsNeeded()
	})
	return sight{
		dead: r.dead, restless: r.restless, fromMemory: r.fromMemory, hasty: r.hasty, warned: r.warned, disturbed: r.anyDisturbed(),
		until: r.offUntil, match: r.match, moves: r.moves, update: r.update, status: r.status, state: state, played: r.played(), everyoneHasIt: everyoneHasIt,
	}
}

// played counts the matches that the people here remember, or that their disk does.
func (r *simRun) played() int {
	ids := maps.Clone(r.begunHere)
	maps.Copy(ids, r.endedInThisRun)
	for id := range r.logs {
		if r.disk.entries(r.logs[id]) > 0 {
			ids[id] = true
		}
	}
	return len(ids)
}

// think takes a person's moment, and reports whether to go on.
func (r *simRun) think() bool {
	time.Sleep(upTo(r.whim, 200*time.Millisecond))
	r.mu.Lock()
	defer r.mu.Unlock()
	// A backup can bring back a match that the others are still at.
	if r.hasChoice && r.disturbed && time.Since(r.calmFrom) > stillTime && r.whim.IntN(50) == 0 {
		r.restless, r.wantsOther = true, true
	}
	return !r.dead && r.patient()
}

// visit continues a saved match or else begins one, and stays as long as a person
// would. It reports false if there is nothing left to play.
func (r *simRun) visit() bool {
	unfinished := r.lookAtHome()
	if now := r.look(); len(unfinished) == 0 && now.played >= r.rounds {
		return now.warned // nobody quits then
	}
	if len(unfinished) == 0 && r.wouldCrowdOut() {
		return true
	}
	r.event(func() {
		if r.wantsOther {
			slices.Reverse(unfinished)
		}
		r.hasChoice, r.wantsOther = len(unfinished) > 1, false
		r.match, r.update, r.status, r.restless, r.hasty = nil, match.Update{}, table.View{}, false, false
		r.atTable, r.healedFrom, r.updates = true, 0, 0
	})
	var name string
	if len(unfinished) > 0 {
		name = unfinished[0].Name
	}
	switch at, err := r.sit(name); {
	case err != nil:
		r.event(func() {
			r.atTable = false
			assert.True(r.t, name != "" && r.healedFrom != 0, "station %d cannot continue: %v", r.number+1, err)
		})
	case len(r.stations) == 1:
		r.playAlone(at)
	default:
		r.playAtTable(at)
	}
	return true
}

// wouldCrowdOut reports whether joining now would start the rematch without an absent guest.
// These people keep no key, so one who comes back waits in line as a newcomer, and absentees
// are then passed over (E2). Evenings play that out, but here everyone is to play every match.
func (r *simRun) wouldCrowdOut() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	host := r.stations[0].run
	otherIsAbsent := func(s table.Seat) bool { return s.Presence != table.Here && s.Name != r.players[0].Name }
	return r.number > 0 && host.atTable && !host.dead && host.status.Stage == table.Between && slices.ContainsFunc(host.status.Seats, otherIsAbsent)
}

// lookAtHome returns the matches that can be continued.
func (r *simRun) lookAtHome() []store.Entry {
	var list store.Listing
	var playable []store.Entry
	err := r.store.Scan(context.Background(), func(l store.Listing) { list = l })
	r.event(func() {
		assert.NoError(r.t, err)
		r.forgetLostEntries()
		for _, e := range list.Unfinished {
			r.checkListed(e)
			if e.Err == nil && !r.neverBegan(e.State) {
				playable = append(playable, e)
			}
		}
	})
	return playable
}

// neverBegan reports whether a match is a spare one that a rollback has left the host
// with, and that nobody has joined.
func (st *station) neverBegan(state game.State) bool {
	return st.number == 0 && st.disturbed && len(st.ended) >= st.rounds && !st.ended[state.ID] && state.Phase == game.Joining
}

func (r *simRun) playAlone(at Table) {
	defer r.checkLeaving(func() { at.Leave(Quitting) })
	for r.think() {
		now := r.look()
		if now.leaves() || now.state.Closed() && now.update.Unsaved == nil {
			return
		}
		r.move(now)
	}
}

func (r *simRun) playAtTable(at Table) {
	how, hosting := ForNow, r.number == 0
	defer r.checkLeaving(func() { at.Leave(how) })
	for waited := 0; r.think(); {
		switch now := r.look(); {
		case now.leaves():
			return
		case now.status.Ended() && now.update.Unsaved == nil:
			if now.disturbed { // trying again is less likely to help
				time.Sleep(3 * time.Second)
			}
			return
		case now.match == nil && (now.status.Played > 0 || now.status.Link == table.Searching) && now.status.Problem != nil:
			return // the host has left before a match, and may open another table
		case hosting && len(now.status.Having(table.Unconfirmed)) > 0 && r.whim.IntN(100) == 0 && r.seed%4 == 0:
			r.event(func() { r.mayFork = r.mayFork || r.logs[now.state.ID].Len() > now.update.Log.Len() })
			at.Do(table.GoOn{})
		case hosting && now.status.Stage == table.Gathering && len(now.status.Awaited()) == 0: // also after a match that was called off
			assert.NoError(r.t, <-at.Do(table.Start{}))
		case !now.state.Closed() || now.update.Unsaved != nil:
			waited = 0
			r.move(now)
		case now.played >= r.rounds && now.status.Delivered:
			return
		case waited < 50:
			waited++
			if now.played < r.rounds {
				at.Do(table.Rematch{})
			}
		case !hosting:
			return
		case now.everyoneHasIt: // a guest has gone before its last ack got through
			how = Finished
			return
		}
	}
}

// leaves reports whether the player goes for a while. Nobody would, from the end
// of a LAN match that was never on disk.
func (s sight) leaves() bool {
	if s.fromMemory && s.state.Phase == game.Over {
		return false
	}
	return s.restless || s.hasty && s.state.Closed() && s.update.Unsaved != nil
}

func (r *simRun) config() Config {
	return Config{
		Config: match.Config{Store: r.store, Pace: r.pace()}, network: r, Changed: r.follow,
		Heard: func(heard Heard) { r.event(func() { r.checkNoBlame(heard.Note) }) },
	}
}

// sit continues a saved match, or with no name sits down for a new one.
func (r *simRun) sit(name string) (at Table, err error) {
	defer r.event(func() { r.table = at })
	switch config := r.config(); {
	case name != "":
		return Resume(config, name)
	case len(r.stations) == 1:
		return NewSolo(config, match.Plan{Rules: r.rules, Players: r.players, First: game.NoSeat})
	case r.number == 0:
		return NewHost(config, table.Host, r.rules, r.players)
	default:
		return r.join(config)
	}
}

// join brings a companion once the lobby shows, as the window allows.
func (r *simRun) join(config Config) (*Guest, error) {
	g, err := Join(config, r.hostAddress(), r.players[0])
	r.event(func() { r.table = g })
	for err == nil && r.saves() > 1 && r.think() && r.look().status.Link < table.Searching {
		if len(r.look().status.Mine) > 0 {
			return g, <-g.Do(table.Add{Player: r.players[1]})
		}
	}
	return g, err
}

func (r *simRun) pace() time.Duration {
	return time.Duration(r.whim.IntN(2)) * upTo(r.whim, 100*time.Millisecond)
}

// event lets something reach the player, unless the program has crashed.
func (r *simRun) event(happen func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.dead {
		happen()
	}
}

func (r *simRun) follow(s Snapshot) {
	var updated bool
	r.event(func() {
		updated = s.Updates != r.updates && s.Match.Log.Len() > 0 && (s.Role != table.Guest || len(s.Match.Views) > 0 || s.Moves[max(s.You(), 0)] != nil)
		r.status, r.moves, r.updates = s.View, s.Moves, s.Updates
		r.checkNoBlame(s.Problem)
		if s.Stage == table.Gathering { // from now on only the store warns of the last match
			r.update.Unsaved = nil
		}
		if id := s.State().ID; updated && s.Role != table.Watcher && (r.match == nil || id != r.update.Log.State().ID) {
			r.match = s.Moves[max(s.You(), 0)]
			r.trace("opens match %x with %d entries", id[:4], s.Match.Log.Len())
		}
	})
	if updated && s.Role != table.Watcher {
		r.show(s.Match)
	}
}

func (r *simRun) show(u match.Update) {
	r.event(func() {
		r.update = u
		neverSaved := !r.begunHere[u.Log.State().ID]
		r.fromMemory = u.Unsaved != nil && (r.fromMemory || len(r.stations) > 1 && neverSaved && !u.Held)
		r.checkShown(u)
		r.step()
	})
}

// move has one of the people at the station do what the match calls for.
func (r *simRun) move(now sight) {
	if len(now.update.Views) == 0 {
		return
	}
	v := now.update.Views[r.whim.IntN(len(now.update.Views))]
	now.match = now.moves[v.Seat]
	switch {
	case now.match == nil: // the table has just moved on
	case len(v.Shots) >= r.stamina && r.whim.IntN(4) == 0 && v.Check(game.Resign{Seat: v.Seat}) == nil:
		now.match.Resign(v.Seat)
	case now.update.Proposal != "" || slices.Contains(now.update.Ready, v.Seat):
	case v.Check(game.Commit{Seat: v.Seat}) == nil:
		fleet, err := v.Rules.PlaceRest(v.Rules.EmptyFleet(), r.whim)
		assert.NoError(r.t, err)
		if r.whim.IntN(3) == 0 {
			now.match.Arrange(v.Seat, fleet.With(0, game.Docked))
		} else {
			now.match.Ready(v.Seat, fleet)
		}
	case v.Turn == v.Seat && v.Called == nil && len(now.status.Awaited()) == 0:
		now.match.Fire(gametest.AnyShot(v.State, r.whim))
	}
}
