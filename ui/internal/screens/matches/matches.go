// Package matches is the history: a list of every saved match, and on a second
// page the statistics.
package matches

import (
	"context"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"flotilla/game/history"
	"flotilla/game/store"
	"flotilla/ui/internal/play/files"
	"flotilla/ui/internal/play/pencil"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/session"
	"flotilla/ui/internal/settings"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/words"
)

// The pages, as the ids of their messages.
const listPage, statsPage = "matches.page.list", "matches.page.stats"

// Screen lists the saved matches.
type Screen struct {
	host     shell.Host
	session  *session.Session
	settings *settings.File
	store    *store.Store
	history  *history.History
	files    *files.Files

	page    string
	all     []history.Match // newest first, as far as they have been read
	count   int             // about how many there are, or -1 until that is known
	problem error           // why the folder cannot be read, or nil
	stats   *history.Stats  // nil once all has changed
	people  []history.Rivalry
	skill   skillChart

	pages                              *form.ChoiceRow
	list                               *form.List
	results                            *form.Scroll
	main, save, delete, nextGame, back *control.Button
}

// New returns the screen.
func New(host shell.Host, s *session.Session, chosen *settings.File, saves *store.Store, past *history.History, copies *files.Files) *Screen {
	kit := host.Kit()
	m := &Screen{host: host, session: s, settings: chosen, store: saves, history: past, files: copies, results: form.NewScroll(kit)}
	m.pages = form.NewChoiceRow(kit, []string{listPage, statsPage}, func(page string) string { return text.T(page) },
		func() string { return m.page }, func(page string) { m.page = page })
	m.list = form.NewList(kit, m.enter)
	m.main, m.back = kit.Button(control.Main, m.enter), form.NewBack(kit, m.goHome)
	m.save, m.delete = kit.Button(control.Plain, m.saveCopy), kit.Button(control.Plain, m.askToDelete)
	m.nextGame = kit.Button(control.Link, func() { m.chart(m.skill.chosen + 1) })
	m.nextGame.Repeats = true
	return m
}

// Follow implements [shell.Follower]. The matches are added up only for those who look.
func (m *Screen) Follow() {
	if m.page == statsPage && m.stats == nil {
		m.stats, m.people = new(history.Tally(m.all)), history.Rivalries(m.all)
		m.chartGames()
	}
}

// Open implements [shell.Routed].
func (m *Screen) Open(route.Matches) {
	m.page, m.count, m.problem = listPage, -1, nil
	m.setAll(nil)
	m.results.Reset()
	m.host.Task(m.read)
}

// Commands implements [shell.Screen].
func (m *Screen) Commands() shell.Group {
	return shell.Group{Title: text.Later("matches.title"), Commands: []shell.Command{
		shell.On(input.Enter, "", m.enter),
		shell.On(input.Escape, "", m.goHome),
		shell.OnAny(form.Keys, "", m.move),
		shell.On(input.Left, listPage, func() { m.page = listPage }),
		shell.On(input.Right, statsPage, func() { m.page = statsPage }),
		shell.On(input.Delete, "delete.button", m.askToDelete).If(m.hasCurrent),
		shell.On(input.Backspace, "", m.askToDelete).If(m.hasCurrent),
		shell.On(input.Ctrl(fyne.KeyS), "copy.button", m.saveCopy).If(m.hasCurrent),
	}}
}

// read hands the matches over in batches: often while there is room on the first
// screen, and then seldom enough for the window to stay quick.
func (m *Screen) read(ctx context.Context, post func(func())) {
	const firstScreen, pause = 12, 250 * time.Millisecond
	var batch []history.Match
	read, handed := 0, time.Now()
	err := m.history.Scan(ctx, func(match history.Match, total int) {
		batch = append(batch, match)
		read++
		if read <= firstScreen || time.Since(handed) > pause {
			more := batch
			post(func() { m.add(more, total) })
			batch, handed = nil, time.Now()
		}
	})
	post(func() {
		m.add(batch, 0)
		m.problem = err
	})
}

func (m *Screen) add(more []history.Match, total int) {
	m.setAll(append(m.all, more...))
	m.count = max(total, len(m.all))
}

func (m *Screen) setAll(all []history.Match) {
	m.all, m.stats = all, nil
	m.list.Resize(len(all))
}

func (m *Screen) move(key input.Key) {
	m.host.Kit().Canvas.Unfocus() // so that Enter opens the chosen match
	if m.page == statsPage {
		m.results.Key(key)
	} else {
		m.list.Key(key)
	}
}

func (m *Screen) hasCurrent() bool { return m.page == listPage && len(m.all) > 0 }

// current returns the chosen match. See hasCurrent.
func (m *Screen) current() history.Match { return m.all[m.list.Chosen()] }

func (m *Screen) goHome() { m.host.Go(route.Home{}) }

func (m *Screen) enter() {
	if !m.hasCurrent() {
		m.goHome()
		return
	}
	match := m.current()
	err := match.Err
	switch {
	case err != nil:
	case match.Over() || match.Stopped || match.Rules.Hunt && !match.Claim.Own(): // to go on with it would give its day away
		m.host.Visit(route.Review{Saved: match.Name, You: match.Seat})
	default:
		if err = m.session.Resume(match.Name); err == nil {
			_ = m.store.BringBack(match.Name) // if it stays put away, it is still listed here
		}
	}
	if err != nil {
		m.host.Ask(shell.Notice("open.failed", words.Unopened(err)))
	}
}

func (m *Screen) saveCopy() {
	name := m.current().Name
	m.files.SaveCopy(name, func() ([]byte, error) { return m.store.Content(name) })
}

func (m *Screen) askToDelete() {
	match := m.current()
	m.host.Ask(shell.Question{
		Title: text.Later("delete.title"),
		Detail: func() string {
			detail := text.T("delete.detail", "Match", m.nameOf(match), "When", whenPlayed(match))
			if m.isFirstTry(match) {
				detail += " " + text.Either(match.Late(), "delete.hunt.late", "delete.hunt")
			}
			for _, other := range m.store.People() {
				if other.Key() != m.store.Me().Key() && slices.Contains(match.Keys, other.Key()) {
					return detail + " " + text.T("delete.shared")
				}
			}
			return detail
		},
		Yes: "delete.button", No: "button.cancel", OnYes: func() { m.deleteMatch(match) },
	})
}

// isFirstTry reports whether a match is the hunt that counts for its day, as far as the list has been read.
func (m *Screen) isFirstTry(match history.Match) bool {
	first, tried := history.CareerOf(m.all).Hunt(match.Day)
	return match.Claim.Own() && !match.Day.IsZero() && !match.Repeated && (!tried || first.Name == match.Name)
}

func (m *Screen) deleteMatch(match history.Match) {
	name, me := match.Name, m.store.Me().Key()
	m.host.Task(func(_ context.Context, post func(func())) {
		log, unread := m.store.Read(name)
		err := m.store.Delete(name)
		if err == nil && match.Claim.Own() && !match.Day.IsZero() {
			m.store.NoteDeletedHunt(me, match.Day, match.Played)
		}
		if err == nil && unread == nil {
			_ = pencil.Forget(m.store, log.State().ID) // notes on no match harm nothing
		}
		post(func() {
			if err != nil {
				m.host.Ask(shell.Notice("delete.failed", words.Because("open.failed.detail", err)))
				return
			}
			for i, other := range m.all {
				m.all[i].Repeated = other.Repeated || match.Claim.Own() && other.Rules.Hunt && other.Day == match.Day && other.Played.After(match.Played)
			}
			before := len(m.all)
			m.setAll(slices.DeleteFunc(m.all, func(other history.Match) bool { return other.Name == name }))
			m.count -= before - len(m.all)
		})
	})
}
