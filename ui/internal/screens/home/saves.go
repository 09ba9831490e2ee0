package home

import (
	"context"
	"io/fs"
	"slices"
	"strconv"

	"flotilla/game"
	"flotilla/game/store"
	"flotilla/ui/internal/session"
	"flotilla/ui/internal/settings"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/words"
)

// saveList is the part of Home that lists unfinished matches, and tables that were left open.
type saveList struct {
	host       shell.Host
	session    *session.Session
	evenings   []store.Table
	unreadable []*fs.PathError // the files of tables
	store      *store.Store
	settings   *settings.File
	list       store.Listing
	problem    error // why the folder cannot be read, or nil
	started    bool  // the window is up
	stopScan   func()

	scroll                              *form.Scroll
	resume, putAway, goBack, closeTable control.Pool
	bringBack                           *control.Button
}

func newSaveList(host shell.Host, s *session.Session, saves *store.Store, chosen *settings.File, report func(unopened error)) *saveList {
	kit := host.Kit()
	l := &saveList{host: host, session: s, store: saves, settings: chosen, stopScan: func() {}, scroll: form.NewScroll(kit)}
	l.resume = kit.Pool(control.Plain, func(i int) { report(s.Resume(l.list.Unfinished[i].Name)) })
	l.goBack = kit.Pool(control.Plain, func(i int) { report(s.Return(l.evenings[i])) })
	l.closeTable = kit.Pool(control.Link, l.closeEvening)
	l.putAway = kit.Pool(control.Link, func(i int) { l.change(saves.PutAway, l.list.Unfinished[i].Name) })
	l.bringBack = kit.Button(control.Link, func() { l.change(saves.BringBack, l.list.Away[0]) })
	return l
}

func (l *saveList) open() {
	l.list, l.evenings, l.unreadable, l.problem = store.Listing{}, nil, nil, nil
	l.scroll.Reset()
	if l.started {
		l.scan()
		l.host.Await(func() bool { return len(l.list.Unfinished) > 0 }) // which spares a frame with no list
		return
	}
	// A posted step runs once the window is up, which no match may delay.
	l.started = true
	l.host.Task(func(_ context.Context, post func(func())) { post(l.scan) })
}

// scan fills the list in, as the matches are checked. A list that is there already is replaced
// whole, so that it keeps its place.
func (l *saveList) scan() {
	l.stopScan()
	fresh := len(l.list.Unfinished) == 0
	l.stopScan = l.host.Task(func(ctx context.Context, post func(func())) {
		var whole store.Listing
		err := l.store.Scan(ctx, func(list store.Listing) {
			if whole = list; fresh {
				post(func() { l.list = list })
			}
		})
		evenings, unreadable := l.session.Evenings()
		post(func() {
			if len(whole.Unfinished) != len(l.list.Unfinished) {
				l.host.Kit().Shifted(&l.resume, &l.putAway)
			}
			l.list, l.evenings, l.unreadable, l.problem = whole, evenings, unreadable, err
		})
	})
}

func (l *saveList) change(move func(name string) error, name string) {
	l.host.Task(func(_ context.Context, post func(func())) {
		err := move(name)
		post(func() {
			if err != nil {
				l.host.Warn(words.Because("home.not-moved", err))
			}
			l.scan()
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

func people(e store.Entry) []game.Seat {
	return slices.DeleteFunc(words.People(e.State, e.Seats), func(seat game.Seat) bool { return slices.Contains(e.Link.Phones, seat) })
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
		return text.T("home.their-turn", "Name", words.Player(state, state.Turn))
	}
}

func played(e store.Entry) string {
	when := e.Played.Local().Format(text.T("layout.date-time"))
	if e.Link.Role == store.Guest || e.Link.Hosts() {
		return text.T("home.on-lan", "When", when)
	}
	return when
}
