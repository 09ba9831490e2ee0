package lan

import (
	"context"
	"crypto/ed25519"
	"crypto/sha256"
	"errors"
	"net"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"flotilla/game"
	"flotilla/game/match"
	"flotilla/game/store"
	"flotilla/game/table"
)

// joiningTime is how long a match that has started waits for an absent seat to join.
const joiningTime = 30 * time.Second

// Host owns a table. This file carries out what the table calls for, and the others are:
//
//	host_open.go      opening a new table, or a stored one
//	host_listen.go    making the table known
//	host_accept.go    taking connections
//	host_admit.go     who may come in
//	host_peer.go      talking to a guest or a watcher
//	host_catch_up.go  taking back the entries that this machine has lost
type Host struct {
	owner
	role     table.Role
	key      ed25519.PrivateKey
	file     tableFile
	listener net.Listener // nil unless the role is table.Host
	listing  atomic.Pointer[table.Listing]

	// The rest belongs to the owner's goroutine.
	table table.Table
	openMatch
	updates    int
	peers      []*peer
	logs       [game.MaxSeats]guestLog
	copies     map[table.Key][]string // of each guest's program that have come, in order
	stalled    *time.Timer            // nil unless the match waits for an absentee to join
	addresses  []string
	evidence   evidence
	chatLimits map[table.Key]*rate.Limiter // of the host, and of each phone
	problem    error                       // why the match cannot go on here, or nil
}

// Do implements [Table].
func (h *Host) Do(command table.Command) <-chan error { return h.DoAs(keyOf(h.key), command) }

// Owner returns the key of the one who opened the table.
func (h *Host) Owner() (key table.Key) {
	h.look(func() { key = h.table.People.Owner().Key })
	return key
}

// DoAs is Do in the name of a person on a phone.
func (h *Host) DoAs(by table.Key, command table.Command) <-chan error {
	return h.command(func() error {
		if p := h.table.Person(by); by != h.table.Host && (!p.Phone || !p.HasPlace()) {
			return table.ErrStranger
		}
		if err := h.apply(by, command); err != nil {
			return err
		}
		switch c := command.(type) {
		case table.Say:
			if h.chatLimits[by] == nil {
				h.chatLimits[by] = newChatLimit(1)
			}
			h.relay(by, h.chatLimits[by], c)
		case table.Depart:
			if seat := h.table.SeatOf(by); seat != game.NoSeat && h.state().Check(game.Resign{Seat: seat}) == nil {
				h.logs[seat].putOut = true
			}
		case table.PutOut:
			h.markForPutOut(c.Seat)
		case table.Stop:
			h.workers.Go(h.match.Stop)
		case table.GoOn:
			for i := range h.logs {
				h.logs[i].skipped = true
			}
		}
		return nil
	})
}

// apply gives the table a command, and opens or lets go of a match as the table then asks.
func (h *Host) apply(by table.Key, command table.Command) error {
	next, err := h.table.Apply(by, command)
	switch {
	case err != nil:
	case next.Starting():
		err = h.begin(next, starting(h.planFor(next)))
	case next.Stage == table.Gathering && h.match != nil:
		h.table = next
		h.moveOn()
	default:
		h.table = next
	}
	if err != nil {
		return err
	}
	for _, dismissal := range next.Dismissed { // last, so that they are sent the end of their match
		h.drop(h.peerOf(dismissal.Key), dismissal.Reason)
	}
	return nil
}

func (h *Host) planFor(t table.Table) match.Plan {
	plan := match.Plan{Rules: t.Rules, Players: t.LocalPlayers(), First: t.First}
	for seat, player := range plan.Players {
		plan.Players[seat] = t.View(t.Host).Entrant(game.Seat(seat), player)
	}
	if t.Rules.Hunt {
		plan = match.Hunt(plan.Players[game.Hunter], game.Day{}, time.Now())
	}
	plan.Rules.Seats = len(t.Seats)
	return h.withKeys(plan, t)
}

// secretFor returns the key that signs for a local person. That of a team, a phone or a
// computer is made from the table's, and so lasts as long.
func secretFor(s *store.Store, tableKey ed25519.PrivateKey, person table.Key) ed25519.PrivateKey {
	if secret := secretOf(s, person); secret != nil {
		return secret
	}
	seed := sha256.Sum256(append(tableKey.Seed(), person...))
	return ed25519.NewKeyFromSeed(seed[:])
}

func (h *Host) withKeys(plan match.Plan, t table.Table) match.Plan {
	plan.HostKey, plan.Keys = h.key, nil
	for seat, key := range t.Seats[:len(plan.Players)] {
		plan.Keys = append(plan.Keys, secretFor(h.config.Store, h.key, key))
		if t.Person(key).Phone {
			plan.Phones = append(plan.Phones, game.Seat(seat))
		}
	}
	return plan
}

func starting(plan match.Plan) opener {
	return func(c match.Config) (*match.Match, match.Update, error) { return match.Start(c, plan) }
}

// begin opens the match of a table, which is the host's from then on.
func (h *Host) begin(next table.Table, start opener) error {
	if h.ctx.Err() != nil {
		return h.ctx.Err()
	}
	opened, err := h.open(&h.openMatch, h.role == table.Host, start, h.follow)
	if err != nil {
		h.note(err)
		return err
	}
	h.table = next
	h.moveOn()
	h.match = opened.match
	h.follow(opened.latest)
	if h.role == table.Host {
		h.workers.Go(func() { opened.match.Remember(h.address().String()) })
	}
	return nil
}

// moveOn leaves a match behind, whose end may still be on its way to the guests.
func (h *Host) moveOn() {
	abandoned := h.match != nil && h.state().Phase > game.Joining && !h.state().Closed()
	for _, p := range h.peers {
		switch {
		case abandoned && !p.onlooker && slices.ContainsFunc(h.state().Sides, func(side game.Side) bool { return side.Key == p.conn.Peer }):
			p.end(ErrAbandoned)
		case h.state().Closed() && !h.latest.Held && !p.aside:
			p.owed = append(p.owed, h.latest.Log)
		}
		p.aside, p.onlooker, p.entries = false, false, 0
	}
	h.letGo(&h.openMatch, h.file)
	h.logs = [game.MaxSeats]guestLog{}
	h.updates++
}

func (h *Host) follow(u match.Update) {
	h.latest = u
	h.updates++
	before := h.table
	_ = h.apply(before.Host, table.Follow{State: h.state(), Held: u.Held}) // it is the table's own match
	for _, p := range h.peers {
		if p.onlooker && h.table.Stage == table.Between { // it has come back to play, and cannot say so
			_ = h.apply(p.key, table.Rematch{})
		}
	}
	for seat := range min(len(before.Seats), len(h.table.Seats)) {
		if before.Match == h.table.Match && before.Seats[seat] != h.table.Seats[seat] { // the log has another in that seat
			h.logs[seat] = guestLog{unheard: h.table.Resumed, skipped: h.logs[seat].skipped, acked: h.logs[seat].acked}
		}
	}
}

// view is the table as a guest, the host or with no key a watcher may know it.
func (h *Host) view(you table.Key) table.View {
	v := h.table.View(you)
	for seat := range v.Seats {
		v.Seats[seat].Obstacle = h.obstacleOf(game.Seat(seat))
	}
	v.Watchers = h.watcherNames()
	return v
}

// snapshot completes a view with the match, as far as the view's own seats know it.
func (h *Host) snapshot(v table.View) Snapshot {
	v.Slow = h.role == table.Host && h.match != nil && h.isSlow(h.latest.Log, v.Options.Clock())
	if h.problem != nil {
		v.Link, v.Problem = table.Stopped, h.problem
	}
	s := Snapshot{View: v.With(h.state()), Match: h.latest.For(v.Mine), Updates: h.updates}
	for _, seat := range v.Mine {
		s.Moves[seat] = h.match
	}
	return s
}

// reconcile follows every change: it does what the change has made due, and then
// tells the disk, the screen and the other machines.
func (h *Host) reconcile() {
	if h.table.Options.Private {
		for _, p := range h.watchers() {
			h.drop(p, ErrNoWatching)
		}
	}
	h.timeJoining()
	v := h.view(h.table.Host)
	v.Role, v.Addresses, v.Contact = h.role, h.addresses, h.evidence.contact()
	v.Delivered = v.Stage == table.Between && !slices.ContainsFunc(h.acked(), func(n int) bool { return n < h.latest.Log.Len() })
	s := h.snapshot(v)
	s.Phones = map[table.Key]Snapshot{}
	for _, p := range h.table.People {
		if p.Phone && p.HasPlace() {
			own := h.view(p.Key)
			own.Role = table.Guest
			s.Phones[p.Key] = h.snapshot(own)
		}
	}
	h.restrain(s.View, h.catchingUp())
	h.putOutMarked()
	h.store()
	h.list(v)
	h.publish(s)
	for _, p := range h.peers {
		p.wake.notify()
	}
}

// store has the table written, if it is one that anybody could come back to.
func (h *Host) store() {
	kept := store.Table{Table: h.table.Stored(), Seed: h.key.Seed()}
	switch {
	case h.role == table.Host:
		kept.Role, kept.Address = store.Host, h.address().String()
	case h.role == table.Solo || h.match == nil && kept.Played == 0:
		return
	}
	h.file.set(kept)
}

// relay passes a line of chat to everyone who has a place. The host speaks as the table's owner.
func (h *Host) relay(from table.Key, limit *rate.Limiter, line table.Say) {
	line, admitted := h.admitChat(limit, line)
	if !admitted {
		return
	}
	if from == h.table.Host {
		from = h.table.People.Owner().Key
	}
	h.config.Heard(Heard{From: h.table.Person(from), Say: line})
	for _, p := range h.peers {
		if m := chatMessage(line); !p.hello.Watch {
			m.Key, m.Seat = string(from), int(p.table().SeatOf(from))+1
			p.chat.add(m)
		}
	}
}

// timeJoining calls a match off that waits too long for someone who went just as it
// started. Nobody can resign or be put out before all have joined. A host that may be behind
// only offers the seat to the line again, since the last who was offered it may be gone too.
func (h *Host) timeJoining() {
	state := h.state()
	stalled := state.Phase == game.Joining && h.peerIn(game.Seat(len(state.Sides))) == nil && h.ctx.Err() == nil
	switch {
	case stalled && h.stalled == nil:
		var timer *time.Timer
		wasBehind := h.catchingUp()
		timer = time.AfterFunc(joiningTime, func() {
			h.change(func() {
				switch {
				case h.stalled != timer:
				case wasBehind || h.catchingUp(): // the wait counts only from when it has caught up
					h.stalled = nil
					_ = h.apply(h.table.Seats[len(h.state().Sides)], table.Depart{Presence: table.Lost}) // it is a guest's
				default:
					_ = h.apply(h.table.Host, table.CallOff{}) // the timer runs only in a match
				}
			})
		})
		h.stalled = timer
	case !stalled && h.stalled != nil:
		h.stalled.Stop()
		h.stalled = nil
	}
}

// Leave implements [Table]. A match that is over stays among the unfinished ones until
// every guest has its last entry.
func (h *Host) Leave(how Leaving) {
	h.leaving.Do(func() {
		forGood := how == ForGood
		if how == Finished {
			h.look(func() { forGood = h.table.Stage != table.Playing })
		}
		if how == ForGood {
			h.goOut()
		}
		if h.listener != nil {
			_ = h.listener.Close()
		}
		h.stop(forGood, func() {
			var m *match.Match
			var acked []int
			h.change(func() { m, acked = h.match, h.acked() })
			_ = h.file.Sync() // first, or a crash could lose the match from the score
			if m != nil && how != Finished {
				m.SetAcked(acked)
			}
			switch {
			case m == nil:
			case h.role == table.Host || how == Quitting:
				m.Close(match.Paused)
			default:
				m.Close(match.Left)
			}
			h.file.close(forGood)
		})
	})
}

// goOut resigns for the people here (E4). A match that this does not end cannot go on
// without its host, and is abandoned.
func (h *Host) goOut() {
	var now Snapshot
	var m *match.Match
	var guests []*peer
	h.look(func() { now, m, guests = h.last, h.match, h.peers })
	if now.Stage != table.Playing || m == nil {
		return
	}
	if people := now.Match.Views; now.May.Resign && !now.State().PlaysOn() && len(people) == 1 {
		m.Resign(people[0].Seat)
		h.linger(func() bool { return h.last.Delivered || h.last.State().Phase == game.Over && len(h.last.Missing) > 0 })
	} else if <-h.Do(table.CallOff{}) == nil && now.State().Phase > game.Joining {
		_ = h.config.Store.MarkAbandoned(now.State().Setup) // else it is still listed, and can be put away by hand
		// Each guest was sent away with that news, and comes back. It would dial for ever if it missed the goodbye.
		h.linger(func() bool { return !slices.ContainsFunc(guests, h.expectsBack) })
	}
}

// expectsBack reports whether a guest whose match was abandoned has yet to be welcomed again.
func (h *Host) expectsBack(old *peer) bool {
	p := h.peerOf(old.key)
	return old.hello.CanWait && errors.Is(context.Cause(old.ctx), ErrAbandoned) && (p == nil || p == old || !p.sent.welcome)
}
