package lan

import (
	"fmt"
	"slices"
	"time"

	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/match"
	"flotilla/game/record"
	"flotilla/game/store"
)

// attendee is the person at one run of the program, for one visit to the table.
type attendee struct {
	*simRun
	evening *evening
	stage   Stage
	since   time.Time // when the table last moved on
	entries int
}

// live starts the program again after each crash, until the evening is over.
func (e *evening) live(st *station) {
	for e.goesOn() {
		r := st.boot()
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
		a.match, a.update, a.status, a.restless, a.atTable = nil, match.Update{}, Status{}, false, true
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
	if _, kept := Kept(a.store); kept {
		a.did("reopen")
		return Reopen(a.config())
	}
	// A match that is closed may linger beside a later one.
	unfinished := a.store.List().Unfinished
	slices.SortStableFunc(unfinished, func(x, y store.Entry) int { return y.Played.Compare(x.Played) })
	if len(unfinished) == 0 {
		return NewHost(a.config(), a.rules, a.players)
	}
	save, err := a.store.Open(unfinished[max(slices.IndexFunc(unfinished, func(e store.Entry) bool { return !e.State.Closed() }), 0)].Name)
	if err != nil {
		return nil, err
	}
	return Resume(a.config(), save)
}

func (a *attendee) host() {
	table, err := a.openTable()
	if err != nil {
		a.event(func() { assert.NoError(a.t, err) })
		return
	}
	h := table.(*Host)
	for a.staysOn() {
		now, done := a.look(), false
		a.event(func() {
			a.evening.noteKeys(now.state, now.status.Own)
			done = len(a.evening.closedMatches()) >= a.rounds
		})
		switch {
		case now.status.Stage == Gathering:
			a.gather(h, now.status)
		case now.status.Stage == Playing:
			a.putOutAbsentees(h, now)
			a.move(now)
		case now.update.Unsaved != nil:
		case !done:
			a.goOn(h)
		case a.closes(now.status):
			h.LeaveForGood()
			return
		}
	}
	h.Leave()
}

func (a *attendee) gather(h *Host, status Status) {
	switch a.whim.IntN(8) {
	case 0:
		if h.SetRules(simRules(a.whim)) == nil {
			a.did("new rules")
		}
	case 1:
		own := []game.Player{{Name: fmt.Sprint("0a", a.whim.IntN(3))}, {Name: "0b", Level: ai.Easy}}
		h.SetPlayers(own[:1+a.whim.IntN(min(2, status.Rules.Seats-1))])
	case 2:
		h.SetOptions(Options{Private: a.oneIn(4)})
	case 3:
		if a.oneIn(8) {
			h.TurnAway(game.Seat(len(status.Seats) - 1))
		}
	default:
		guests := len(status.Seats) - len(status.Awaited()) - status.Own
		if guests > 0 && (len(status.Awaited()) == 0 || a.waited(time.Second)) {
			_ = h.Start() // its one guest may just have gone
		}
	}
}

func (a *attendee) putOutAbsentees(h *Host, now sight) {
	if len(now.status.With(Unconfirmed)) > 0 && a.waited(20*time.Second) {
		h.GoOn()
	}
	for i, seat := range now.status.Seats {
		if seat.Presence != Here && a.waited(time.Second) && a.oneIn(4) && h.PutOut(game.Seat(i)) == nil {
			a.did("put-out")
		}
	}
}

func (a *attendee) goOn(h *Host) {
	switch {
	case a.oneIn(6) || a.waited(3*time.Second):
		if h.Regather() == nil {
			a.did("regather")
		}
	case a.oneIn(3):
		a.did("rematch")
		h.Rematch()
	}
}

// closes ends the evening once all who can be reached have the last result.
func (a *attendee) closes(status Status) (closes bool) {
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
	party, err := Enter(a.config(), a.hostAddress(), a.players[0])
	if !assert.NoError(a.t, err) {
		return
	}
	a.event(func() { a.table = party })
	for added := (time.Time{}); a.staysOn(); {
		now := a.look()
		seats := party.Seats()
		switch free := slices.ContainsFunc(now.status.Seats, func(s Seat) bool { return s.Presence == Open }); {
		case now.update.Unsaved != nil:
		case now.status.Ended, now.status.Problem != nil && a.waited(15*time.Second):
			party.Leave()
			time.Sleep(time.Second)
			return
		case a.oneIn(60):
			a.goHome(party)
			return
		case len(seats) == 1 && len(a.players) > 1 && free && time.Since(added) > 15*time.Second:
			added = time.Now()
			assert.NoError(a.t, party.Add(a.hostAddress(), a.companionOf(now.status, seats[0])))
		case now.status.Stage == Gathering && len(now.status.Seats) > 0 && a.oneIn(6):
			a.did("rename")
			party.Rename(now.status.You, fmt.Sprint(personOf(now.status.Seats[now.status.You].Name), a.whim.IntN(3)))
		case now.status.Stage == Between:
			party.Rematch()
		case now.status.Stage == Playing:
			a.move(now)
		}
	}
	party.Leave()
}

// goHome leaves for good, and thinks better of it after a while.
func (a *attendee) goHome(party *Party) {
	a.did("leaving for good")
	a.event(func() {
		for _, player := range a.players {
			a.evening.leftForGood[player.Name] = true
		}
	})
	party.LeaveForGood()
	time.Sleep(upTo(a.whim, 3*time.Second))
}

// companionOf returns the one of a station's two people who is not in a seat.
func (a *attendee) companionOf(status Status, seat game.Seat) game.Player {
	if int(seat) < len(status.Seats) && personOf(status.Seats[seat].Name) == a.players[1].Name {
		return a.players[0]
	}
	return a.players[1]
}

func (a *attendee) watch() {
	config := a.config()
	config.Events.Seen = func(log record.Log) {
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
	defer w.Leave()
	for a.staysOn() {
		if status := a.look().status; status.Ended || status.Problem != nil && a.waited(15*time.Second) {
			time.Sleep(time.Second)
			return
		}
	}
}
