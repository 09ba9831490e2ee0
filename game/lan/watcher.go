package lan

import (
	"flotilla/game"
	"flotilla/game/lan/internal/wire"
	"flotilla/game/match"
	"flotilla/game/record"
	"flotilla/game/table"
)

// Watcher is a connection with no seat. It follows a table's matches, checks every
// entry, and saves nothing. Once it has been let in it keeps looking for a host that it
// has lost.
type Watcher struct {
	caller
	name string

	// The rest belongs to the owner's goroutine.
	started string     // the match that the host has started on this connection
	burst   int        // how many entries it had by then
	log     record.Log // as far as this connection has brought it
	seen    record.Log // as last reported
	updates int
}

// Watch connects to an address that [ParseAddress] takes. It returns at once, and the
// snapshots then say how it went.
func Watch(config Config, address, name string) (*Watcher, error) {
	address, err := ParseAddress(address)
	if err != nil {
		return nil, err
	}
	w := &Watcher{caller: newCaller(&owner{}, match.NewKey(), address), name: game.CleanName(name)}
	w.init(config, w.reconcile)
	givesUp := func(cause error) bool { return isAny(cause, ErrNoWatching, ErrCrowded, ErrRewritten, ErrVersion) }
	w.change(func() { w.workers.Go(func() { w.call(w.talk, func() {}, givesUp) }) })
	return w, nil
}

// Do implements [Table]. A watcher can only be redirected.
func (w *Watcher) Do(command table.Command) <-chan error {
	return w.command(func() error {
		if to, redirects := command.(table.Redirect); redirects {
			return w.redirect(to)
		}
		return table.ErrHostOnly
	})
}

// Leave implements [Table].
func (w *Watcher) Leave(Leaving) { w.leaving.Do(func() { w.stop(true, func() {}) }) }

func (w *Watcher) reconcile() {
	v, state := w.told, w.seen.State()
	v.Role, v.Addresses, v.Mine = table.Watcher, []string{w.address}, nil
	if v.Stage == table.Between && !state.Closed() {
		v.Stage = table.Playing
	}
	w.publish(Snapshot{View: v.With(state), Match: match.Update{Log: w.seen}, Updates: w.updates})
}

func (w *Watcher) talk(conn *wire.Conn) error {
	if err := w.greet(conn, wire.Message{Name: w.name, Watch: true}); err != nil {
		return err
	}
	w.change(func() { w.host, w.started = table.KeyOf(conn.Peer), "" })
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
		default:
			w.hearAlike(m, w.started)
		}
	})
	return err
}

func (w *Watcher) receiveTable(m wire.Message) error {
	v, err := parseTable(m)
	if err != nil {
		return err
	}
	w.take(v, w.host)
	if w.seen.Len() > 0 && m.Match != table.MatchID(w.seen.State()) {
		w.seen, w.told.Clock = record.Log{}, table.Clock{}
		w.updates++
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
	if err != nil || m.N != log.Len() || table.KeyOf(state.Host) != w.host || table.MatchID(state) != w.started {
		return ErrRewritten
	}
	w.log = log
	if log.Len() >= w.burst && w.ctx.Err() == nil {
		w.seen = log
		w.updates++
	}
	return nil
}
