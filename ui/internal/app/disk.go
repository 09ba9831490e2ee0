package app

import (
	"errors"
	"strconv"
	"strings"

	"flotilla/game"
	"flotilla/game/record"
	"flotilla/game/store"
	"flotilla/ui/internal/play/pencil"
	"flotilla/ui/internal/settings"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/words"
)

// LoadSettings reads the settings of a store's folder. The store saves their
// changes, as it does all else.
func LoadSettings(saves *store.Store) *settings.File {
	return settings.Load(saves.Dir(), func(write func() error) { saves.Write("settings", write) })
}

func (a *App) warnOfSettings() {
	wrong, _ := errors.AsType[settings.WrongError](a.Settings.Problem)
	switch path, problem := a.Settings.Path, a.Settings.Problem; {
	case wrong != nil:
		a.Warn(text.Later("settings.wrong", "Values", game.CleanText(wrong.Error(), 120), "Path", path))
	case errors.Is(problem, settings.ErrDamaged):
		a.warnOfDamage("settings.damaged", path, problem)
	case errors.Is(problem, settings.ErrNewer):
		a.Warn(text.Later("settings.newer", "Path", path))
	case problem != nil:
		a.Warn(words.Because("settings.unreadable", problem))
	}
}

func (a *App) warnOfPeople() {
	switch path, problem := a.Store.PeoplePath(), a.PeopleProblem; {
	case errors.Is(problem, store.ErrBadPeople):
		a.warnOfDamage("people.damaged", path, problem)
	case problem != nil:
		a.Warn(func() string { return text.T("people.unreadable", "Path", path, "Cause", words.Cause(problem)) })
	}
}

// warnOfDamage names the line too, so that whoever has edited the file can mend it.
func (a *App) warnOfDamage(id, path string, problem error) {
	a.Warn(func() string {
		if damage, located := errors.AsType[record.DamageError](problem); located {
			return text.T(id, "Path", text.T("file.line", "Path", path, "Line", strconv.Itoa(damage.Line)))
		}
		return text.T(id, "Path", path)
	})
}

// diskWarning stands exactly while something is unsaved.
func (a *App) diskWarning() string {
	switch {
	case a.unsaved == nil:
		return ""
	case a.Session.Match().Held():
		return text.T("unsaved.held", "Cause", words.Cause(a.unsaved))
	}
	return text.T("unsaved", "Cause", words.Cause(a.unsaved))
}

// quit asks before it leaves other people, and before anything is lost.
func (a *App) quit() { a.Confirm(a.quitIfSaved) }

func (a *App) quitIfSaved() {
	unsaved := a.Store.Flush()
	if len(unsaved) == 0 {
		a.frame.Close()
		return
	}
	forGood := a.Session.SetForGood(false) // the player may yet stay
	then := func(step func()) func() {
		return func() {
			a.Session.SetForGood(forGood)
			step()
		}
	}
	a.Ask(shell.Question{
		Title: text.Later("quit.unsaved"), Detail: func() string { return a.losses(unsaved) },
		Yes: "quit.retry", OnYes: then(a.quitIfSaved), No: "quit.anyway", OnNo: then(a.frame.Close), Harmless: true,
	})
}

// losses says what quitting would lose.
func (a *App) losses(unsaved []store.Unsaved) string {
	const mostListed = 4
	lines := []string{text.T("quit.unsaved.detail", "Cause", words.Cause(unsaved[0].Cause))}
	for _, u := range unsaved[:min(len(unsaved), mostListed)] {
		switch name := a.Settings.Match(u.State, words.People(u.State, u.Seats)...); {
		case pencil.Wrote(u):
			lines = append(lines, text.T("quit.lose.pencil"))
		case strings.HasPrefix(u.Name, store.UnsavedTable):
			lines = append(lines, text.T("quit.lose.table"))
		case u.Name == store.UnsavedPeople:
			lines = append(lines, text.T("quit.lose.people"))
		case len(u.Seats) == 0:
			lines = append(lines, text.T("quit.lose.settings"))
		case u.Shots > 0:
			lines = append(lines, text.N("quit.lose.shots", u.Shots, "Match", name))
		default:
			lines = append(lines, text.T("quit.lose.match", "Match", name))
		}
	}
	if more := len(unsaved) - mostListed; more > 0 {
		lines = append(lines, text.N("quit.lose.more", more))
	}
	return strings.Join(lines, "\n")
}
