package chat

import (
	"errors"
	"slices"

	"flotilla/game"
	"flotilla/game/table"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/words"
)

// redirectable reports whether a guest is looking for its host.
func (c *Chat) redirectable() bool { return c.session.Table().Link == table.Searching }

// obstacles has a message for each thing, besides a link, that can keep a seat from playing.
var obstacles = []struct {
	obstacle table.Obstacle
	id       string
}{
	{table.Forked, "link.forked"}, {table.FleetLost, "link.fleet-lost"}, {table.Ahead, "link.ahead"}, {table.Unsaved, "link.unsaved"},
	{table.InMemory, "link.in-memory"},
}

// trouble says what play waits for, or nothing if all is well.
func (c *Chat) trouble() string {
	link, state := c.session.Table(), c.session.State()
	switch {
	case c.badAddress != nil && c.redirectable():
		return words.Address(c.badAddress)
	case link.Ended() && c.session.Table().Role == table.Watcher:
		return text.T("watch.ended", "Cause", words.Cause(link.Problem))
	case errors.Is(link.Problem, table.ErrOtherMatch) && c.session.Table().May.Abandon:
		return text.T("link.moved-on")
	case link.Ended() && (words.Blameless(link.Problem) || errors.Is(link.Problem, table.ErrPutOut)):
		return text.T("link.cannot-go-on", "Cause", words.Cause(link.Problem))
	case link.HostHeld && link.Link == table.Linked && !link.May.Lead:
		return text.T("link.unsaved", "Names", words.AtTable(link.People, link.People.Owner()))
	}
	for _, o := range obstacles {
		if o.obstacle == table.InMemory && len(link.Missing) > 0 { // which stops nobody
			break
		}
		// This machine's own disk has the warning at the top.
		if seats := slices.DeleteFunc(link.Having(o.obstacle), func(seat game.Seat) bool { return slices.Contains(link.Mine, seat) }); len(seats) > 0 {
			return text.T(o.id, "Names", words.Names(state, seats))
		}
	}
	if len(link.Late) > 0 {
		return text.T("link.late", "Names", words.Names(state, link.Late))
	}
	return c.absence()
}

// absence says who is awaited, and whether they have left or been cut off.
func (c *Chat) absence() string {
	link, state := c.session.Table(), c.session.State()
	awaited := link.Missing
	if link.Link != table.Linked && (link.Own == 0 || link.SeatOf(link.People.Owner().Key) != 0) { // the host has no seat to be named by
		return text.Either(link.Ended(), "link.closed", "link.no-host")
	}
	if len(awaited) == 0 && len(link.People.Next()) < game.MinSeats {
		awaited = link.Awaited() // who has gone, and left nobody to play with
	}
	if len(awaited) == 0 {
		return ""
	}
	all := func(presence table.Presence) bool {
		return !slices.ContainsFunc(awaited, func(seat game.Seat) bool { return link.Seats[seat].Presence != presence })
	}
	who := words.Names(state, awaited)
	var said string
	switch {
	case state.Closed() && all(table.Left) && !link.Ended():
		return text.T("link.back-later", "Names", who)
	case all(table.Gone) || state.Closed() && all(table.Left):
		return text.N("link.gone", len(awaited), "Names", who)
	case link.Ended():
		return text.T("link.broken", "Names", who, "Cause", words.Cause(link.Problem))
	case all(table.Here):
		return text.T("link.comparing")
	case all(table.Left):
		said = text.N("link.left", len(awaited), "Names", who)
	default:
		said = text.T("link.lost", "Names", who)
	}
	if c.session.Table().Role == table.Host && len(link.Addresses) > 0 {
		said += " " + text.T("link.found-at", "Address", link.Addresses[0])
	}
	return said
}
