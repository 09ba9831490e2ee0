// Package matches is the history: a list of every saved match, and on a second
// page the statistics.
package matches

import (
	"context"
	"os"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"flotilla/game/history"
	"flotilla/game/store"
	"flotilla/ui/internal/control"
	"flotilla/ui/internal/export"
	"flotilla/ui/internal/form"
	"flotilla/ui/internal/input"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/session"
	"flotilla/ui/internal/shell"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/words"
)

// The pages, as the ids of their messages.
const listPage, statsPage = "matches.page.list", "matches.page.stats"

// Screen lists the saved matches.
type Screen struct {
	host    shell.Host
	session *session.Session
	store   *store.Store
	history *history.History

	page  string
	all   []history.Match // newest first, as far as they have been read
	count int             // of the files, or -1 until they are counted
	stats *history.Stats  // nil once all has changed

	pages                    *form.ChoiceRow
	list                     *form.List
	results                  *form.Scroll
	main, save, delete, back *control.Button
}

// New returns the screen.
func New(host shell.Host, s *session.Session, saves *store.Store, past *history.History) *Screen {
	kit := host.Kit()
	m := &Screen{host: host, session: s, store: saves, history: past, results: form.NewScroll(kit)}
	m.pages = form.NewChoiceRow(kit, []string{listPage, statsPage}, func(page string) string { return text.T(page) },
		func() string { return m.page }, func(page string) { m.page = page })
	m.list = form.NewList(kit, m.enter)
	m.main, m.back = kit.Button(control.Main, m.enter), form.NewBack(kit, m.goHome)
	m.save, m.delete = kit.Button(control.Plain, m.saveCopy), kit.Button(control.Plain, m.askToDelete)
	return m
}

// Open implements [shell.Routed].
func (m *Screen) Open(route.Matches) {
	m.page, m.count = listPage, -1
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
	count, all := m.history.Matches()
	post(func() { m.count = count })
	var batch []history.Match
	read, handed := 0, time.Now()
	for match := range all {
		if ctx.Err() != nil {
			return
		}
		batch = append(batch, match)
		read++
		if read <= firstScreen || read == count || time.Since(handed) > pause {
			more := batch
			post(func() { m.setAll(append(m.all, more...)) })
			batch, handed = nil, time.Now()
		}
	}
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
	case match.Over():
		m.host.Visit(route.Review{Path: m.store.Path(match.Name), You: match.Seat})
	default:
		_ = m.store.BringBack(match.Name) // if it stays put away, it is still listed here
		err = m.session.Resume(match.Name)
	}
	if err != nil {
		m.host.Ask(shell.Notice("open.failed", words.Unopened(err)))
	}
}

func (m *Screen) saveCopy() {
	name := m.current().Name
	export.Copy(m.host, name, func() ([]byte, error) { return os.ReadFile(m.store.Path(name)) })
}

func (m *Screen) askToDelete() {
	match := m.current()
	m.host.Ask(shell.Question{
		Title:  text.Later("delete.title"),
		Detail: func() string { return text.T("delete.detail", "Match", nameOf(match), "When", whenPlayed(match)) },
		Yes:    "delete.button", No: "button.cancel", OnYes: func() { m.deleteMatch(match.Name) },
	})
}

func (m *Screen) deleteMatch(name string) {
	m.host.Task(func(_ context.Context, post func(func())) {
		err := m.store.Delete(name)
		post(func() {
			if err != nil {
				m.host.Ask(shell.Notice("delete.failed", text.Because("open.failed.detail", err)))
				return
			}
			before := len(m.all)
			m.setAll(slices.DeleteFunc(m.all, func(other history.Match) bool { return other.Name == name }))
			m.count -= before - len(m.all)
		})
	})
}
