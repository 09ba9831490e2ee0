package lan

import (
	"crypto/ed25519"
	"errors"
	"net"
	"slices"

	"flotilla/game"
	"flotilla/game/lan/internal/wire"
	"flotilla/game/match"
	"flotilla/game/store"
)

// Host is the machine that others join. Its own players take the first seats,
// and guests the rest. This file has the table; host_listen.go makes it
// known, host_accept.go lets guests in, host_peer.go talks to them, and
// host_catch_up.go takes back the entries that this machine has lost.
type Host struct {
	endpoint
	key      ed25519.PrivateKey
	listener net.Listener

	// Guarded by mu:
	rules        game.Rules
	players      []game.Player
	guests       []*guestSeat // the guests' seats, in order
	addresses    []string
	evidence     evidence
	wantsRematch bool
	chatLimit    chatLimit
	resumed      bool  // the match was read from disk
	problem      error // why the match cannot go on here, or nil
}

// guestSeat is a guest's seat. In the lobby it goes when its guest does; in a match
// it is kept.
type guestSeat struct {
	Seat
	key    game.Key
	peer   *peer    // nil without a link
	acked  int      // entries that the guest is known to have
	held   bool     // its disk refuses the match
	copies []string // the copies of its program that have come, in order
	claim
}

// errNotReady refuses a start with too few players, or a second one.
var errNotReady = errors.New("the table is not ready to start")

// NewHost opens a lobby, with this machine's players in the first seats.
func NewHost(config Config, rules game.Rules, players []game.Player) (*Host, error) {
	if err := playable(rules); err != nil {
		return nil, err
	}
	h := &Host{key: match.NewKey(), rules: rules, players: cleaned(players)}
	if err := h.listen(config, ""); err != nil {
		return nil, err
	}
	h.change(h.serve)
	return h, nil
}

func resumeHost(config Config, save *store.Save) (*Host, error) {
	state, secrets := save.Log().State(), save.Secrets()
	h := &Host{key: secrets[0].Key, rules: state.Rules, resumed: true}
	for _, secret := range secrets {
		h.players = append(h.players, secret.Player)
	}
	for range state.Rules.Seats - len(secrets) {
		guest := &guestSeat{Seat: Seat{Presence: Open}, claim: claim{unheard: true}}
		if acked := save.Link().Acked; len(h.guests) < len(acked) {
			guest.acked = acked[len(h.guests)]
		}
		h.guests = append(h.guests, guest)
	}
	if err := h.listen(config, save.Link().Address); err != nil {
		save.Suspend()
		return nil, err
	}
	var err error
	h.change(func() {
		err = h.resume(save)
		if err == nil {
			h.saveAddress()
			h.serve()
		}
	})
	if err != nil {
		_ = h.listener.Close()
		return nil, err
	}
	return h, nil
}

func cleaned(players []game.Player) []game.Player {
	players = slices.Clone(players)
	for i := range players {
		players[i].Name = game.CleanName(players[i].Name)
	}
	return players
}

// SetPlayers changes who plays on this machine, while the lobby is open and as
// far as there are seats. It reports whether it did.
func (h *Host) SetPlayers(players []game.Player) (done bool) {
	h.change(func() {
		done = h.match == nil && len(players) > 0 && len(players)+len(h.guests) <= h.rules.Seats
		if done {
			h.players = cleaned(players)
		}
	})
	return done
}

// TurnAway sends a guest out of the lobby.
func (h *Host) TurnAway(seat game.Seat) {
	h.change(func() {
		if i := int(seat) - len(h.players); h.match == nil && i >= 0 && i < len(h.guests) {
			h.guests[i].peer.end(ErrTurnedAway)
			h.guests = slices.Delete(h.guests, i, i+1)
		}
	})
}

// Start begins the match with those who are at the table. Seats that are still
// open are taken away (L1).
func (h *Host) Start() (err error) {
	h.change(func() {
		rules := h.rules
		rules.Seats = len(h.players) + len(h.guests)
		if h.match != nil || rules.Seats < game.MinSeats {
			err = errNotReady
			return
		}
		err = h.start(match.Table{Rules: rules, Players: h.players, First: game.NoSeat})
	})
	return err
}

func (h *Host) start(table match.Table) error {
	if h.ctx.Err() != nil {
		return errNotReady
	}
	table.HostKey = h.key
	table.Format1 = slices.ContainsFunc(h.guests, func(guest *guestSeat) bool { return guest.peer == nil || !guest.peer.format2 })
	table.Rules, _ = table.Played()
	if err := h.open(func(c match.Config) (*match.Match, match.Update, error) { return match.Start(c, table) }); err != nil {
		return err
	}
	h.saveAddress()
	h.rules, h.wantsRematch, h.resumed = table.Rules, false, false
	for _, guest := range h.guests {
		guest.acked, guest.Rematch, guest.claim = 0, false, claim{}
	}
	return nil
}

// Rematch implements [Table].
func (h *Host) Rematch() { h.change(func() { h.wantsRematch = h.state().Closed() }) }

// Say implements [Table].
func (h *Host) Say(text string) { h.change(func() { h.relay(0, &h.chatLimit, text) }) }

func (h *Host) relay(from game.Seat, limit *chatLimit, text string) {
	text = h.admitChat(limit, text)
	if text == "" {
		return
	}
	h.config.Events.Chat(from, text)
	for _, guest := range h.guests {
		if guest.peer != nil {
			guest.peer.chat.add(wire.Message{Type: wire.Chat, Seat: int(from) + 1, Text: text})
		}
	}
}

// Leave implements [Table]. A match that is over stays among the unfinished ones
// until every guest has its last entry.
func (h *Host) Leave() { h.leave(false) }

// Finish is Leave for a host that has waited long enough: a match that is closed
// is not kept for guests who lack its end.
func (h *Host) Finish() { h.leave(true) }

func (h *Host) leave(abandonUnacked bool) {
	_ = h.listener.Close()
	m := h.stop()
	if m == nil {
		return
	}
	if abandonUnacked {
		m.Close()
		return
	}
	var acked []int
	h.change(func() {
		for _, guest := range h.guests {
			acked = append(acked, guest.acked)
		}
	})
	m.Release(acked)
}

func (h *Host) delivered() bool {
	return !slices.ContainsFunc(h.guests, func(guest *guestSeat) bool { return guest.acked < h.latest.Log.Len() })
}

func (h *Host) seats() (seats []Seat) {
	for _, player := range h.players {
		seats = append(seats, Seat{player, Here, h.wantsRematch, h.ownObstacle()})
	}
	for _, guest := range h.guests {
		seat := guest.Seat
		seat.Obstacle = h.obstacleOf(guest)
		seats = append(seats, seat)
	}
	for len(seats) < h.rules.Seats {
		seats = append(seats, Seat{Presence: Open})
	}
	return seats
}

// reconcile follows every change: it does what the change has made due, and then
// tells the screen and the guests.
func (h *Host) reconcile() {
	h.startRematchIfAgreed()
	h.bindSeats()
	status := Status{
		Rules: h.rules, Seats: h.seats(), Addresses: h.addresses, Contact: h.evidence.contact(),
		Problem: h.problem, Ended: h.problem != nil, Delivered: h.state().Closed() && h.delivered(),
	}
	h.restrainMatch(status, h.catchingUp())
	h.publishStatus(status)
	for _, guest := range h.guests {
		if guest.peer != nil {
			guest.peer.wake.notify()
		}
	}
}

func (h *Host) startRematchIfAgreed() {
	undecided := func(guest *guestSeat) bool { return !guest.Rematch || guest.peer == nil }
	if !h.wantsRematch || slices.ContainsFunc(h.guests, undecided) {
		return
	}
	if err := h.start(match.Rematch(h.state(), len(h.players))); err != nil {
		h.wantsRematch = false
		h.note(err)
	}
}
