package session

import (
	"errors"

	"flotilla/game"
	"flotilla/game/lan"
	"flotilla/game/match"
	"flotilla/game/table"
)

// open leaves one table for another. After an error the session is at none.
func (s *Session) open(open func(lan.Config) (lan.Table, error)) error {
	s.Leave()
	page := s.newPage()
	opened, err := open(page.Following(s.tableConfig()))
	if err != nil {
		s.visits++ // so that what it reported before it failed is dropped
		return err
	}
	s.table, s.page = opened, page
	page.Start(opened)
	for s.table == opened && s.now.Role == table.Away { // every table reports as it opens
		s.takeNews()
	}
	return nil
}

// Start opens a match whose seats are all on this machine, with no gathering.
func (s *Session) Start(plan match.Plan) error {
	return s.open(func(config lan.Config) (lan.Table, error) { return lan.NewSolo(config, plan) })
}

// Resume takes up a saved match, with its table.
func (s *Session) Resume(name string) error {
	return s.open(func(config lan.Config) (lan.Table, error) { return lan.Resume(config, name) })
}

// Gather opens a table whose seats can still be changed: in the role [table.Shared] on this
// machine alone, and in the role [table.Host] on the LAN.
func (s *Session) Gather(role table.Role, rules game.Rules, players []game.Player) error {
	return s.open(func(config lan.Config) (lan.Table, error) { return lan.NewHost(config, role, rules, players) })
}

// Leave leaves the table, to come back perhaps. Its match stays saved, unless it
// holds nothing to come back to.
func (s *Session) Leave() { s.leave(lan.ForNow) }

// Close is Leave for a window that closes, and keeps even an untouched match.
func (s *Session) Close() { s.leave(lan.Quitting) }

func (s *Session) leave(how lan.Leaving) {
	left := s.visit
	s.visit, s.match.play = visit{}, play{}
	s.visits++
	// Nobody comes back to a table at which nothing has happened.
	unused := left.now.State().Phase == game.Unopened && left.now.Played == 0 && len(left.now.Seats) > 0
	if left.forGood || unused && !left.now.HasCompany() && !left.now.IsWatched() {
		how = lan.ForGood
	}
	if left.table != nil {
		left.table.Leave(how)
		left.page.Close()
	}
}

// SetForGood says whether the next leaving of this table is for good. The people here
// then resign (E4). It returns what was said before.
func (s *Session) SetForGood(forGood bool) (was bool) {
	was, s.forGood = s.forGood, forGood
	return was
}

// Abandon marks the match as one that nobody will finish. A host goes back to its
// table, and a guest leaves.
func (s *Session) Abandon() error {
	setup := s.State().Setup
	if !s.now.May.Lead {
		s.forGood = false // which would resign
		s.Leave()
	} else if errors.Is(<-s.table.Do(table.CallOff{}), table.ErrNotNow) {
		return nil // it has just been closed, and the table has counted it
	}
	return s.config.Store.MarkAbandoned(setup)
}
