package lan

import (
	"errors"
	"slices"

	"flotilla/game"
	"flotilla/game/lan/internal/wire"
	"flotilla/game/match"
	"flotilla/game/record"
)

// noMatch stands in a watcher's hello. A host of release 1 would seat the watcher as a
// player, but refuses one who comes for a match that it does not have.
const noMatch = "none"

// Watcher is a connection with no seat. It follows a table's matches, checks every
// entry, and saves nothing. Once it has been let in it keeps looking for a host that it
// has lost.
type Watcher struct {
	caller
	name string

	// Guarded by mu:
	started string     // the match that the host has started on this connection
	burst   int        // how many entries it had by then
	log     record.Log // as far as this connection has brought it
	seen    record.Log // as last reported
}

// Watch connects to an address that [ParseAddress] takes. It returns at once, and the
// status then says how it went. Of the events it needs Status and Seen.
func Watch(config Config, address, name string) (*Watcher, error) {
	address, err := ParseAddress(address)
	if err != nil {
		return nil, err
	}
	w := &Watcher{caller: caller{key: match.NewKey(), address: address, status: Status{You: game.NoSeat}}, name: game.CleanName(name)}
	w.init(config, w.reconcile)
	w.change(func() { w.workers.Go(func() { w.call(w.talk, w.givesUp) }) })
	return w, nil
}

// Leave says goodbye. No event follows.
func (w *Watcher) Leave() { w.stop(true) }

func (w *Watcher) reconcile() {
	status := w.status
	status.Stage, status.Addresses = w.stage, []string{w.address}
	if w.stage != Gathering {
		status.Seats = markOut(status.Seats, w.seen.State())
	}
	w.publishStatus(status)
}

func (w *Watcher) givesUp(cause error) bool {
	return w.host == game.Key{} || isAny(cause, ErrNoWatching, ErrCrowded, ErrRewritten, ErrVersion)
}

func (w *Watcher) talk(conn *wire.Conn) error {
	welcome, err := w.greet(conn, wire.Message{Name: w.name, Watch: true, Match: noMatch, Can: []string{wire.Format2, wire.Evening}})
	if errors.Is(err, ErrOtherMatch) || err == nil && !slices.Contains(welcome.Can, wire.Watch) {
		err = ErrNoWatching
	}
	if err != nil {
		conn.Close()
		return err
	}
	w.change(func() { w.host, w.started = conn.Peer, "" })
	return conn.Run(w.ctx, wire.Talk{Next: func() []wire.Message { return nil }, Hear: w.receive})
}

func (w *Watcher) receive(m wire.Message) (err error) {
	w.change(func() {
		switch {
		case m.Type == wire.Table:
			err = w.receiveTable(m)
		case m.Type == wire.Start && m.Match != w.started:
			w.started, w.burst, w.log = m.Match, m.N, record.Log{}
		case m.Type == wire.Entry:
			err = w.receiveEntry(m)
		}
	})
	return err
}

func (w *Watcher) receiveTable(m wire.Message) error {
	status, err := parseTable(m)
	if err != nil {
		return err
	}
	status.You, status.Table = game.NoSeat, keyText(w.host)
	w.status = status
	switch {
	case status.Stage == Gathering:
		w.stage = Gathering
	case m.Match != idText(w.seen.State().ID):
		w.stage, w.seen = Playing, record.Log{}
	}
	return nil
}

func (w *Watcher) receiveEntry(m wire.Message) error {
	switch {
	case w.started == "":
		return ErrGarbage
	case m.N >= 1 && m.N <= w.log.Len() && w.log.Line(m.N-1) == m.Line: // a duplicate
		return nil
	}
	log, err := w.log.Add(m.Line)
	state := log.State()
	if err != nil || m.N != log.Len() || state.Host != w.host || idText(state.ID) != w.started {
		return ErrRewritten
	}
	w.log = log
	if log.Len() >= w.burst && w.ctx.Err() == nil {
		w.show(log)
	}
	return nil
}

func (w *Watcher) show(log record.Log) {
	w.seen, w.stage = log, Playing
	if log.State().Closed() {
		w.stage = Between
	}
	w.config.Events.Seen(log)
}
