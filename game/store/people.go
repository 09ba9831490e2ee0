package store

import (
	"crypto/ed25519"
	"encoding/hex"
	"slices"
	"strings"
	"sync"

	"flotilla/game"
)

// UnsavedPeople is the [Unsaved.Name] of the file of people.
const UnsavedPeople = "people"

// people is the file of people as this program knows it. A change is made in memory at
// once, and then again in the file as it is by then, since another window may have written it.
type people struct {
	syncing sync.Mutex // held while the file is read and written

	mu      sync.Mutex // never held during a call to the disk
	now     peopleFile // its All is replaced, and never changed in place
	me      Person
	changes []func(*peopleFile) // those that the file lacks
}

// Me returns the person who is playing at this program. Like the other calls about
// people, it never waits for the disk. Before [Store.LoadPeople] it is the zero value.
func (s *Store) Me() Person {
	s.people.mu.Lock()
	defer s.people.mu.Unlock()
	return s.people.me
}

// People lists everyone who plays at this computer, in the order in which they came.
func (s *Store) People() []Person {
	s.people.mu.Lock()
	defer s.people.mu.Unlock()
	return slices.Clone(s.people.now.All)
}

// Person returns the person with a key, and whether there is one at this computer.
func (s *Store) Person(key game.Key) (Person, bool) {
	all := s.People()
	if i := indexOf(all, key); i >= 0 {
		return all[i], true
	}
	return Person{}, false
}

func indexOf(all []Person, key game.Key) int {
	return slices.IndexFunc(all, func(p Person) bool { return p.Key() == key })
}

// AddPerson adds someone with a new key, and with a colour that the fewest have.
func (s *Store) AddPerson(name string) Person {
	p := newPerson(name, s.People())
	s.changePeople(func(f *peopleFile) { f.add(p) })
	return p
}

func newPerson(name string, others []Person) Person {
	_, secret, _ := ed25519.GenerateKey(nil) // the system's random source never fails
	var uses [Colours]int
	for _, other := range others {
		uses[uint(other.Colour)%Colours]++
	}
	return Person{Secret: secret, Name: game.CleanName(name), Colour: slices.Index(uses[:], slices.Min(uses[:]))}
}

// Become makes a person the one who is playing, here and at the next launch.
func (s *Store) Become(key game.Key) {
	if p, known := s.Person(key); known {
		s.people.mu.Lock()
		s.people.me = p
		s.people.mu.Unlock()
		s.changePeople(func(f *peopleFile) { f.Last = hex.EncodeToString(key[:]) })
	}
}

// becomeNamed is [Store.Become] by name, and adds the person if there is none.
func (s *Store) becomeNamed(name string) {
	all := append([]Person{s.Me()}, s.People()...) // of namesakes, the one who played last
	i := slices.IndexFunc(all, func(p Person) bool { return strings.EqualFold(p.Name, name) })
	if i < 0 {
		i, all = len(all), append(all, s.AddPerson(name))
	}
	s.Become(all[i].Key())
}

// Rename gives a person another name.
func (s *Store) Rename(key game.Key, name string) {
	s.changePerson(key, func(p *Person) { p.Name = game.CleanName(name) })
}

// RemovePerson forgets a person and their key, and deletes no match. If that was the one
// who is playing, another takes over, or else a new person with no name.
func (s *Store) RemovePerson(key game.Key) {
	if key == s.Me().Key() {
		others := slices.DeleteFunc(s.People(), func(p Person) bool { return p.Key() == key })
		if len(others) == 0 {
			others = append(others, s.AddPerson(""))
		}
		s.Become(others[0].Key())
	}
	s.changePeople(func(f *peopleFile) { f.All = slices.DeleteFunc(f.All, func(p Person) bool { return p.Key() == key }) })
}

func (s *Store) changePerson(key game.Key, change func(*Person)) {
	s.changePeople(func(f *peopleFile) {
		if i := indexOf(f.All, key); i >= 0 {
			change(&f.All[i])
		}
	})
}

func (s *Store) changePeople(change func(*peopleFile)) {
	s.people.mu.Lock()
	s.people.changes = append(s.people.changes, change)
	s.people.follow(s.people.now.with(change))
	s.people.mu.Unlock()
	s.Write(UnsavedPeople, s.SyncPeople)
}

// follow keeps the person who is playing, even if another window has removed them. The caller holds mu.
func (p *people) follow(now peopleFile) {
	if p.me.Secret != nil {
		now.add(p.me)
		p.me = now.All[indexOf(now.All, p.me.Key())]
	}
	p.now = now
}
