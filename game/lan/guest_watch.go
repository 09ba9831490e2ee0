package lan

import (
	"flotilla/game"
	"flotilla/game/lan/internal/wire"
	"flotilla/game/match"
	"flotilla/game/record"
	"flotilla/game/table"
)

// A member with no seat, be it a watcher or someone in the line, follows the match, checks
// every entry, and saves none.

// Watch is [Join] for one who asks for no place.
func Watch(config Config, address, name string) (*Guest, error) {
	return comeTo(config, address, func(g *Guest, address string) {
		m := g.newMember(match.NewKey(), game.Player{Name: name}, address)
		m.watcher = true
		g.workers.Go(m.call)
	})
}

// watching reports whether the host shows the member a table at which it has no seat.
func (m *member) watching() bool { return m.match == nil && m.told.You() == game.NoSeat }

func (m *member) show(log record.Log) { m.follow(match.Update{Log: log}) }

func (l *link) watchEntry(m wire.Message) error {
	if m.N >= 1 && m.N <= l.watched.Len() && l.watched.Line(m.N-1) == m.Line { // a duplicate
		return nil
	}
	log, err := l.watched.Add(m.Line)
	state := log.State()
	if err != nil || m.N != log.Len() || state.Host != l.conn.Peer || table.MatchID(state) != l.started || !state.Rules.Equal(l.told.Rules) {
		return ErrRewritten
	}
	l.watched = log
	if log.Len() >= l.burst && l.ctx.Err() == nil && !l.state().Stopped {
		l.show(log)
	}
	return nil
}
