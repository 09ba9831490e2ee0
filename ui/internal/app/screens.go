package app

import (
	"flotilla/game/store"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/screens/battle"
	"flotilla/ui/internal/screens/finder"
	"flotilla/ui/internal/screens/games"
	"flotilla/ui/internal/screens/help"
	"flotilla/ui/internal/screens/home"
	"flotilla/ui/internal/screens/house"
	"flotilla/ui/internal/screens/hunts"
	"flotilla/ui/internal/screens/matches"
	"flotilla/ui/internal/screens/people"
	"flotilla/ui/internal/screens/phones"
	"flotilla/ui/internal/screens/placement"
	"flotilla/ui/internal/screens/preferences"
	"flotilla/ui/internal/screens/result"
	"flotilla/ui/internal/screens/review"
	"flotilla/ui/internal/screens/table"
	"flotilla/ui/internal/session"
	"flotilla/ui/internal/toolkit/shell"
)

// addScreens has one line for each screen. How to play lists their keys in this order.
func (a *App) addScreens() {
	sh := a.Shell
	shell.Add(sh, func(h shell.Host) shell.Routed[route.Home] {
		return home.New(h, a.Session, a.Settings, a.Store, a.history)
	})
	shell.Add(sh, func(h shell.Host) shell.Routed[route.People] { return people.New(h, a.Store) })
	shell.Add(sh, func(h shell.Host) shell.Routed[route.Name] { return people.NewNaming(h, a.Store) })
	shell.Add(sh, func(h shell.Host) shell.Routed[route.HouseRules] { return house.New(h, a.Settings) })
	shell.Add(sh, func(h shell.Host) shell.Routed[route.Finder] { return finder.New(h, a.Session, a.Settings, a.Store) })
	shell.Add(sh, func(h shell.Host) shell.Routed[route.Table] {
		return table.New(h, a.Session, a.Settings, a.Store, a.chat, a.Big)
	})
	shell.Add(sh, func(h shell.Host) shell.Routed[route.Games] { return games.New(h, a.Session, a.Settings) })
	shell.Add(sh, func(h shell.Host) shell.Routed[route.Phones] { return phones.New(h, a.Session) })
	shell.Add(sh, func(h shell.Host) shell.Routed[route.Placement] {
		return placement.New(h, a.Session, a.Settings, a.Store)
	})
	shell.Add(sh, func(h shell.Host) shell.Routed[route.Battle] {
		return battle.New(h, a.Session, a.Settings, a.Store, a.history, a.Big.IsOpen)
	})
	shell.Add(sh, func(h shell.Host) shell.Routed[route.Result] {
		return result.New(h, a.Session, a.Settings, a.history)
	})
	shell.Add(sh, func(h shell.Host) shell.Routed[route.Review] {
		return review.New(h, a.Settings, a.Store, a.history, a.files)
	})
	shell.Add(sh, func(h shell.Host) shell.Routed[route.Hunts] { return hunts.New(h, a.Session, a.Store, a.history) })
	shell.Add(sh, func(h shell.Host) shell.Routed[route.Matches] {
		return matches.New(h, a.Session, a.Settings, a.Store, a.history, a.files)
	})
	shell.Add(sh, func(h shell.Host) shell.Routed[route.Help] { return help.New(h, sh.AllCommands) })
	shell.Add(sh, func(h shell.Host) shell.Routed[route.Settings] { return preferences.New(h, a.Settings) })
}

func isFinder(at shell.Route) bool {
	_, is := at.(route.Finder)
	return is
}

// followStage shows the screen that the session calls for, each time that changes.
func (a *App) followStage() {
	stage := a.Session.Stage()
	if stage == a.stage {
		return
	}
	a.stage = stage
	if a.Session.InMatch() { // its key must last, whatever has become of the file since the launch
		a.Store.Write(store.UnsavedPeople, a.Store.SyncPeople)
	}
	switch stage.Step {
	case session.Away: // whoever has left has chosen the screen
		a.chat.Reset()
	case session.Dialling:
		a.chat.Reset()
		if _, at := a.Front(); !isFinder(at) {
			a.Show(route.Finder{})
		}
	case session.Refused:
		link := a.Session.Table()
		a.Session.Leave()
		a.Show(route.Finder{Dialled: link.Address(), Failure: link.Problem})
	case session.Gathering:
		a.Show(route.Table{})
	case session.Placing:
		a.Show(route.Placement{Seat: stage.Seat})
	case session.Playing:
		a.Show(route.Battle{})
	}
}
