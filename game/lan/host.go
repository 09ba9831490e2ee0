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
// known, host_door.go lets guests in, and host_peer.go talks to them.
type Host struct {
	table
	key      ed25519.PrivateKey
	listener net.Listener

	// Guarded by mu:
	rules     game.Rules
	players   []game.Player
	chairs    []*chair // the guests' seats, in order
	addresses []string
	wants     bool // a rematch
	chatLimit chatLimit
}

// chair is a guest's seat. In the lobby it goes when its guest does; in a match
// it is kept.
type chair struct {
	Seat
	key   game.Key
	peer  *peer // nil without a link
	acked int   // entries that the guest is known to have
}

// errNotReady refuses a start with too few players, or a second one.
var errNotReady = errors.New("the table is not ready to start")

// NewHost opens a lobby, with this machine's players in the first seats.
func NewHost(config Config, rules game.Rules, players []game.Player) (*Host, error) {
	if err := rules.Validate(); err != nil {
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
	h := &Host{key: secrets[0].Key, rules: state.Rules}
	for _, secret := range secrets {
		h.players = append(h.players, secret.Player)
	}
	for seat := len(secrets); seat < state.Rules.Seats; seat++ {
		c := &chair{Seat: Seat{Presence: Open}}
		if seat < len(state.Sides) {
			c.Seat, c.key = Seat{Player: state.Sides[seat].Player, Presence: Lost}, state.Sides[seat].Key
		}
		if acked := save.Link().Acked; len(h.chairs) < len(acked) {
			c.acked = acked[len(h.chairs)]
		}
		h.chairs = append(h.chairs, c)
	}
	if err := h.listen(config, save.Link().Address); err != nil {
		save.Suspend()
		return nil, err
	}
	var err error
	h.change(func() {
		if err = h.open(func(c match.Config) (*match.Match, match.Update, error) { return match.Resume(c, save) }); err == nil {
			h.remember()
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
		if done = h.match == nil && len(players) > 0 && len(players)+len(h.chairs) <= h.rules.Seats; done {
			h.players = cleaned(players)
		}
	})
	return done
}

// TurnAway sends a guest out of the lobby.
func (h *Host) TurnAway(seat game.Seat) {
	h.change(func() {
		if i := int(seat) - len(h.players); h.match == nil && i >= 0 && i < len(h.chairs) {
			h.chairs[i].peer.end(ErrTurnedAway)
			h.chairs = slices.Delete(h.chairs, i, i+1)
		}
	})
}

// Start begins the match with those who are at the table. Seats that are still
// open are taken away (L1).
func (h *Host) Start() (err error) {
	h.change(func() {
		rules := h.rules
		if rules.Seats = len(h.players) + len(h.chairs); h.match != nil || rules.Seats < game.MinSeats {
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
	if err := h.open(func(c match.Config) (*match.Match, match.Update, error) { return match.Start(c, table) }); err != nil {
		return err
	}
	h.remember()
	h.rules, h.wants = table.Rules, false
	for _, c := range h.chairs {
		c.acked, c.Rematch = 0, false
	}
	return nil
}

// Rematch implements [Table].
func (h *Host) Rematch() { h.change(func() { h.wants = h.state().Closed() }) }

// Say implements [Table].
func (h *Host) Say(text string) { h.change(func() { h.relay(0, &h.chatLimit, text) }) }

func (h *Host) relay(from game.Seat, limit *chatLimit, text string) {
	if text = h.admitChat(limit, text); text == "" {
		return
	}
	h.config.Events.Chat(from, text)
	for _, c := range h.chairs {
		if c.peer != nil {
			c.peer.chat.add(wire.Message{Type: wire.Chat, Seat: int(from) + 1, Text: text})
		}
	}
}

// Leave implements [Table]. A match that is over stays among the unfinished ones
// until every guest has its last entry.
func (h *Host) Leave() { h.leave(false) }

// Finish is Leave for a host that has waited long enough: a match that is closed
// is not kept for guests who lack its end.
func (h *Host) Finish() { h.leave(true) }

func (h *Host) leave(regardless bool) {
	_ = h.listener.Close()
	m := h.stop()
	if m == nil {
		return
	}
	if regardless {
		m.Close()
		return
	}
	var acked []int
	h.change(func() {
		for _, c := range h.chairs {
			acked = append(acked, c.acked)
		}
	})
	m.Release(acked)
}

func (h *Host) delivered() bool {
	return !slices.ContainsFunc(h.chairs, func(c *chair) bool { return c.acked < h.latest.Log.Len() })
}

func (h *Host) seats() (seats []Seat) {
	for _, player := range h.players {
		seats = append(seats, Seat{player, Here, h.wants})
	}
	for _, c := range h.chairs {
		seats = append(seats, c.Seat)
	}
	for len(seats) < h.rules.Seats {
		seats = append(seats, Seat{Presence: Open})
	}
	return seats
}

// tellAll follows every change.
func (h *Host) tellAll() {
	if h.wants && !slices.ContainsFunc(h.chairs, func(c *chair) bool { return !c.Rematch || c.peer == nil }) {
		if err := h.start(match.Rematch(h.state(), len(h.players))); err != nil {
			h.wants = false
			h.note(err)
		}
	}
	h.tell(Status{Rules: h.rules, Seats: h.seats(), Addresses: h.addresses, Delivered: h.state().Closed() && h.delivered()})
	for _, c := range h.chairs {
		if c.peer != nil {
			c.peer.wake.ring()
		}
	}
}
