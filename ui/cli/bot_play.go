package cli

import (
	"context"
	"time"

	"flotilla/game"
	"flotilla/game/lan"
	"flotilla/game/table"
	"flotilla/ui/web"
)

const (
	// partingTime is how long a bot waits, once a match is over, for the others
	// to reveal and to acknowledge the last entry.
	partingTime = 30 * time.Second
	// hearingTime is how long a host that resumes a match which is over waits for
	// a seat, before it takes the reveals of the others.
	hearingTime = 10 * time.Second
	// receiptTime is how long a guest that has the whole log tries to say so.
	receiptTime = 3 * time.Second
)

// waits is what a bot waits for once a match is over. A timer is nil until it starts.
type waits struct {
	match                     game.MatchID
	parting, hearing, receipt <-chan time.Time
}

// play stays at a table until there is nothing more to wait for, and leaves. It
// returns how the table then stands.
func (b *bot) play(ctx context.Context, at lan.Table, page *web.Server, feed *tableFeed) tableState {
	leader := leader{bot: b, host: at, page: page}
	var w waits
	var resting bool
	due := b.matches // how many this run of the program has to see to their end
	for waiting := true; waiting; {
		seen := feed.now()
		b.reportProgress(seen)
		if seen.state.ID != w.match {
			if b.matches > 1 && w.match == (game.MatchID{}) {
				due -= b.playedBefore(firstOf(seen), seen.Ours)
			}
			w = waits{match: seen.state.ID}
		}
		done := len(seen.closed) >= due
		if seen.ended() || done && (seen.Delivered || seen.State().ID != seen.state.ID) {
			break
		}
		b.judgeAll(seen.closed[:min(len(seen.closed), due-1)]) // the last comes after every remark
		// In its last match a guest sits the next one out, or the host might seat it as it leaves.
		last := len(seen.closed) == due-1 && seen.State().ID == seen.state.ID && seen.state.Phase > game.Joining && !seen.state.Closed()
		if !b.host && !done && last != resting && len(seen.Ours) > 0 {
			resting = last
			at.Do(table.SitOut{Key: seen.Ours[0], Out: last})
		}
		var impatience <-chan time.Time
		switch {
		case done:
		case b.host:
			impatience = leader.tend(seen)
		case seen.May.Rematch:
			at.Do(table.Rematch{})
		}
		if seen.state.Phase == game.Over && w.parting == nil {
			w.parting, w.hearing = time.After(partingTime+b.patience), time.After(hearingTime)
		}
		if done && !b.host && w.receipt == nil {
			w.receipt = time.After(receiptTime)
		}
		select {
		case <-feed.changed:
		case <-impatience:
		case <-ctx.Done():
			waiting = false
		case <-w.hearing:
			at.Do(table.GoOn{}) // which only a host can
		case <-w.parting:
			waiting = seen.state.Closed() && !done // the next match has no time limit
		case <-w.receipt:
			waiting = false
		}
	}
	at.Leave(b.leaving(feed.now(), due, ctx.Err() != nil))
	seen := feed.now()
	if len(seen.closed) >= due {
		seen.closed, seen.state = seen.closed[:due], seen.closed[due-1]
	}
	b.judgeAll(seen.closed[:min(len(seen.closed), due-1)])
	return seen
}

// leaving has the bot say that it will be back, unless it has played all its matches.
func (b *bot) leaving(seen tableState, due int, interrupted bool) lan.Leaving {
	switch {
	case interrupted || seen.page.Problem != nil:
		return lan.ForNow
	case b.host:
		return lan.Finished
	case len(seen.closed) >= due || seen.unseated:
		return lan.ForGood
	}
	return lan.ForNow
}

// firstOf returns the first match that a bot has seen at a table.
func firstOf(seen tableState) game.State {
	if len(seen.closed) > 0 {
		return seen.closed[0]
	}
	return seen.state
}

func (b *bot) judgeAll(matches []game.State) {
	for _, state := range matches[min(len(b.judged), len(matches)):] {
		b.judge(state)
	}
}
