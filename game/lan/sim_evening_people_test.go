package lan

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/match"
	"flotilla/game/store"
	"flotilla/game/table"
)

// attendee is the person at one run of the program, for one visit to the table.
type attendee struct {
	*simRun
	evening *evening
	stage   table.Stage
	since   time.Time // when the table last moved on
	entries int
}

// live starts the program again after each crash, until the evening is over.
func (e *evening) live(st *station) {
	for e.goesOn() {
		r := st.boot()
		if st.number > 0 { // a guest keeps one key through every restart
			_ = r.store.LoadPeople("") // a disk that fails gives a first person, as in the window
		}
		for a := (&attendee{simRun: r, evening: e}); a.ponders(); a = (&attendee{simRun: r, evening: e}) {
			a.visit()
		}
		for !r.look().dead && len(r.store.Flush()) > 0 { // nobody quits with a warning up
			time.Sleep(time.Second)
		}
		r.store.Abandon()
		time.Sleep(time.Until(r.look().until))
	}
}

// ponders takes a person's moment, and reports whether to go on.
func (a *attendee) ponders() bool {
	time.Sleep(upTo(a.whim, 300*time.Millisecond))
	now := a.look()
	if now.status.Stage != a.stage || now.update.Log.Len() != a.entries || a.since.IsZero() {
		a.stage, a.entries, a.since = now.status.Stage, now.update.Log.Len(), time.Now()
	}
	return !now.dead && a.evening.goesOn()
}

func (a *attendee) waited(long time.Duration) bool { return time.Since(a.since) > long }

func (a *attendee) oneIn(n int) bool { return a.whim.IntN(n) == 0 }

func (a *attendee) did(what string) {
	a.event(func() {
		a.evening.happened[what]++
		a.trace("%s", what)
	})
}

func (a *attendee) visit() {
	a.event(func() {
		a.match, a.update, a.status, a.restless, a.atTable = nil, match.Update{}, table.View{}, false, true
		a.updates = 0
	})
	defer a.event(func() { a.atTable = false })
	switch a.number {
	case 0:
		a.host()
	case len(a.stations) - 1:
		a.watch()
	default:
		a.attend()
	}
}

// staysOn reports whether the person stays for another moment. Nobody would leave a
// match that was never on disk.
func (a *attendee) staysOn() bool {
	if !a.ponders() {
		return false
	}
	now := a.look()
	return !now.restless || now.update.Unsaved != nil
}

func (a *attendee) openTable() (Table, error) {
	if kept, _ := Kept(a.store); len(kept) > 0 {
		a.did("reopen")
		return Reopen(a.config(), kept[0])
	}
	// A match that is closed may linger beside a later one.
	unfinished := a.store.List().Unfinished
	slices.SortStableFunc(unfinished, func(x, y store.Entry) int { return y.Played.Compare(x.Played) })
	if len(unfinished) == 0 {
		return NewHost(a.config(), table.Host, a.rules, a.players)
	}
	return Resume(a.config(), unfinished[max(slices.IndexFunc(unfinished, func(e store.Entry) bool { return !e.State.Closed() }), 0)].Name)
}

func (a *attendee) host() {
	h, err := a.openTable()
	if err != nil {
		a.event(func() { assert.NoError(a.t, err) })
		return
	}
	a.event(func() { a.table = h })
	for a.staysOn() {
		now, done, stopped := a.look(), false, a.stoppedMatches()
		a.changeLine(h, now.status)
		a.event(func() {
			maps.Copy(a.evening.stopped, stopped)
			done = len(a.evening.closedMatches()) >= a.rounds
		})
		switch {
		case now.status.Stage == table.Gathering:
			a.gather(h, now.status)
		case now.status.May.Stop && a.oneIn(10):
			a.did("stop")
			h.Do(table.Stop{})
		case now.status.Stage == table.Playing:
			a.putOutAbsentees(h, now)
			a.move(now)
		case now.update.Unsaved != nil:
		case !done:
			a.goOn(h)
		case a.closes(now.status):
			h.Leave(ForGood)
			return
		}
	}
	h.Leave(ForNow)
}

// stoppedMatches reads the marks in the host's folder.
func (a *attendee) stoppedMatches() map[game.MatchID]game.State {
	stopped := map[game.MatchID]game.State{}
	var open []game.State
	a.event(func() {
		for id, log := range a.logs {
			held := a.update.Held && a.update.Log.State().ID == id // its mark is only in memory, and a crash undoes it
			if _, known := a.evening.stopped[id]; !known && !held && log.State().CanStop() {
				open = append(open, log.State())
			}
		}
	})
	for _, state := range open {
		if log := closedLog(a.store, table.MatchID(state), table.KeyOf(state.Host)); log.State().Stopped {
			stopped[state.ID] = log.State()
		}
	}
	return stopped
}

// changeLine is what a host may do at any time.
func (a *attendee) changeLine(h Table, status table.View) {
	if len(status.People) == 0 {
		return
	}
	if status.Stage == table.Between && status.Own == 0 {
		a.did("referee")
	}
	if status.Stage == table.Between && len(status.Waiting()) > 0 {
		a.did("line")
	}
	anyone := func() table.Key { return status.People[a.whim.IntN(len(status.People))].Key }
	switch owner := status.People.Owner(); a.whim.IntN(20) {
	case 0:
		a.did("reorder")
		h.Do(table.Move{Key: anyone(), Before: anyone()})
	case 1:
		h.Do(table.SitOut{Key: owner.Key, Out: a.seed%2 == 0 && len(status.People.Next()) > 1})
	}
}

func (a *attendee) gather(h Table, status table.View) {
	switch a.whim.IntN(8) {
	case 0:
		if <-h.Do(table.SetRules{Rules: simRules(a.whim)}) == nil {
			a.did("new rules")
		}
	case 1:
		h.Do(table.Rename{Key: status.People.Owner().Key, Name: fmt.Sprint("0a", a.whim.IntN(3))})
		if len(status.Ours) > 1 {
			h.Do(table.Remove{Key: status.Ours[a.whim.IntN(2)]})
		} else if status.Rules.Seats > 2 && a.oneIn(2) {
			<-h.Do(table.Add{Player: game.Player{Name: "0b", Level: ai.Easy}})
		}
	case 2:
		h.Do(table.SetOptions{Options: table.Options{Private: a.oneIn(4)}})
	case 3:
		if a.oneIn(8) {
			h.Do(table.Remove{Key: status.Seats[len(status.Seats)-1].Key})
		}
	default:
		guests := len(status.Seats) - len(status.Awaited()) - status.Own
		if guests > 0 && (len(status.Awaited()) == 0 || a.waited(time.Second)) {
			<-h.Do(table.Start{}) // its one guest may just have gone
		}
	}
}

func (a *attendee) putOutAbsentees(h Table, now sight) {
	if len(now.status.Having(table.Unconfirmed)) > 0 && a.waited(20*time.Second) {
		h.Do(table.GoOn{})
	}
	var hopeless bool
	a.event(func() {
		hopeless = now.status.May.Abandon && a.waited(time.Minute) &&
			slices.ContainsFunc(now.status.Missing, func(seat game.Seat) bool { return a.evening.wentHome[now.status.Seats[seat].Key] })
		a.evening.abandoned[now.state.ID] = a.evening.abandoned[now.state.ID] || hopeless
	})
	if hopeless && <-h.Do(table.CallOff{}) == nil {
		a.did("abandoning")
		_ = a.store.MarkAbandoned(now.state.Setup) // as the window does
	}
	for i, seat := range now.status.Seats {
		if seat.Presence != table.Here && a.waited(time.Second) && a.oneIn(4) && <-h.Do(table.PutOut{Seat: game.Seat(i)}) == nil {
			a.did("put-out")
		}
	}
}

func (a *attendee) goOn(h Table) {
	switch {
	case a.oneIn(6) || a.waited(3*time.Second):
		if <-h.Do(table.Gather{}) == nil {
			a.did("regather")
		}
	case a.oneIn(3):
		a.did("rematch")
		h.Do(table.Rematch{})
	}
}

// closes ends the evening once all who can be reached have the last result.
func (a *attendee) closes(status table.View) (closes bool) {
	a.event(func() {
		agreed := a.evening.agreed(a.simRun)
		assert.True(a.t, agreed || !a.waited(time.Minute), "the machines show different tables")
		closes = agreed && (status.Delivered || a.waited(10*time.Second))
		if closes {
			a.evening.checkScore(a.simRun)
			a.evening.over = true
		}
	})
	return closes
}

func (a *attendee) attend() {
	guest, err := Enter(a.config(), a.hostAddress(), a.players[0])
	if !assert.NoError(a.t, err) {
		return
	}
	for added := (time.Time{}); a.staysOn(); {
		now := a.look()
		switch me := now.status.People.Person(append(slices.Clip(now.status.Ours), "")[0]); {
		case now.update.Unsaved != nil:
		case now.status.Ended(), now.status.Problem != nil && a.waited(15*time.Second):
			guest.Leave(ForNow)
			time.Sleep(time.Second)
			return
		case a.oneIn(60):
			a.goHome(guest)
			return
		case len(now.status.Ours) == 1 && len(a.players) > 1 && now.status.May.Bring && time.Since(added) > 15*time.Second:
			added = time.Now()
			guest.Do(table.Add{Player: a.players[1]})
		case me.Key != "" && (me.Resting && a.oneIn(4) || a.oneIn(80)):
			a.did("sit out")
			guest.Do(table.SitOut{Key: me.Key, Out: !me.Resting})
		case now.status.May.Rename && me.Key != "" && a.oneIn(6):
			a.did("rename")
			guest.Do(table.Rename{Key: me.Key, Name: fmt.Sprint(personOf(me.Name), a.whim.IntN(3))})
		case now.status.Stage == table.Between:
			guest.Do(table.Rematch{})
		case now.status.Stage == table.Playing:
			a.move(now)
		}
	}
	guest.Leave(ForNow)
}

// goHome leaves for good, and thinks better of it after a while.
func (a *attendee) goHome(guest Table) {
	a.did("leaving for good")
	a.event(func() {
		for _, key := range a.status.Ours {
			a.evening.wentHome[key] = key != ownKey(a.store)
		}
	})
	guest.Leave(ForGood)
	time.Sleep(upTo(a.whim, 3*time.Second))
}

func (a *attendee) watch() {
	config := a.config()
	config.Changed = func(s Snapshot) {
		a.follow(s)
		log := s.Match.Log
		a.event(func() {
			a.checkOneLog(log)
			if log.State().Closed() {
				a.evening.happened["seen to the end"]++
			}
		})
	}
	w, err := Watch(config, a.hostAddress(), a.players[0].Name)
	if !assert.NoError(a.t, err) {
		return
	}
	defer w.Leave(ForNow)
	for a.staysOn() {
		if status := a.look().status; status.Ended() || status.Problem != nil && a.waited(15*time.Second) {
			time.Sleep(time.Second)
			return
		}
	}
}
