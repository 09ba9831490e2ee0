package cli

import (
	"context"
	"errors"
	"time"

	"flotilla/game"
	"flotilla/game/lan"
	"flotilla/game/table"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/words"
)

// runWatcher keeps trying until it is let in or refused, and then stays until the table
// closes.
func (b *bot) runWatcher(ctx context.Context) int {
	for ; ; time.Sleep(retryPause) {
		address := b.find(ctx, b.watch, func(l table.Listing) bool { return l.Watchable })
		if ctx.Err() != nil {
			return statusFailed
		}
		feed, config := b.newFeed()
		watcher, err := lan.Watch(config, address, b.player.Name)
		if err != nil {
			return b.complain(statusUsage, words.Cause(err))
		}
		b.follow(ctx, feed)
		watcher.Leave(lan.ForGood)
		seen := feed.now()
		switch problem := seen.Problem; {
		case len(seen.Seats) > 0:
			return b.concludeWatching(seen)
		case errors.Is(problem, lan.ErrNoWatching), errors.Is(problem, lan.ErrCrowded), errors.Is(problem, lan.ErrVersion):
			return b.complain(statusFailed, words.Cause(problem))
		case problem != nil:
			b.sayOnce(text.T("cli.bot.retrying", "Cause", words.Cause(problem)))
		}
	}
}

// follow prints each verdict as it comes, until nothing more will.
func (b *bot) follow(ctx context.Context, feed *tableFeed) {
	for ctx.Err() == nil {
		seen := feed.now()
		b.judgeAll(seen.closed)
		// A host that leaves then has given up waiting for a fleet.
		abandoned := seen.state.Phase == game.Over && !seen.state.Closed() && errors.Is(seen.Problem, lan.ErrLeft)
		if seen.Ended() || abandoned {
			return
		}
		if len(seen.Seats) > 0 {
			b.sayOnce(text.T("cli.bot.watching", "Address", seen.Addresses[0]))
		}
		select {
		case <-feed.changed:
		case <-ctx.Done():
		}
	}
}

func (b *bot) concludeWatching(seen tableState) int {
	b.judgeAll(seen.closed)
	if problem := seen.Problem; seen.Ended() && !errors.Is(problem, lan.ErrLeft) {
		b.sayOnce(words.Cause(problem))
	}
	b.judge(seen.state)
	return b.worst
}
