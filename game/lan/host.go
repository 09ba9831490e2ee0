package lan

import (
	"crypto/ed25519"
	"net"
	"slices"
	"time"

	"flotilla/game"
	"flotilla/game/lan/internal/wire"
	"flotilla/game/match"
)

// Host is the machine that others join. Its own players take the first seats,
// and guests the rest. This file has the table as it stands, and the others by
// their names:
//
//	host_gather.go    who sits where, and the next game
//	host_match.go     from one match to the next
//	host_keep.go      through a crash
//	host_listen.go    making the table known
//	host_accept.go    taking connections
//	host_admit.go     finding a guest its seat
//	host_feed.go      sending the table and the log
//	host_peer.go      talking to a guest
//	host_watch.go     watchers
//	host_catch_up.go  taking back the entries that this machine has lost
//	host_old.go       guests of release 1
type Host struct {
	endpoint
	key      ed25519.PrivateKey
	listener net.Listener

	// Guarded by mu:
	chosen       game.Rules // as the host's player set them
	rules        game.Rules // as they are played, perhaps with fewer seats
	options      Options
	players      []sitter
	guests       []*guestSeat // the guests' seats, in order
	newcomers    []*guestSeat // have come between two matches, and wait for the next
	watchers     []*watcherPeer
	score        score
	calledOff    []string    // the last matches that were called off
	stalled      *time.Timer // nil unless the match waits for an absentee to join
	addresses    []string
	evidence     evidence
	wantsRematch bool
	chatLimit    chatLimit
	resumed      bool  // the match was read from disk
	problem      error // why the match cannot go on here, or nil
}

// guestSeat is a guest's seat. While gathering it goes when its guest does; in a match
// it is kept.
type guestSeat struct {
	Seat
	key     game.Key
	peer    *peer    // nil without a link
	acked   int      // entries that the guest is known to have
	held    bool     // its disk refuses the match
	ousted  bool     // it is to be put out, as soon as the host may sign
	wasGone bool     // it had left for good before the host resumed
	copies  []string // the copies of its program that have come, in order
	claim
}

// NewHost opens a table, with this machine's players in the first seats.
func NewHost(config Config, rules game.Rules, players []game.Player) (*Host, error) {
	if err := playable(rules); err != nil {
		return nil, err
	}
	h := newHost(match.NewKey(), rules, players)
	if err := h.listen(config, ""); err != nil {
		return nil, err
	}
	h.change(h.serve)
	return h, nil
}

func newHost(key ed25519.PrivateKey, rules game.Rules, players []game.Player) *Host {
	h := &Host{key: key, chosen: rules, rules: rules}
	h.seatPlayers(players)
	return h
}

func (h *Host) id() string { return keyText(publicKey(h.key)) }

// SetOptions changes the table's settings. Turning watching off sends the watchers away.
func (h *Host) SetOptions(options Options) {
	h.change(func() {
		h.options = optionsOf(options.seconds(), options.Private)
		if options.Private {
			h.dismissWatchers(ErrNoWatching)
		}
	})
}

// Say implements [Table].
func (h *Host) Say(text string) { h.SayPhrase("", text) }

// SayPhrase implements [Sitting].
func (h *Host) SayPhrase(phrase Phrase, text string) {
	h.change(func() {
		if line, admitted := h.admitChat(&h.chatLimit, phrase, text); admitted {
			h.relay(nil, line)
		}
	})
}

// relay passes on the line of a seated guest, or with nil the host's own.
func (h *Host) relay(from *guestSeat, line wire.Message) {
	h.showChat(h.seatAmong(h.guests, from), line)
	for _, p := range h.peers() {
		if seat := h.seatAmong(p.company(), from); seat != game.NoSeat {
			line.Seat = int(seat) + 1
			p.chat.add(line)
		}
	}
}

// Leave implements [Table]. A match that is over stays among the unfinished ones
// until every guest has its last entry.
func (h *Host) Leave() { h.release(h.shut(false)) }

// LeaveForGood implements [Sitting]. The match stays saved, as for Leave.
func (h *Host) LeaveForGood() { h.release(h.shut(true)) }

// Finish is Leave for a host that has waited long enough. If the match is closed it
// is not kept for guests who lack its end, and the table is closed too.
func (h *Host) Finish() {
	var done bool
	h.change(func() { done = h.stage != Playing })
	if m := h.shut(done); m != nil {
		m.Close()
	}
}

// shut ends all but the match, which it returns.
func (h *Host) shut(forGood bool) *match.Match {
	_ = h.listener.Close()
	m := h.stop(forGood)
	h.change(h.timeJoining)
	h.closeTable(forGood)
	return m
}

func (h *Host) release(m *match.Match) {
	if m == nil {
		return
	}
	var acked []int
	h.change(func() {
		for _, guest := range h.guests {
			acked = append(acked, h.entriesAt(guest))
		}
	})
	m.Release(acked)
}

// entriesAt is how many entries a guest has, or all if it will not come for them.
func (h *Host) entriesAt(guest *guestSeat) int {
	if h.stage == Between && h.goneForGood(guest) {
		return h.latest.Log.Len()
	}
	return guest.acked
}

func (h *Host) delivered() bool {
	return !slices.ContainsFunc(h.guests, func(guest *guestSeat) bool { return h.entriesAt(guest) < h.latest.Log.Len() })
}

// peers lists the guests who have a link, seated or not.
func (h *Host) peers() (peers []*peer) {
	for _, guest := range slices.Concat(h.guests, h.newcomers) {
		if guest.peer != nil {
			peers = append(peers, guest.peer)
		}
	}
	return peers
}

// feeds lists every connection that follows the table.
func (h *Host) feeds() (feeds []*feed) {
	for _, p := range h.peers() {
		feeds = append(feeds, &p.feed)
	}
	for _, w := range h.watchers {
		feeds = append(feeds, &w.feed)
	}
	return feeds
}

func (h *Host) seatOf(guest *guestSeat) game.Seat { return h.seatAmong(h.guests, guest) }

// seatAmong returns a guest's seat if those were the guests, and for nil the host's.
func (h *Host) seatAmong(guests []*guestSeat, guest *guestSeat) game.Seat {
	switch i := slices.Index(guests, guest); {
	case guest == nil:
		return 0
	case i < 0:
		return game.NoSeat
	default:
		return game.Seat(len(h.players) + i)
	}
}

// seats returns the table with those guests at it, and that many seats.
func (h *Host) seats(guests []*guestSeat, count int) (seats []Seat) {
	for _, own := range h.players {
		seats = append(seats, Seat{Player: own.Player, Presence: Here, Rematch: h.wantsRematch, Obstacle: h.ownObstacle(), Wins: h.score.wins(own.key)})
	}
	for _, guest := range guests {
		seat := guest.Seat
		seat.Obstacle = h.obstacleOf(guest)
		seats = append(seats, seat)
	}
	for len(seats) < count {
		seats = append(seats, Seat{Presence: Open})
	}
	return seats
}

// status is the table as all may know it.
func (h *Host) status() Status {
	status := Status{
		Stage: h.stage, Table: h.id(), Rules: h.rules, Seats: markOut(h.seats(h.guests, h.rules.Seats), h.state()), Own: len(h.players),
		Played: h.score.played, Options: h.options,
	}
	if slices.ContainsFunc(h.guests, isOld) {
		status.Options.Clock = 0
	}
	for _, w := range h.watchers {
		status.Watchers = append(status.Watchers, w.name)
	}
	for _, guest := range h.newcomers {
		status.Waiting = append(status.Waiting, guest.Name)
	}
	return status
}

// reconcile follows every change: it does what the change has made due, and then
// tells the disk, the screen and the other machines.
func (h *Host) reconcile() {
	h.bindSeats()
	h.dismissPutOut()
	if h.stage == Between && !h.latest.Held { // else a crash could give the match another end
		h.score.count(h.state(), h.players)
	}
	h.startRematchIfAgreed()
	h.dismissOldGuests()
	h.timeJoining()
	h.showScore()
	status := h.status()
	status.Addresses, status.Contact = h.addresses, h.evidence.contact()
	status.Problem, status.Ended, status.Delivered = h.problem, h.problem != nil, h.stage == Between && h.delivered()
	h.restrainMatch(status, h.catchingUp())
	h.putOutOusted()
	h.keepTable(h.record())
	h.publishStatus(status)
	h.relayChat()
	for _, f := range h.feeds() {
		f.wake.notify()
	}
}

// showScore gives each guest its wins. A seat that is left keeps them on show, even once
// they have passed to its person's new key.
func (h *Host) showScore() {
	h.score.rename(h.sitters())
	for _, guest := range slices.Concat(h.guests, h.newcomers) {
		if wins := h.score.wins(guest.key); wins > 0 || guest.peer != nil {
			guest.Wins = wins
		}
	}
}

// relayChat passes on what the guests have said. A newcomer's lines wait for its seat.
func (h *Host) relayChat() {
	for _, guest := range h.guests {
		if guest.peer == nil {
			continue
		}
		for _, line := range guest.peer.said.take() {
			h.relay(guest, line)
		}
	}
}
