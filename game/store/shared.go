package store

import (
	"errors"
	"slices"
	"strings"

	"flotilla/game"
)

// sharedSuffix ends the name of a match that several people play here. Their
// secrets will be gone when the history asks whose it was.
const sharedSuffix = "-shared"

func isShared(secrets []Secret, link Link) bool {
	people := slices.DeleteFunc(slices.Clone(secrets), func(s Secret) bool { return s.Player.Level != "" })
	return link.Shared || len(people) > 1
}

// PartyOf returns what the saves of guests who share this machine in one match
// have in common, and "" for any other save.
func PartyOf(name string) string {
	if table, _, found := strings.Cut(name, "-seat"); found && strings.HasSuffix(name, sharedSuffix) && !strings.Contains(name, "-seat1") {
		return table
	}
	return ""
}

// partyNames names a save and the others of its party.
func (s *Store) partyNames(name string) []string {
	names := []string{name}
	if party := PartyOf(name); party != "" {
		for seat := game.Seat(1); seat < game.MaxSeats; seat++ {
			if other := nameAt(party, seat) + sharedSuffix; other != name && s.has(other) {
				names = append(names, other)
			}
		}
	}
	return names
}

// soundPartyNames is partyNames, except that a damaged file stands for itself alone.
func (s *Store) soundPartyNames(name string) []string {
	damaged := func(name string) bool {
		_, err := s.Read(name)
		return err != nil
	}
	if PartyOf(name) == "" || damaged(name) {
		return []string{name}
	}
	return slices.DeleteFunc(s.partyNames(name), damaged)
}

// OpenShared is [Store.Open] for a save and those of its fellow guests at this
// machine. It opens all or none.
func (s *Store) OpenShared(name string) (saves []*Save, err error) {
	for _, each := range s.partyNames(name) {
		save, err := s.Open(each)
		if each != name && errors.Is(err, ErrNoSecret) {
			continue // that one has finished
		}
		if err != nil {
			for _, opened := range saves {
				opened.Suspend()
			}
			return nil, err
		}
		saves = append(saves, save)
	}
	return saves, nil
}

// joinShared makes one entry of the guests who share this machine in a match.
func joinShared(entries []Entry) (joined []Entry) {
	for _, e := range entries {
		i := slices.IndexFunc(joined, func(first Entry) bool {
			return e.Link.Shared && first.Link.Shared && e.Err == nil && first.Err == nil && e.State.ID == first.State.ID
		})
		if i < 0 {
			joined = append(joined, e)
		} else {
			joined[i].Seats = slices.Concat(joined[i].Seats, e.Seats)
		}
	}
	return joined
}
