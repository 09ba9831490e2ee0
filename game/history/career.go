package history

import (
	"context"
	"slices"

	"flotilla/game"
	"flotilla/game/store"
)

// Career is matches that are over and have the player in a seat, newest first. Of
// the hunts it has only each day's first.
type Career []Match

// Career reads a person's history, as far as it can be read.
func (h *History) Career(ctx context.Context, person store.Person) Career {
	return h.collect(ctx, person, Match.decided)
}

// CareerIn is the career of the person for whom a seat of a match counts, and whether there is
// one. At a table, that need not be the one who is playing at this window.
func (h *History) CareerIn(ctx context.Context, match game.State, seat game.Seat) (Career, bool) {
	for _, person := range append([]store.Person{h.store.Me()}, h.store.People()...) {
		if seat != game.NoSeat && h.store.Claims(person)(store.GroupOf(match.Setup), []game.Key{match.Sides[seat].Key}).Own() {
			return h.Career(ctx, person), true
		}
	}
	return nil, false
}

func (h *History) collect(ctx context.Context, person store.Person, keep func(Match) bool) (c Career) {
	_ = h.scan(ctx, person, func(m Match, _ int) { // Home and Matches say if the folder cannot be read
		if keep(m) {
			m.Fleet, m.Opening = nil, nil // a long career is kept in memory
			c = append(c, m)
		}
	})
	return c.firstTries()
}

// CareerOf picks a career out of matches of any kind.
func CareerOf(matches []Match) Career { return Career(matches).where(Match.decided).firstTries() }

func (c Career) where(keep func(Match) bool) (kept Career) {
	for _, m := range c {
		if keep(m) {
			kept = append(kept, m)
		}
	}
	return kept
}

func unaided(m Match) bool { return !m.Assisted }

// against keeps the matches between the player and one computer of a level.
func (c Career) against(level game.Level) Career {
	return c.where(func(m Match) bool {
		return len(m.Players) == 2 && !m.Rules.Hunt && m.Players[1-m.Seat].Level == level
	})
}

// Record is how the player has fared against one level, in any game for two.
type Record struct {
	Played, Won int
	Beaten      bool // once at least, in a preset and with no coach
}

// Against returns the record against a level.
func (c Career) Against(level game.Level) Record {
	all := c.against(level)
	won := all.where(Match.Won)
	return Record{len(all), len(won), slices.ContainsFunc(won, earnsBadge)}
}

// earnsBadge takes any rules in a win from before there were people, whose badge stays.
func earnsBadge(won Match) bool {
	_, preset := won.Rules.Preset()
	return unaided(won) && (preset || won.Claim == store.Inherited)
}

// Feats is what one match has added to a career. A coached one adds nothing.
type Feats struct {
	First   bool // the first win over its level
	Streak  int  // wins in a row over its level, this one included
	Losses  int  // the same for defeats
	Best    int  // the fewest shots that had sunk a fleet under its rules, or 0
	NewBest bool // this match took fewer
}

// Feats weighs a match that is over, for one seat, against all the others.
func (c Career) Feats(state game.State, seat game.Seat) (feats Feats) {
	if len(state.Sides) != 2 || state.Rules.Hunt {
		return feats
	}
	group := store.GroupOf(state.Setup)
	before := c.where(func(m Match) bool { return m.Group != group })
	for _, m := range before.where(unaided) {
		if m.Cleared && m.Rules.Equal(state.Rules) && (feats.Best == 0 || m.Shots < feats.Best) {
			feats.Best = m.Shots
		}
	}
	rival, won := state.Sides[1-seat], slices.Contains(state.Winners(), seat)
	if state.Sides[seat].Assisted {
		return feats
	}
	feats.NewBest = won && rival.Target.Afloat() == 0 && state.ShotsBy(seat) < feats.Best
	if rival.Level == "" {
		return feats
	}
	before = before.against(rival.Level)
	run := 1
	for _, m := range before {
		if m.Won() != won { // coached or not, or "in a row" would be untrue
			break
		}
		if unaided(m) {
			run++
		}
	}
	if won {
		feats.First, feats.Streak = !slices.ContainsFunc(before, Match.Won), run
	} else {
		feats.Losses = run
	}
	return feats
}
