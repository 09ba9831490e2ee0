package cli

import (
	"fmt"
	"net"
	"slices"
	"strings"

	"flotilla/game/lan"
	"flotilla/game/table"
	"flotilla/ui/web"
)

// newPage returns the page for phones, which reports to a feed.
func (b *bot) newPage(feed *tableFeed) *web.Server {
	listen, _ := lan.ParseListen(b.phones) // the flags have been checked
	if host, port, _ := net.SplitHostPort(listen); !strings.HasSuffix(b.phones, port) {
		listen = host // the port that was filled in is the table's
	}
	return web.New(web.Config{Store: b.store, Listen: listen, Changed: func(status web.Status) {
		feed.set(func(s *tableState) { s.page = status })
	}})
}

// printLink puts it on a line of its own, for scripts and screen readers.
func (b *bot) printLink(link string) {
	if link != "" && link != b.link {
		b.link = link
		_, _ = fmt.Fprintln(b.Stderr, link)
	}
}

// phoneUndecided reports whether a rematch would come before someone on a phone has asked for it.
func phoneUndecided(v table.View) bool {
	return !v.TakesTurns() && slices.ContainsFunc(v.People.Next(), func(p table.Person) bool { return p.Phone && !p.Rematch })
}
