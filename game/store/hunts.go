package store

import (
	"maps"
	"time"

	"flotilla/game"
)

// Quarry returns the fleet that is hidden in an unfinished hunt, given its [File.Group],
// or nil. It is for telling the hunt's day and par, and never for a screen.
func (s *Store) Quarry(group string) game.Fleet {
	data, _ := s.read(s.secretPath(group+"-seat1"), maxSecretBytes) // nothing decodes to no secrets
	set, _ := decodeSecrets(data)
	return set.quarry()
}

func (set secretSet) quarry() game.Fleet {
	for _, secret := range set.secrets {
		if secret.Seat == game.Quarry && secret.Ready {
			return secret.Fleet
		}
	}
	return nil
}

// DeletedHunt returns when the earliest try of a day began that the person has deleted.
func (p Person) DeletedHunt(day game.Day) (began time.Time, deleted bool) {
	began, deleted = p.DeletedHunts[day.String()]
	return began, deleted
}

// NoteDeletedHunt remembers that a person has had a try, so that no later one becomes the first (H3).
func (s *Store) NoteDeletedHunt(key game.Key, day game.Day, began time.Time) {
	s.changePerson(key, func(p *Person) {
		if earlier, deleted := p.DeletedHunt(day); !deleted || began.Before(earlier) {
			all := map[string]time.Time{}
			maps.Copy(all, p.DeletedHunts) // which other goroutines may be reading
			all[day.String()], p.DeletedHunts = began, all
		}
	})
}
