package lan

import (
	"crypto/ed25519"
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
	updates   int
	peers     []*peer
	logs      [game.MaxSeats]guestLog
	copies    map[table.Key][]string // of each guest's program that have come, in order
	stalled   *time.Timer            // nil unless the match waits for an absentee to join
	addresses []string
	evidence  evidence
	chatLimit *rate.Limiter
	problem   error // why the match cannot go on here, or nil
}

// Do implements [Table].
func (h *Host) Do(command table.Command) <-chan error {
	return h.command(func() error {
		if err := h.apply(h.table.Host, command); err != nil {
			return err
		}
		switch c := command.(type) {
		case table.Say:
			if line, admitted := h.admitChat(h.chatLimit, c); admitted {
				h.relay(h.table.Seats[0], line)
			}
		case table.PutOut:
			h.markForPutOut(c.Seat)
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
	if err != nil {
		return err
	}
	for _, dismissal := range next.Dismissed {
		h.drop(h.peerOf(dismissal.Key), dismissal.Reason)
	}
	if next.Starting() {
		return h.begin(next, starting(h.planFor(next)))
	}
	h.table = next
	if next.Stage == table.Gathering && h.match != nil {
		h.moveOn()
	}
	return nil
}

func (h *Host) planFor(t table.Table) match.Plan {
	plan := match.Plan{Rules: t.Rules, Players: t.LocalPlayers(), First: t.First, HostKey: h.key}
	if t.Rules.Hunt {
		return match.Hunt(plan.Players[game.Hunter], time.Now())
	}
	plan.Rules.Seats = len(t.Seats)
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
		case abandoned && !p.hello.Watch:
			p.end(ErrAbandoned)
		case h.state().Closed() && !h.latest.Held && !p.aside:
			p.owed = append(p.owed, h.latest.Log)
		}
		p.aside, p.entries = false, 0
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
	if h.problem != nil {
		v.Link, v.Problem = table.Stopped, h.problem
	}
	s := Snapshot{View: v.With(h.state()), Match: h.latest, Updates: h.updates}
	for _, seat := range v.Mine {
		s.Moves[seat] = h.match
	}
	h.restrain(s.View, h.catchingUp())
	h.putOutMarked()
	h.store()
	h.list(v)
	h.publish(s)
	for _, p := range h.peers {
		if h.table.SeatOf(p.key) != game.NoSeat { // the chat of one in the line waits for its seat
			for _, line := range p.said.take() {
				h.relay(p.key, sayOf(line))
			}
		}
	}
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

func (h *Host) relay(from table.Key, line table.Say) {
	h.config.Heard(Heard{From: h.table.SeatOf(from), Say: line})
	for _, p := range h.peers {
		if seat := p.table().SeatOf(from); seat != game.NoSeat && !p.hello.Watch {
			p.chat.add(line, seat)
		}
	}
}

// timeJoining calls a match off that waits too long for someone who went just as it
// started. Nobody can resign or be put out before all have joined.
func (h *Host) timeJoining() {
	state := h.state()
	stalled := state.Phase == game.Joining && h.peerIn(game.Seat(len(state.Sides))) == nil && !h.catchingUp() && h.ctx.Err() == nil
	switch {
	case stalled && h.stalled == nil:
		var timer *time.Timer
		timer = time.AfterFunc(joiningTime, func() {
			h.change(func() {
				if h.stalled == timer {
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
