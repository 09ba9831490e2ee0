package web

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"slices"
	"time"

	"flotilla/game/table"
	"flotilla/ui/internal/words"
)

// caller returns whom a request's cookie names, and their phone if they are at the table.
// It needs the lock.
func (s *Server) caller(r *http.Request) (table.Key, *phone) {
	cookie, err := r.Cookie(cookieName)
	if err != nil {
		return "", nil
	}
	key := s.door.Cookies[digest(cookie.Value)]
	return key, s.phones[key]
}

// Looking reports whether a person has the page open, and in sight.
func (s *Server) Looking(key table.Key) (looking bool) {
	s.look(func() { looking = s.phones[key] != nil && len(s.phones[key].streams) > 0 })
	return looking
}

// lookSettled takes a caller for a visitor only once no change of the door is under way.
func (s *Server) lookSettled(r *http.Request, step func(table.Key, *phone)) {
	var p *phone
	s.look(func() {
		var key table.Key
		if key, p = s.caller(r); p != nil {
			step(key, p)
		}
	})
	if p == nil {
		s.saving.Lock()
		defer s.saving.Unlock()
		s.look(func() { step(s.caller(r)) })
	}
}

// stream sends a phone its picture whenever that changes. It has no queue: a phone that is
// slow gets the newest next, and nobody waits for it. A visitor gets one, which asks for a name.
func (s *Server) stream(w http.ResponseWriter, r *http.Request) {
	var known *phone
	if s.look(func() { _, known = s.caller(r) }); known != nil && !known.limit.Allow() {
		w.WriteHeader(http.StatusTooManyRequests)
		return
	}
	cookieOf(w, r)
	ctx, end := context.WithCancel(r.Context())
	defer end()
	voice, control := voiceOf(r), http.NewResponseController(w)
	_ = control.SetReadDeadline(time.Time{})
	w.Header().Set("Content-Type", "text/event-stream")
	send := func(event string) {
		_ = control.SetWriteDeadline(time.Now().Add(patience))
		if _, err := io.WriteString(w, event); err != nil || control.Flush() != nil {
			end()
		}
	}
	var attached *phone
	defer s.look(func() { attached.detach(&end) }) // the clock looks every second, so nobody need be woken
	beats := time.NewTicker(heartbeat)
	defer beats.Stop()
	for last, unfinished := []byte(nil), ""; ; {
		ending := ctx.Err() != nil
		var changed <-chan struct{}
		shown, owed := picture{Teller: words.Teller{Voice: voice}}, false
		s.lookSettled(r, func(key table.Key, p *phone) {
			if p != attached { // it may have been handed another's seat
				attached.detach(&end)
				attached = p.attach(&end)
			}
			if changed = s.changed; p != nil {
				shown.key, shown.own, shown.play, shown.Chat = key, s.now.Phones[key], p.play, slices.Clone(s.chat)
				if owed = unfinished != "" && unfinished == table.MatchID(p.ended.State()); owed {
					shown.own = p.ended // the table may have gone on already
				}
			}
		})
		if event := shown.event(); !bytes.Equal(event, last) {
			last = event
			send("data: " + string(event) + "\n")
		}
		if unfinished = shown.Facts.Match; shown.State.Closed() {
			unfinished = ""
		}
		if owed {
			continue
		}
		if ending || attached == nil {
			return
		}
		beatUntil(ctx, changed, beats.C, send)
	}
}

// beatUntil tells a phone that its link is alive, until something changes or the stream ends.
func beatUntil(ctx context.Context, changed <-chan struct{}, beats <-chan time.Time, send func(event string)) {
	for {
		select {
		case <-changed:
			return
		case <-ctx.Done():
			return
		case <-beats:
			send("event: beat\ndata:\n\n")
		}
	}
}

// attach notes a stream, and ends the oldest if there are too many: it is the likeliest to be dead.
func (p *phone) attach(end *context.CancelFunc) *phone {
	if p != nil {
		if p.streams = append(p.streams, end); len(p.streams) > maxStreams {
			(*p.streams[0])()
			p.streams = p.streams[1:]
		}
	}
	return p
}

func (p *phone) detach(end *context.CancelFunc) {
	if p != nil {
		p.streams = slices.DeleteFunc(p.streams, func(other *context.CancelFunc) bool { return other == end })
	}
}
