package session

import (
	"net"
	"net/url"
	"path/filepath"
	"strings"

	"flotilla/game"
	"flotilla/game/lan"
	"flotilla/game/store"
	"flotilla/game/table"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/words"
	"flotilla/ui/web"
)

// newPage returns the page for the phones of the next table, which listens where that does.
func (s *Session) newPage() *web.Server {
	address, _ := lan.ParseListen(s.config.Listen) // the table refuses a wrong one
	host, _, _ := net.SplitHostPort(address)
	visit := s.visits
	return web.New(web.Config{Store: s.config.Store, Listen: host, Changed: func(status web.Status) {
		s.config.Post(func() {
			if s.visits == visit {
				s.phones = status
			}
		})
	}})
}

// Phones says how the page for phones stands. Only a host has one.
func (s *Session) Phones() web.Status { return s.phones }

// Hand moves a person to the phone of another. A later snapshot shows what came of it.
func (s *Session) Hand(from, to table.Key) {
	page := s.page
	go func() { _ = page.Hand(from, to) }()
}

// PrintGrids has a browser open a sheet for printing, off the main goroutine. It prefers the
// page for phones to a file, since a browser in a sandbox cannot read the data folder.
func (s *Session) PrintGrids(rules game.Rules, open func(*url.URL) error, failed func(error)) {
	link := s.phones.Link
	go func() {
		address, err := url.Parse(link + "grids")
		if link == "" {
			address, err = s.writeGrids(rules)
		}
		if err == nil {
			err = open(address)
		}
		if err != nil {
			s.config.Post(func() { failed(err) })
		}
	}()
}

func (s *Session) writeGrids(rules game.Rules) (*url.URL, error) {
	path, err := filepath.Abs(filepath.Join(s.config.Store.Dir(), "grids.html"))
	if err == nil {
		err = store.WriteFile(path, web.Sheet(rules, words.Voice{Voice: text.Voice(text.InUse())}))
	}
	return &url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}, err
}
