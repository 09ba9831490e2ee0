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
	"flotilla/game/table"
)

// Browse reports the tables on the network whenever they change, with the way to each for
// the machine with that store, until the context ends. It also reports when the system starts
// or stops refusing its questions, as for [ErrBlocked]. The two are called one at a time.
func Browse(ctx context.Context, s *store.Store, changed func([]table.Listing), blocked func(bool)) {
	dnssd.Browse(ctx, func(found []dnssd.Instance) {
		listings := listingsOf(found)
		for i := range listings {
			listings[i].Way = wayTo(listings[i], s)
		}
		changed(listings)
	}, watchBlocking(blocked))
}

// wayTo reads the disk.
func wayTo(l table.Listing, s *store.Store) table.Way {
	seated := func(id string) bool { return l.Match != "" && id == l.Match }
	placed := func(t store.Table) bool { return t.Host == l.Table && !isOthers(s, t) }
	saved := func(e store.Entry) bool { return seated(table.MatchID(e.State)) }
	switch {
	case l.Problem != nil:
		return ""
	case slices.ContainsFunc(placesIn(s), placed), l.Match != "" && slices.ContainsFunc(unfinishedAt(s, l.Table, store.Guest), saved):
		return table.RejoinIt
	case l.Free > 0 || l.Room:
		return table.JoinIt
	case l.Watchable:
		return table.WatchIt
	}
	return ""
}

func listingsOf(instances []dnssd.Instance) (listings []table.Listing) {
	for _, instance := range instances {
		listing := parseTXT(instance.TXT)
		listing.Address = shortAddress(instance.Address)
		listings = append(listings, listing)
	}
	return listings
}

// listingTXT writes a listing as DNS-SD's key=value strings.
func listingTXT(l table.Listing) []string {
	// A string holds 255 bytes, and a name of emoji could need more.
	name := []rune(l.Host)
	for len(url.PathEscape(string(name))) > 250 {
		name = name[:len(name)-1]
	}
	own := []string{fmt.Sprint("v=", wire.Version), "name=" + url.PathEscape(string(name)), fmt.Sprint("free=", l.Free), "match=" + l.Match}
	own = append(own, "table="+string(l.Table), "stage="+string(l.Stage), fmt.Sprint("watch=", l.Watchable), fmt.Sprint("line=", l.Room))
	return append(own, rulesTXT(l.Rules)...)
}

// parseTXT reads what anyone on the network may have written. A key has any case,
// and counts the first time only (RFC 6763, section 6.4).
func parseTXT(txt []string) table.Listing {
	values := map[string]string{}
	for _, pair := range slices.Backward(txt) {
		key, value, _ := strings.Cut(pair, "=")
		values[strings.ToLower(key)] = value
	}
	name, _ := url.PathUnescape(values["name"])
	l := table.Listing{Host: game.CleanName(name), Free: max(0, min(number(values["free"]), game.MaxSeats)), Match: values["match"], Rules: parseRules(values)}
	l.Stage, l.Watchable = stageFrom(values["stage"], l.Match), values["watch"] == "true"
	l.Room = values["line"] == "true"
	if host := table.Key(values["table"]); host.Valid() {
		l.Table = host
	}
	if number(values["v"]) != wire.Version || l.Table == "" || table.Playable(l.Rules) != nil {
		l.Rules, l.Problem = game.Rules{}, ErrVersion
	}
	return l
}
