package words

import (
	"slices"
	"strconv"

	"flotilla/game"
)

// Result is how a match ended.
type Result struct {
	Title   string
	Reasons []string // sentences
	Good    bool     // the news is good for whoever is told
}

// Result says who won a match that is over, and why.
func (t Teller) Result() Result {
	state := t.State
	winners := state.Winners()
	r := Result{Good: t.You == game.NoSeat || slices.Contains(winners, t.You)}
	switch {
	case state.Rules.Hunt && state.Sides[game.Quarry].Target.Afloat() == 0:
		return Result{t.T("hunt.sunk"), []string{t.N("hunt.done", len(state.Shots))}, true}
	case state.Rules.Hunt:
		return Result{t.T("hunt.given-up"), []string{t.T("hunt.shown")}, false}
	case Undecided(state):
		return Result{Title: t.T("result.over"), Reasons: []string{t.T("result.over.line")}}
	case len(winners) > 2:
		r.Title = t.N("result.shared.many", len(winners))
	case len(winners) > 1:
		r.Title = t.T("result.shared", "Names", t.Names(state, winners))
	case winners[0] == t.You:
		r.Title = t.T("result.victory")
	case t.You != game.NoSeat && state.Rules.Seats == 2:
		r.Title = t.T("result.defeat")
	default:
		r.Title = t.T("result.they-won", "Name", t.Name(winners[0]))
	}
	r.Reasons = []string{t.ending()}
	if state.Stopped {
		r.Reasons = []string{t.T("result.stopped")}
	} else if state.Rules.Seats > 2 && !state.Sides[state.Standings()[1].Seat].Out() {
		if len(state.Exits) > 0 {
			r.Reasons = append(r.Reasons, t.T("result.out-last"))
		}
		r.Reasons = append(r.Reasons, t.whyWon(state))
	}
	if Coached(state) {
		r.Reasons = append(r.Reasons, t.T("coach.used"))
	}
	return r
}

// Undecided reports whether the standings of teams still wait for a fleet.
func Undecided(state game.State) bool {
	verdict, _ := state.Verdict()
	return verdict == game.Unrevealed && state.Rules.Seats > 2 && !state.Closed()
}

// Exit says that a team has gone out.
func (t Teller) Exit(seat game.Seat) string {
	if t.State.Sides[seat].Resigned {
		return t.T(t.pick(seat, "result.resigned.yours", "result.resigned.theirs"), "Name", t.Player(t.State, seat))
	}
	return t.T("team.put-out", "Name", t.Player(t.State, seat))
}

// Standing says how a seat stands against its one rival, over the rematches.
func (t Teller) Standing(seat game.Seat, won, lost int) string {
	score := strconv.Itoa(max(won, lost)) + "–" + strconv.Itoa(min(won, lost))
	if won < lost {
		seat = 1 - seat
	}
	if won == lost {
		return t.T("score.level", "Score", score)
	}
	return t.T(t.pick(seat, "score.you-lead", "score.leads"), "Name", t.Name(seat), "Score", score)
}

// Lead says which match of an evening it is, and who has won most.
func (t Teller) Lead(match int, wins []int) string {
	var leaders []game.Seat
	for seat, won := range wins {
		if won == slices.Max(wins) {
			leaders = append(leaders, game.Seat(seat))
		}
	}
	if len(leaders) == len(wins) {
		return t.T("score.match.level", "Number", strconv.Itoa(match))
	}
	return t.T("score.match.lead", "Number", strconv.Itoa(match), "Names", t.Names(t.State, leaders))
}

// Coached reports whether anyone has used the coach in a match.
func Coached(state game.State) bool {
	return slices.ContainsFunc(state.Sides, func(side game.Side) bool { return side.Assisted })
}

// ending says what ended the match.
func (t Teller) ending() string {
	standings := t.State.Standings()
	last := standings[len(standings)-1].Seat
	// A team that was out before the end ranks lower than the one that ended it.
	sunk := slices.IndexFunc(t.State.Sides, func(side game.Side) bool { return side.Target.Afloat() == 0 })
	switch exits := t.State.Exits; {
	case t.State.Sides[last].Lie != nil:
	case sunk >= 0:
		last = game.Seat(sunk)
	case len(exits) > 0:
		last = exits[len(exits)-1].Seat
	}
	side, name := t.State.Sides[last], t.Player(t.State, last)
	switch {
	case side.Lie != nil:
		return t.T(t.pick(last, "result.lie.yours", "result.lie.theirs"), "Name", name, "Cause", t.Cause(side.Lie.Cause))
	case side.Out():
		return t.Exit(last)
	case t.State.Rules.Seats == 2 && standings[0].Seat == t.You:
		return t.N("result.sank", t.State.ShotsBy(t.You))
	}
	return t.T(t.pick(last, "result.sunk.yours", "result.sunk.theirs"), "Name", name)
}

// reasons says for each ranking which figure decided: the first, the second or none.
var reasons = map[game.Ranking]struct{ first, second, tie string }{
	game.FewestHit:  {"result.why.fewest-hit.first", "result.why.fewest-hit.second", "result.why.fewest-hit.tie"},
	game.MostAfloat: {"result.why.most-afloat.first", "result.why.most-afloat.second", "result.why.most-afloat.tie"},
}

// whyWon names the figure that put the first team ahead of the second (L10).
func (v Voice) whyWon(state game.State) string {
	standings, why := state.Standings(), reasons[state.Rules.Ranking]
	first, second := standings[0], standings[1]
	id := why.first
	switch {
	case second.Rank == 1:
		id = why.tie
	case state.Rules.Ranking == game.FewestHit && first.ShipsHit == second.ShipsHit,
		state.Rules.Ranking == game.MostAfloat && first.Afloat == second.Afloat:
		id = why.second
	}
	return v.T(id, "Hit", strconv.Itoa(first.ShipsHit), "Afloat", strconv.Itoa(first.Afloat))
}

// Verdict says what checking a match that is over has found.
func (v Voice) Verdict(state game.State) string {
	switch verdict, seat := state.Verdict(); verdict {
	case game.Verified:
		return v.T("verdict.verified")
	case game.Unfinished:
		return v.T("verdict.stopped")
	case game.False:
		return v.T("verdict.false", "Name", v.Player(state, seat), "Move", strconv.Itoa(state.Sides[seat].Lie.Move))
	default:
		if state.Sides[seat].PutOut {
			return v.T("verdict.put-out", "Name", v.Player(state, seat))
		}
		return v.T("verdict.waiting", "Name", v.Player(state, seat))
	}
}
