package lan

import (
	"slices"

	"flotilla/game"
)

const (
	// maxWinners bounds the score. Those who have not won for longest make way.
	maxWinners = 64
	// maxCounted is more matches than a crash can leave open at one table.
	maxCounted = 8
)

// sitter is someone at the table. A guest is known by its key, and a player of the
// host's by a made-up one, since each match gives those new keys.
type sitter struct {
	game.Player
	key game.Key
}

type winner struct {
	sitter
	wins int
}

// score is the evening's results.
type score struct {
	played  int
	counted []string // the last matches, so that none counts twice
	winners []winner
}

func (s *score) index(key game.Key) int {
	return slices.IndexFunc(s.winners, func(w winner) bool { return w.key == key })
}

func (s *score) wins(key game.Key) int {
	if i := s.index(key); i >= 0 {
		return s.winners[i].wins
	}
	return 0
}

// count adds a match that is closed, once. Its first seats were the host's players'.
func (s *score) count(state game.State, own []sitter) {
	id := idText(state.ID)
	if slices.Contains(s.counted, id) {
		return
	}
	s.played++
	s.counted = lastOf(append(slices.Clip(s.counted), id), maxCounted)
	for _, seat := range state.Winners() {
		who := sitter{state.Sides[seat].Player, state.Sides[seat].Key}
		if int(seat) < len(own) {
			who = own[seat]
		}
		won := winner{who, s.wins(who.key) + 1}
		s.winners = slices.DeleteFunc(s.winners, func(w winner) bool { return w.key == who.key })
		s.winners = lastOf(append(s.winners, won), maxWinners)
	}
}

// rename keeps the names up to date by which absentees are known again.
func (s *score) rename(present []sitter) {
	for _, who := range present {
		if i := s.index(who.key); i >= 0 {
			s.winners[i].Player = who.Player
		}
	}
}

// welcomeBack gives someone who has come with a new key the wins of an absentee of
// that name. It reports whether there was one.
func (s *score) welcomeBack(who sitter, present []sitter) bool {
	i := slices.IndexFunc(s.winners, func(w winner) bool {
		return w.Player == who.Player && !slices.ContainsFunc(present, func(other sitter) bool { return other.key == w.key })
	})
	if i < 0 || who.Player == (game.Player{}) || s.index(who.key) >= 0 {
		return false
	}
	s.winners[i].key = who.key
	return true
}

func lastOf[T any](all []T, most int) []T { return all[max(len(all)-most, 0):] }
