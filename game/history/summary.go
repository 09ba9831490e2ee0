package history

import (
	"crypto/sha256"
	"slices"
	"time"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/record"
	"flotilla/game/store"
)

// summary is what the index keeps of one log. It does not depend on the file's
// name, so it tells of every seat.
type summary struct {
	Identity digest // of the first line, which all copies of a match share
	Date     time.Time
	Day      game.Day
	Entries  int
	Rules    game.Rules
	Verdict  game.Verdict
	Winners  []game.Seat
	Assisted bool
	Keys     []game.Key
	Sides    []sideSummary
}

// sideSummary has the fields of [Match] that are about one seat.
type sideSummary struct {
	Player  game.Player
	Shots   int
	Cleared bool
	Fleet   game.Fleet
	Opening []game.Cell
}

func summarise(log record.Log) *summary {
	state := log.State()
	s := &summary{Identity: sha256.Sum256([]byte(log.Line(0))), Date: state.Date, Entries: log.Len(), Rules: state.Rules, Winners: state.Winners()}
	s.Verdict, _ = state.Verdict()
	s.Day = state.Day
	if s.Verdict == game.Unrevealed && state.Rules.Seats > 2 && !state.Closed() {
		s.Winners = nil
	}
	for seat, side := range state.Sides {
		s.Sides = append(s.Sides, summariseSide(state, game.Seat(seat)))
		s.Keys = append(s.Keys, side.Key)
		s.Assisted = s.Assisted || side.Assisted
	}
	return s
}

func summariseSide(state game.State, seat game.Seat) sideSummary {
	side := sideSummary{Player: state.Sides[seat].Player, Shots: state.ShotsBy(seat)}
	if side.Player.Level != "" {
		return side // a computer is never the player
	}
	side.Cleared = len(state.Sides) == 2 && state.Sides[1-seat].Target.Afloat() == 0
	side.Fleet = state.Sides[seat].Fleet
	for _, shot := range state.Shots {
		for _, cell := range shot.Fire.Cells {
			if shot.Fire.Seat == seat && len(side.Opening) < ai.OpeningShots && !slices.Contains(side.Opening, cell) {
				side.Opening = append(side.Opening, cell)
			}
		}
	}
	return side
}

// further reports whether one copy has come further than another. Where the two
// have gone different ways, one that has ended is further than one that has not.
func (s *summary) further(other *summary) bool {
	over, otherOver := s.Verdict != game.Unfinished, other.Verdict != game.Unfinished
	if over != otherOver {
		return over
	}
	return s.Entries > other.Entries
}

// player returns the seat that a match from before there were people calls "you": the one person among the seats
// that its files are named for, or with no such name the only person in it, or else
// NoSeat.
func (s *summary) player(files []store.File) game.Seat {
	named := map[game.Seat]bool{}
	for _, file := range files {
		if seat := store.SeatOf(file.Name); seat != game.NoSeat {
			named[seat] = true
		}
	}
	var people []game.Seat
	for seat, side := range s.Sides {
		if side.Player.Level == "" && (len(named) == 0 || named[game.Seat(seat)]) {
			people = append(people, game.Seat(seat))
		}
	}
	if len(people) != 1 {
		return game.NoSeat
	}
	return people[0]
}

// copies is the sound files of one match.
type copies struct {
	files    []store.File
	furthest store.File
	summary  *summary // of that one
}

func (c *copies) add(file store.File, s *summary) {
	c.files = append(c.files, file)
	if s.further(c.summary) {
		c.furthest, c.summary = file, s
	}
}

func (c *copies) match(r reader) Match {
	s := c.summary
	m := Match{File: c.furthest, Rules: s.Rules, Verdict: s.Verdict, Winners: s.Winners, Assisted: s.Assisted, Keys: s.Keys}
	m.Claim, m.Seat = r.claim(c.furthest.Group, s.Keys), game.Seat(slices.Index(s.Keys, r.person.Key()))
	if m.Claim == store.Inherited {
		m.Seat = s.player(c.files)
	}
	m.Abandoned = slices.ContainsFunc(c.files, func(file store.File) bool { return slices.Contains(r.abandoned, file.Name) })
	m.Stopped = slices.ContainsFunc(c.files, func(file store.File) bool { return slices.Contains(r.stopped, file.Name) })
	if m.Abandoned {
		m.Winners = nil
	}
	own := slices.IndexFunc(c.files, func(file store.File) bool { return store.IsOf(file.Name, m.Seat) })
	if !m.Over() && own >= 0 {
		m.File = c.files[own]
	}
	m.Played, m.Day = s.Date, s.Day
	for _, side := range s.Sides {
		m.Players = append(m.Players, side.Player)
		m.Shots += side.Shots
	}
	if m.Seat != game.NoSeat {
		side := s.Sides[m.Seat]
		m.Shots, m.Cleared, m.Fleet, m.Opening = side.Shots, side.Cleared, side.Fleet, side.Opening
	}
	return m
}
