// Package web serves a table to phones. A phone is a screen for a seat of the host's
// computer, which keeps its key and its fleet, so the page needs no cryptography and no rules.
// Each phone is sent its whole picture whenever that changes, made from the snapshot of its
// own seat alone, and sends its actions back as plain requests.
//
//	web.go      following a table, and what its host is told
//	door.go     the port, the link's secret and the cookies
//	serve.go    the limits and the routes
//	stream.go   sending a phone its pictures
//	act.go      what a phone may ask for
//	clock.go    the time for a phone's turn
//	picture.go  what a phone shows, with its oceans in ocean.go
//	paper.go    the sheet for printing
package web

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"flotilla/game"
	"flotilla/game/lan"
	"flotilla/game/store"
	"flotilla/game/table"
)

// chatShown is how many lines of chat a phone has room for.
const chatShown = 4

// Config is what the page needs from its host.
type Config struct {
	Store *store.Store
	// Listen is a host, which is empty for all, and perhaps a port. With none, or with 0,
	// the page takes the port that the table had before.
	Listen string
	// Changed is called on the server's goroutine, and must not wait.
	Changed func(Status)
}

// Status is what the host's own windows show of the page. No other computer may be given it.
type Status struct {
	Link    string // "" while phones are off, or the computer is on no network
	Port    int    // 0 unless the page listens
	Reached bool   // another device has opened the link
	Problem error  // why the page cannot listen, or nil
}

// Server serves one table, for as long as that offers phones.
type Server struct {
	config Config
	host   *lan.Host
	stop   context.CancelFunc
	done   chan struct{}
	joins  *rate.Limiter
	first  sync.Once  // visit from another device
	saving sync.Mutex // orders the changes of the door, which wait for the disk

	// The table takes this lock to report, so nothing that holds it may wait.
	mu      sync.Mutex
	now     lan.Snapshot
	chat    []line
	door    door
	phones  map[table.Key]*phone
	reached bool
	changed chan struct{} // is closed and replaced at each change
}

// phone is what is known of a person on a phone besides the table's snapshot.
type phone struct {
	limit  *rate.Limiter
	acting sync.Mutex // keeps its actions in order

	streams []*context.CancelFunc // the oldest first
	ended   lan.Snapshot          // the end of the last match
	play
}

// play is all of a phone that lasts as long as one match.
type play struct {
	match string
	draft game.Fleet // the match saves it, but does not report each move
	final bool       // the draft is on its way to the match
	seen  string     // the last moment that the page has shown
	spent string     // the last moment whose shot has been given
	late  int        // the last turn whose time ran out, or 0
}

// line is one of the chat.
type line struct {
	Number     int
	Name, Text string
	from       table.Person
	phrase     table.Phrase
}

// New returns a server that opens nothing until [Server.Start].
func New(config Config) *Server {
	return &Server{config: config, phones: map[table.Key]*phone{}, changed: make(chan struct{}), joins: rate.NewLimiter(1, 2*table.MaxPeople)}
}

// Following returns a table's configuration with its reports passed to the server too.
func (s *Server) Following(config lan.Config) lan.Config {
	changed, heard := config.Changed, config.Heard
	config.Changed = func(now lan.Snapshot) {
		s.change(func() { s.follow(now) })
		changed(now)
	}
	config.Heard = func(said lan.Heard) {
		s.change(func() { s.hear(said) })
		heard(said)
	}
	return config
}

// change makes a change, and wakes everything that shows the table.
func (s *Server) change(step func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	step()
	close(s.changed)
	s.changed = make(chan struct{})
}

func (s *Server) look(step func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	step()
}

func (s *Server) follow(now lan.Snapshot) {
	s.now = now
	maps.DeleteFunc(s.phones, func(key table.Key, _ *phone) bool { return now.Phones[key].Table == "" })
	for key, own := range now.Phones {
		if s.phones[key] == nil {
			s.phones[key] = &phone{limit: rate.NewLimiter(actionRate, actionBurst)}
		}
		p := s.phones[key]
		if id := table.MatchID(own.State()); id != p.match {
			p.play = play{match: id}
		}
		if p.draft == nil && len(own.Match.Views) > 0 {
			p.draft = own.Match.Views[0].Fleet
		}
		if own.State().Closed() {
			p.ended = own
		}
		if own.Match.Refused != nil {
			p.spent = ""
		}
	}
}

func (s *Server) hear(said lan.Heard) {
	if said.Note != nil {
		return
	}
	next := line{from: said.From, Text: said.Text, phrase: said.Phrase}
	if n := len(s.chat); n > 0 {
		next.Number = s.chat[n-1].Number + 1
	}
	s.chat = append(slices.Clip(s.chat[max(len(s.chat)-chatShown+1, 0):]), next)
}

// Start serves a table that was opened with [Server.Following], if this computer hosts it.
func (s *Server) Start(at lan.Table) {
	var role table.Role
	s.look(func() { role = s.now.Role })
	if host, hosts := at.(*lan.Host); hosts && role == table.Host {
		var ctx context.Context
		ctx, s.stop = context.WithCancel(context.Background())
		s.host, s.done = host, make(chan struct{})
		go s.run(ctx)
	}
}

// Close sends each phone its last picture, and stops. Call it once the table has been left.
// The link lasts for as long as the table is stored.
func (s *Server) Close() {
	if s.host != nil {
		s.stop()
		<-s.done
	}
}

// run opens and shuts the page as the table asks, and keeps the phones' time.
func (s *Server) run(ctx context.Context) {
	defer close(s.done)
	var (
		open   *listening
		told   Status
		timing clock
	)
	for {
		var now lan.Snapshot
		var changed <-chan struct{}
		var status Status
		s.look(func() { now, changed, status.Reached = s.now, s.changed, s.reached })
		switch {
		case now.Options.NoPhones:
			open.shut()
			open = nil
		case open == nil:
			open, status.Problem = s.listen(now.Table)
		}
		if open != nil {
			status.Link, status.Port = open.link(now.Address()), int(open.address.Port())
		}
		if status != told {
			told = status
			s.config.Changed(status)
		}
		var tick <-chan time.Time
		if wait := timing.follow(s, now); wait > 0 {
			tick = time.After(wait)
		}
		select {
		case <-changed:
		case <-tick:
		case <-ctx.Done():
			open.shut()
			return
		}
	}
}
