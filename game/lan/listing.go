package lan

import (
	"context"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"flotilla/game"
	"flotilla/game/lan/internal/dnssd"
	"flotilla/game/lan/internal/wire"
	"flotilla/game/store"
)

// Listing is a table that was found on the network.
type Listing struct {
	Address string
	Host    string // the host's name, which may be empty
	Rules   game.Rules
	Free    int   // seats
	Problem error // ErrVersion if this program cannot join it, else nil

	Stage     Stage
	Table     string // as in [Status]
	Watchable bool

	match string // the id of the one that is open, or ""
}

// Way is how a machine can come to a table.
type Way string

// The ways.
const (
	JoinIt   Way = "join"
	WatchIt  Way = "watch"
	RejoinIt Way = "rejoin"
)

// Way returns how the machine with that store would come to the table, or "" if it
// cannot. [Enter] both joins and rejoins. It reads the disk.
func (l Listing) Way(s *store.Store) Way {
	switch {
	case l.Problem != nil:
		return ""
	case l.hasSeatFor(s):
		return RejoinIt
	case l.Free > 0:
		return JoinIt
	case l.Watchable:
		return WatchIt
	}
	return ""
}

func (l Listing) hasSeatFor(s *store.Store) bool {
	seated := func(id string) bool { return l.match != "" && id == l.match }
	placed := slices.ContainsFunc(s.Tables(), func(t store.Table) bool {
		return t.Role == store.Guest && t.ID == l.Table && (l.Free > 0 || seated(t.Match))
	})
	return placed || l.match != "" && slices.ContainsFunc(s.List().Unfinished, func(e store.Entry) bool {
		return e.Err == nil && e.Link.Role == store.Guest && seated(idText(e.State.ID))
	})
}

// Browse reports the tables on the network, each once, whenever they change,
// until the context ends.
func Browse(ctx context.Context, changed func([]Listing)) { browse(ctx, sockets{}, changed) }

// Search is [Browse] for a caller that also wants to know when the system starts
// or stops refusing its questions, as for [ErrBlocked]. The two functions are
// called one at a time.
func Search(ctx context.Context, changed func([]Listing), blocked func(bool)) {
	dnssd.Browse(ctx, func(found []dnssd.Instance) { changed(listingsOf(found)) }, watchBlocking(blocked))
}

func browse(ctx context.Context, on network, changed func([]Listing)) {
	on.browse(ctx, func(found []dnssd.Instance) { changed(listingsOf(found)) })
}

func listingsOf(instances []dnssd.Instance) (listings []Listing) {
	for _, instance := range instances {
		listing := parseTXT(instance.TXT)
		listing.Address = shortAddress(instance.Address)
		listings = append(listings, listing)
	}
	return listings
}

// txt writes a listing as DNS-SD's key=value strings.
func (l Listing) txt() []string {
	// A string holds 255 bytes, and a name of emoji could need more.
	name := []rune(l.Host)
	for len(url.PathEscape(string(name))) > 250 {
		name = name[:len(name)-1]
	}
	own := []string{fmt.Sprint("v=", wire.Version), "name=" + url.PathEscape(string(name)), fmt.Sprint("free=", l.Free), "match=" + l.match}
	own = append(own, "table="+l.Table, "stage="+string(l.Stage), fmt.Sprint("watch=", l.Watchable))
	return append(own, rulesTXT(l.Rules)...)
}

// parseTXT reads what anyone on the network may have written. A key has any case,
// and counts the first time only (RFC 6763, section 6.4).
func parseTXT(txt []string) Listing {
	values := map[string]string{}
	for _, pair := range slices.Backward(txt) {
		key, value, _ := strings.Cut(pair, "=")
		values[strings.ToLower(key)] = value
	}
	name, _ := url.PathUnescape(values["name"])
	l := Listing{Host: game.CleanName(name), Free: max(0, min(number(values["free"]), game.MaxSeats-1)), match: values["match"], Rules: parseRules(values)}
	l.Stage, l.Watchable = stageFrom(values["stage"], l.match), values["watch"] == "true"
	if host := keyFrom(values["table"]); host != (game.Key{}) {
		l.Table = keyText(host)
	}
	if number(values["v"]) != wire.Version || playable(l.Rules) != nil {
		l.Rules, l.Problem = game.Rules{}, ErrVersion
	}
	return l
}
