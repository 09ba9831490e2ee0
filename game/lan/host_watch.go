package lan

import (
	"slices"

	"flotilla/game"
	"flotilla/game/lan/internal/wire"
)

const maxWatchers = 16

// errNoSeat refuses a watcher's move.
const errNoSeat wire.Refusal = "no-seat"

// watcherPeer is the host's end of a watcher's connection. It is sent the table and
// the log, which are public, and nothing else.
type watcherPeer struct {
	feed
	host *Host
	name string
}

// admitWatcher replaces the watcher's old connection, if it has one.
func (h *Host) admitWatcher(conn *wire.Conn, hello wire.Message) (*watcherPeer, error) {
	if i := slices.IndexFunc(h.watchers, func(w *watcherPeer) bool { return w.conn.Peer == conn.Peer }); i >= 0 {
		h.watchers[i].end(ErrLost)
		h.watchers = slices.Delete(h.watchers, i, i+1)
	}
	switch {
	case h.options.Private:
		return nil, ErrNoWatching
	case len(h.watchers) == maxWatchers:
		return nil, ErrCrowded
	}
	w := &watcherPeer{feed: newFeed(h, conn), host: h, name: game.CleanName(hello.Name)}
	h.watchers = append(h.watchers, w)
	return w, nil
}

func (h *Host) dismissWatchers(cause error) {
	for _, w := range h.watchers {
		w.end(cause)
	}
	h.watchers = nil
}

func (w *watcherPeer) run() {
	h := w.host
	_ = w.conn.Run(w.ctx, wire.Talk{Next: w.outgoing, Wake: w.wake, Hear: w.receive}) // nobody waits for a watcher
	w.end(nil)
	h.change(func() {
		h.watchers = slices.DeleteFunc(h.watchers, func(other *watcherPeer) bool { return other == w })
	})
}

func (w *watcherPeer) outgoing() []wire.Message {
	h := w.host
	h.mu.Lock()
	defer h.mu.Unlock()
	if !slices.Contains(h.watchers, w) {
		return nil
	}
	status := h.status()
	status.You = game.NoSeat
	messages := w.unsentPast()
	messages = append(messages, w.unsentTable(eveningMessage(status, h.matchID()))...)
	if h.stage != Gathering && !h.latest.Held {
		messages = append(messages, w.unsentEntries(h.latest.Log)...)
	}
	return messages
}

func (*watcherPeer) receive(m wire.Message) error {
	if m.Type == wire.Propose || m.Type == wire.Entry {
		return errNoSeat
	}
	return nil
}
