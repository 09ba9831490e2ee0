package chat

import (
	"errors"
	"slices"

	"flotilla/game"
	"flotilla/game/lan"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/words"
)

// redirectable reports whether a guest is looking for its host.
func (c *Chat) redirectable() bool {
	link := c.session.Link()
	return link.Problem != nil && !link.Ended
}

// obstacles has a message for each thing, besides a link, that can keep a seat from playing.
var obstacles = []struct {
	obstacle lan.Obstacle
	id       string
}{{lan.Forked, "link.forked"}, {lan.FleetLost, "link.fleet-lost"}, {lan.Ahead, "link.ahead"}, {lan.Unsaved, "link.unsaved"}}

// trouble says what play waits for, or nothing if all is well.
func (c *Chat) trouble() string {
	link, state := c.session.Link(), c.session.State()
	switch {
	case c.badAddress != nil && c.redirectable():
		return words.Address(c.badAddress)
	case link.Ended && c.session.Watching():
		return text.T("watch.ended", "Cause", words.Cause(link.Problem))
	case errors.Is(link.Problem, lan.ErrOtherMatch) && c.session.CanAbandon():
		return text.T("link.moved-on")
	case link.Ended && (words.Blameless(link.Problem) || errors.Is(link.Problem, lan.ErrPutOut)):
		return text.T("link.cannot-go-on", "Cause", words.Cause(link.Problem))
	}
	for _, o := range obstacles {
		// This machine's own disk has the warning at the top.
		if seats := slices.DeleteFunc(link.With(o.obstacle), c.session.IsHere); len(seats) > 0 {
			return text.T(o.id, "Names", words.Names(state, seats))
		}
	}
	return c.absence()
}

// absence says who is awaited, and whether they have left or been cut off.
func (c *Chat) absence() string {
	link, state := c.session.Link(), c.session.State()
	awaited := c.session.Missing()
	if offer := c.session.Offer(); len(awaited) == 0 && !offer.Possible && !offer.Mine {
		awaited = link.Awaited() // who has gone, and left nobody to play with
	}
	if len(awaited) == 0 {
		return ""
	}
	all := func(presence lan.Presence) bool {
		return !slices.ContainsFunc(awaited, func(seat game.Seat) bool { return link.Seats[seat].Presence != presence })
	}
	who := words.Names(state, awaited)
	var said string
	switch {
	case state.Closed() && all(lan.Left) && link.Table != "" && !link.Ended:
		return text.T("link.back-later", "Names", who)
	case all(lan.Gone) || state.Closed() && all(lan.Left):
		return text.N("link.gone", len(awaited), "Names", who)
	case link.Ended:
		return text.T("link.broken", "Names", who, "Cause", words.Cause(link.Problem))
	case all(lan.Here):
		return text.T("link.comparing")
	case all(lan.Left):
		said = text.N("link.left", len(awaited), "Names", who)
	default:
		said = text.T("link.lost", "Names", who)
	}
	if c.session.Hosting() && len(link.Addresses) > 0 {
		said += " " + text.T("link.found-at", "Address", link.Addresses[0])
	}
	return said
}
