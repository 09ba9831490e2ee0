package cli

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"flotilla/game"
	"flotilla/game/lan"
	"flotilla/game/store"
	"flotilla/game/table"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/words"
)

// bot is the computer in one LAN seat.
type bot struct {
	Program
	botFlags
	store       *store.Store
	said        map[string]bool
	link        string         // for phones, as last printed
	resumedOver bool           // its match was over already when it started
	judged      []game.MatchID // the matches whose verdict it has printed
	worst       int            // of those verdicts' statuses
}

const retryPause = 300 * time.Millisecond

// fullPatience outlasts a host's belief in a dead connection, which may be this
// bot's own from before it was restarted.
const fullPatience = 6 * time.Second

func (b *bot) run(ctx context.Context) int {
	for wasOpen := time.Now(); ; {
		feed, config := b.newFeed()
		page := b.newPage(feed)
		at, err := b.openTable(ctx, page.Following(config))
		if errors.Is(err, context.Canceled) {
			return statusFailed
		}
		if err != nil {
			return b.complain(statusUsage, words.Cause(err))
		}
		if b.phones != "" {
			page.Start(at)
		}
		seen := b.play(ctx, at, page, feed)
		if page.Close(); seen.page.Problem != nil {
			b.store.Flush()
			return b.complain(statusUsage, words.Cause(seen.page.Problem))
		}
		state, problem, ended := seen.state, seen.problem(), seen.ended()
		if joined := int(max(seen.You(), 0)) < len(state.Sides) && (!seen.unseated || state.Closed()); joined || len(seen.closed) > 0 || words.Blameless(problem) {
			return b.conclude(state, problem, ended || b.resumedOver && len(seen.closed) == 0 && ctx.Err() == nil)
		}
		if ctx.Err() != nil {
			return statusFailed
		}
		if !errors.Is(problem, table.ErrFull) {
			wasOpen = time.Now()
		}
		final := errors.Is(problem, table.ErrTurnedAway) || errors.Is(problem, lan.ErrVersion) || errors.Is(problem, lan.ErrRewritten)
		if b.wait && seen.HostIs == table.Gone || b.join != "auto" && (final || time.Since(wasOpen) > fullPatience) {
			return b.complain(statusFailed, words.Cause(problem))
		}
		b.sayOnce(text.T("cli.bot.retrying", "Cause", words.Cause(problem)))
		time.Sleep(retryPause)
	}
}

// conclude says how a match stands that the bot has left.
func (b *bot) conclude(state game.State, problem error, hopeless bool) int {
	if problem != nil && !state.Closed() {
		b.sayOnce(whyStopped(state, problem))
	}
	// That can be mended on another machine, and the match is then resumed.
	if hopeless && !errors.Is(problem, lan.ErrReplaced) && !state.Closed() {
		b.putAway(state.ID)
	}
	for _, lost := range b.store.Flush() {
		b.sayOnce(text.T("cli.bot.not-saved", "Path", b.store.Path(lost.Name), "Cause", words.Cause(lost.Cause)))
	}
	b.judge(state)
	return b.worst
}

// judge prints a match's verdict, once.
func (b *bot) judge(state game.State) {
	if !slices.Contains(b.judged, state.ID) {
		b.judged = append(b.judged, state.ID)
		b.worst = max(b.worst, b.say(verdict(state)))
	}
}

// playedBefore counts the matches of this run of --matches that were finished before
// the bot was restarted: those that the folder has from the same table as an open one.
func (b *bot) playedBefore(open game.State, ours []table.Key) int {
	const mostBetween = 20 // matches of other tables, such as a window's in the same folder
	played, others := map[game.MatchID]bool{}, 0
	files, _ := b.store.Files(context.Background()) // a match that cannot be listed is played again
	for _, file := range files {
		log, err := b.store.Read(file.Name)
		state := log.State()
		if state.Host == open.Host {
			others = 0
		} else if err == nil && state.Date.Before(open.Date) {
			if others++; others > mostBetween {
				break
			}
		}
		// One that waits in line may share its folder with those who have played meanwhile.
		seated := !b.wait || slices.ContainsFunc(state.Sides, func(side game.Side) bool { return slices.Contains(ours, table.KeyOf(side.Key)) })
		if state.Closed() && state.Host == open.Host && state.ID != open.ID && seated {
			played[state.ID] = true
		}
	}
	return len(played) % b.matches
}

// unfinished lists the saved matches, as far as the folder can be read.
func (b *bot) unfinished() (entries []store.Entry) {
	err := b.store.Scan(context.Background(), func(list store.Listing) { entries = list.Unfinished })
	if err != nil {
		b.sayOnce(text.T("cli.unreadable", "Path", b.store.Dir(), "Cause", words.Cause(err)))
	}
	return entries
}

// openTable resumes this bot's unfinished match, or else hosts or joins a new one.
func (b *bot) openTable(ctx context.Context, config lan.Config) (lan.Table, error) {
	for _, entry := range b.unfinished() {
		if entry.Err != nil {
			b.sayOnce(text.T("cli.bot.cannot-continue", "Path", b.store.Path(entry.Name), "Cause", words.Damage(entry.Err)))
		}
		if !b.owns(entry) {
			continue
		}
		// One that is open elsewhere belongs to a twin that shares the folder.
		at, err := lan.Resume(config, entry.Name)
		if errors.Is(err, store.ErrOpenElsewhere) {
			continue
		}
		b.resumedOver = entry.State.Phase == game.Over
		if err == nil && !b.host && b.join != "auto" {
			at.Do(table.Redirect{Address: b.join})
		}
		return at, err
	}
	kept, _ := lan.Kept(b.store)
	if i := slices.IndexFunc(kept, func(t store.Table) bool { return t.Role == store.Host }); i >= 0 && b.hosted(kept[i]) {
		return lan.Reopen(config, kept[i])
	}
	if b.host {
		return b.newTable(config)
	}
	address := b.find(ctx, b.join, func(l table.Listing) bool { return l.Free > 0 || b.wait && l.Room })
	if address == "" {
		return nil, ctx.Err()
	}
	if b.wait && b.hasPlace() {
		return lan.Enter(config, address, b.player) // to its place in the line, if that is this table's
	}
	return lan.Join(config, address, b.player)
}

// hasPlace reports whether the folder keeps a place in line for the bot, at any table.
func (b *bot) hasPlace() bool {
	tables, _ := b.store.Tables()
	return slices.ContainsFunc(tables, func(t store.Table) bool { return t.Role == store.Guest && t.People[0].Player == b.player })
}

func (b *bot) newTable(config lan.Config) (lan.Table, error) {
	h, err := lan.NewHost(config, table.Host, b.rules, []game.Player{b.player})
	if err == nil && b.referee {
		err = <-h.Do(table.SitOut{Key: h.Owner(), Out: true})
	}
	return h, err
}

// hosted reports whether a table is one that these arguments left open. Guests, watchers and
// phones may know its key or its link.
func (b *bot) hosted(kept store.Table) bool {
	samePort := b.listen != "" || kept.Played > 0 || strings.HasSuffix(kept.Address, ":47474")
	served := b.phones != "" || !slices.ContainsFunc(kept.People, table.Person.OnPhone)
	return b.host && samePort && served && kept.Played < b.matches && b.plays(kept.Rules) && b.opened(kept)
}

// plays reports whether a host bot may have come to those rules. Its later matches go on
// without the teams that have gone.
func (b *bot) plays(rules game.Rules) bool {
	if b.matches > 1 && rules.Seats < b.rules.Seats {
		rules.Seats, rules.Round = b.rules.Seats, b.rules.Round
	}
	return rules.Equal(b.rules)
}

// putAway gives up a match that cannot go on, or whose last reveal has been
// waited for twice. Otherwise the bot would resume it for ever.
func (b *bot) putAway(id game.MatchID) {
	for _, entry := range b.unfinished() {
		if entry.State.ID != id || !b.owns(entry) {
			continue
		}
		if err := b.store.PutAway(entry.Name); err != nil {
			b.sayOnce(text.T("cli.bot.not-put-away", "Cause", words.Cause(err)))
		}
	}
}

// owns reports whether a saved match is one that these arguments would start.
func (b *bot) owns(e store.Entry) bool {
	own := slices.DeleteFunc(slices.Clone(e.Seats), func(seat game.Seat) bool { return slices.Contains(e.Link.Phones, seat) })
	another := func(seat game.Seat) bool {
		return b.referee || int(seat) < len(e.State.Sides) && e.State.Sides[seat].Player != b.player
	}
	if e.Err != nil || len(own) > 1 || len(e.Link.Phones) > 0 && b.phones == "" || slices.ContainsFunc(own, another) {
		return false
	}
	if b.host {
		return e.Link.Hosts() && b.plays(e.State.Rules) && b.ranTable(e.State, len(own) > 0)
	}
	return e.Link.Role == store.Guest
}

// ranTable reports whether the bot was the host of a match. With no stored table it goes by the seat.
func (b *bot) ranTable(state game.State, seated bool) bool {
	tables, _ := b.store.Tables()
	i := slices.IndexFunc(tables, func(t store.Table) bool { return t.Role == store.Host && t.Host == table.KeyOf(state.Host) })
	return i < 0 && seated != b.referee || i >= 0 && b.opened(tables[i])
}

func (b *bot) opened(kept store.Table) bool {
	owner := kept.People.Owner()
	return owner.Player == b.player && owner.Resting == b.referee
}

// find returns a flag's address, or for "auto" that of the first table that fits. It is
// "" if the context ends first.
func (b *bot) find(ctx context.Context, flag string, fits func(table.Listing) bool) (address string) {
	if flag != "auto" {
		return flag
	}
	b.sayOnce(text.T("cli.bot.looking"))
	ctx, found := context.WithCancel(ctx)
	defer found()
	lan.Browse(ctx, b.store, func(listings []table.Listing) {
		if i := slices.IndexFunc(listings, func(l table.Listing) bool { return fits(l) && l.Problem == nil }); i >= 0 && address == "" {
			address = listings[i].Address
			found()
		}
	}, func(bool) {})
	return address
}

// sayOnce tells the terminal something, once.
func (b *bot) sayOnce(line string) {
	if b.said == nil {
		b.said = map[string]bool{}
	}
	if !b.said[line] {
		b.said[line] = true
		b.complain(statusOK, line)
	}
}
