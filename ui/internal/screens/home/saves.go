package home

import (
	"context"
	"slices"
	"strconv"

	"flotilla/game"
	"flotilla/game/store"
	"flotilla/ui/internal/control"
	"flotilla/ui/internal/form"
	"flotilla/ui/internal/shell"
	"flotilla/ui/internal/text"
)

// saveList is the part of Home that lists unfinished matches.
type saveList struct {
	host    shell.Host
	store   *store.Store
	list    store.Listing
	checked bool // the other matches have been searched for damage

	scroll          *form.Scroll
	resume, putAway control.Pool
	bringBack       *control.Button
}

func newSaveList(host shell.Host, saves *store.Store, resume func(name string)) *saveList {
	kit := host.Kit()
	l := &saveList{host: host, store: saves, scroll: form.NewScroll(kit)}
	l.resume = kit.Pool(control.Plain, func(i int) { resume(l.list.Unfinished[i].Name) })
	l.putAway = kit.Pool(control.Link, func(i int) { l.change(saves.PutAway, l.list.Unfinished[i].Name) })
	l.bringBack = kit.Button(control.Link, func() { l.change(saves.BringBack, l.list.Away[0]) })
	return l
}

func (l *saveList) open() {
	l.reload()
	l.scroll.Reset()
	if !l.checked {
		// A posted step runs once the window is up, which the search must not delay.
		l.host.Task(func(_ context.Context, post func(func())) { post(l.checkStrays) })
	}
}

func (l *saveList) reload() { l.list = l.store.List() }

func (l *saveList) checkStrays() {
	l.checked = true
	l.host.Task(func(_ context.Context, post func(func())) {
		if l.store.CheckStrays() {
			post(l.reload)
		}
	})
}

func (l *saveList) change(move func(name string) error, name string) {
	l.host.Task(func(_ context.Context, post func(func())) {
		err := move(name)
		list := l.store.List()
		post(func() {
			l.list = list
			if err != nil {
				l.host.Warn(text.Because("home.not-moved", err))
			}
		})
	})
}

// last returns the match that was played last, if it is on the list.
func (l *saveList) last() (store.Entry, bool) {
	if i := slices.IndexFunc(l.list.Unfinished, func(e store.Entry) bool { return e.Last }); i >= 0 {
		return l.list.Unfinished[i], true
	}
	return store.Entry{}, false
}

// people lists the seats of a save that are not a computer's.
func people(e store.Entry) []game.Seat {
	return slices.DeleteFunc(slices.Clone(e.Seats), func(seat game.Seat) bool {
		return int(seat) < len(e.State.Sides) && e.State.Sides[seat].Level != ""
	})
}

// progress says how far a saved match has come.
func progress(e store.Entry) string {
	switch state := e.State; {
	case state.Phase == game.Over:
		return text.T("home.over")
	case state.Phase != game.Battle:
		return text.T("home.placing")
	case slices.Equal(people(e), []game.Seat{state.Turn}):
		return text.T("home.your-turn", "Shot", strconv.Itoa(state.ShotsBy(state.Turn)+1))
	default:
		return text.T("home.their-turn", "Name", text.Player(state, state.Turn))
	}
}

func played(e store.Entry) string {
	when := e.Played.Local().Format(text.T("layout.date-time"))
	if e.Link.Role != store.Alone {
		return text.T("home.on-lan", "When", when)
	}
	return when
}
