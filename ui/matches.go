package ui

import (
	"context"
	"os"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"flotilla/game/history"
	"flotilla/game/record"
	"flotilla/ui/internal/control"
	"flotilla/ui/internal/text"
)

// The pages of the screen. Each is part of a message's id.
const listPage, statsPage = "list", "stats"

// matches is the history: a list of every saved match, and on a second page the
// statistics. This file reads and acts; matches_list.go and matches_stats.go draw.
type matches struct {
	fewKeys
	w        *window
	page     string
	all      []history.Match // newest first, as far as they have been read
	count    int             // of the files, or -1 until they are counted
	stats    *history.Stats  // nil once all has changed
	stopWork func()

	firstResult int // the top row of the statistics

	pages                    *choiceRow
	list                     *rowList
	results                  *control.Surface
	main, save, delete, back *control.Button
}

func newMatches(w *window) *matches {
	m := &matches{w: w}
	m.pages = newChoiceRow(w, []string{listPage, statsPage}, func(page string) string { return text.T("matches.page." + page) },
		func() string { return m.page }, func(page string) { m.page = page; w.redraw() })
	m.list, m.results = newRowList(w, m.enter), newWheel(w, func(by int) { m.firstResult += by })
	m.main, m.back = w.kit.Button(control.Main, "", m.enter), w.newBackButton(m.escape)
	m.save, m.delete = w.kit.Button(control.Plain, "", m.saveCopy), w.kit.Button(control.Plain, "", m.askToDelete)
	return m
}

func (m *matches) open() {
	m.stop()
	m.page, m.count, m.firstResult = listPage, -1, 0
	m.setAll(nil)
	m.w.visit(m)
	m.stopWork = m.w.task(m.read)
}

// read hands the matches over in batches: often while there is room on the first
// screen, and then seldom enough for the window to stay quick.
func (m *matches) read(ctx context.Context, hear func(func())) {
	count, all := m.w.history.Matches()
	hear(func() { m.count = count })
	var batch []history.Match
	read, handed := 0, time.Now()
	for match := range all {
		if batch, read = append(batch, match), read+1; ctx.Err() != nil {
			return
		}
		if read <= mostRows || read == count || time.Since(handed) > 250*time.Millisecond {
			more := batch
			hear(func() { m.setAll(append(m.all, more...)) })
			batch, handed = nil, time.Now()
		}
	}
}

func (m *matches) setAll(all []history.Match) {
	m.all, m.stats = all, nil
	m.list.resize(len(all))
}

func (m *matches) stop() {
	if m.stopWork != nil {
		m.stopWork()
		m.stopWork = nil
	}
}

// current returns the chosen match, if the list is up and has any.
func (m *matches) current() (history.Match, bool) {
	if m.page != listPage || len(m.all) == 0 {
		return history.Match{}, false
	}
	return m.all[m.list.chosen], true
}

func (m *matches) enter() {
	switch match, ok := m.current(); {
	case !ok:
		m.escape()
	case match.Err != nil:
		m.w.tellUnopened(match.Err)
	case match.Over():
		m.w.review.open(match.Name, match.Seat, func() (record.Log, error) { return m.w.store.Read(match.Name) })
	default:
		_ = m.w.store.BringBack(match.Name) // if it stays put away, it is still listed here
		m.w.resumeMatch(match.Name)
	}
}

// escape has Home list its matches afresh, since one may have been deleted.
func (m *matches) escape() { m.w.goHome() }

func (m *matches) saveCopy() {
	match, ok := m.current()
	if !ok {
		return
	}
	file, err := os.Open(m.w.store.Path(match.Name))
	if err != nil {
		m.w.tellNoCopy(err)
		return
	}
	defer file.Close()
	m.w.saveCopy(match.Name, file)
}

func (m *matches) askToDelete() {
	match, ok := m.current()
	if !ok {
		return
	}
	m.w.dialog.ask(question{
		title: text.T("delete.title"), detail: text.T("delete.detail", "Match", m.nameOf(match), "When", whenPlayed(match)),
		yes: text.T("delete.button"), no: text.T("button.cancel"),
		onYes: func() {
			if err := m.w.store.Delete(match.Name); err != nil {
				m.w.dialog.tell(text.T("delete.failed"), text.T("open.failed.detail", "Cause", text.Cause(err)))
				return
			}
			m.count--
			m.setAll(slices.DeleteFunc(m.all, func(other history.Match) bool { return other.Name == match.Name }))
		},
	})
}

// nameOf says what was played, or names the file of a match that is damaged.
func (m *matches) nameOf(match history.Match) string {
	if match.Err != nil {
		return shownName(match.Name + matchSuffix)
	}
	return matchName(tableOf(match), seatAsList(match.Seat))
}

func (m *matches) key(name fyne.KeyName) {
	switch name {
	case fyne.KeyLeft:
		m.page = listPage
	case fyne.KeyRight:
		m.page = statsPage
	case fyne.KeyDelete, fyne.KeyBackspace:
		m.askToDelete()
	default:
		if m.page == statsPage {
			m.firstResult += arrows[name].Row
		} else {
			m.list.key(name)
		}
	}
}

func (m *matches) command(name fyne.KeyName) {
	if name == fyne.KeyS {
		m.saveCopy()
	}
}
