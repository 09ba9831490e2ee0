package lan

import (
	"context"
	"reflect"

	"flotilla/game/lan/internal/wire"
	"flotilla/game/record"
)

// feed is the host's end of a guest's or a watcher's connection. It knows what the
// other side has been told, so nothing waits in a queue.
type feed struct {
	conn *wire.Conn
	ctx  context.Context
	end  context.CancelCauseFunc
	wake wakeup

	// Guarded by the host's mu:
	welcomed    bool
	sentTable   wire.Message
	sentMatch   string
	sentEntries int
	hadMatch    string       // the one that the other side came with
	hadEntries  int          // of that match
	owed        []record.Log // of matches that the table has left behind
	aside       bool         // it is not sent the open match
}

func newFeed(h *Host, conn *wire.Conn) feed {
	f := feed{conn: conn, wake: newWakeup()}
	f.ctx, f.end = context.WithCancelCause(h.ctx)
	return f
}

// owe has the rest of a match sent, before anything that follows it.
func (f *feed) owe(log record.Log) {
	if log.Len() > 0 && !f.aside {
		f.owed = append(f.owed, log)
	}
	f.aside = false
}

// unsentPast returns the welcome, and the ends of the matches that are owed.
func (f *feed) unsentPast() (messages []wire.Message) {
	if !f.welcomed {
		f.welcomed = true
		messages = append(messages, wire.Message{Type: wire.Welcome, Version: wire.Version, Can: []string{wire.CatchUp, wire.Evening, wire.Watch}})
	}
	for _, log := range f.owed {
		messages = append(messages, f.unsentEntries(log)...)
	}
	f.owed = nil
	return messages
}

func (f *feed) unsentTable(table wire.Message) []wire.Message {
	if reflect.DeepEqual(table, f.sentTable) {
		return nil
	}
	f.sentTable = table
	return []wire.Message{table}
}

// unsentEntries returns the part of a match that has not been sent.
func (f *feed) unsentEntries(log record.Log) (messages []wire.Message) {
	if id := idText(log.State().ID); id != f.sentMatch {
		f.sentMatch, f.sentEntries = id, 0
		if id == f.hadMatch {
			// The guest's last entry is sent again. Each entry names the hash of the
			// one before, so if that one is the same, all are.
			f.sentEntries = max(f.hadEntries-1, 0)
		}
		messages = append(messages, wire.Message{Type: wire.Start, Match: id, N: log.Len()})
	}
	for ; f.sentEntries < log.Len(); f.sentEntries++ {
		messages = append(messages, wire.Message{Type: wire.Entry, N: f.sentEntries + 1, Line: log.Line(f.sentEntries)})
	}
	return messages
}
