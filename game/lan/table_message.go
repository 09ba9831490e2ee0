package lan

import (
	"slices"
	"time"

	"golang.org/x/time/rate"

	"flotilla/game"
	"flotilla/game/lan/internal/wire"
	"flotilla/game/table"
)

// tableMessage has the id of the match that its seats are of.
func tableMessage(v table.View, match string) wire.Message {
	m := wire.Message{
		Type: wire.Table, Rules: &v.Rules, Seat: int(v.You()) + 1, Stage: string(v.Stage), Match: match, Own: v.Own, Played: v.Played,
		Clock: v.Options.Seconds, Private: v.Options.Private, Watchers: v.Watchers, Held: v.HostHeld,
	}
	for _, p := range v.Waiting() {
		m.Waiting = append(m.Waiting, p.Name)
	}
	for _, s := range v.Seats {
		m.Seats = append(m.Seats, wire.Seat{
			Key: string(s.Key), Name: s.Name, Level: s.Level, Presence: string(s.Presence), Rematch: s.Rematch, Obstacle: string(s.Obstacle), Wins: s.Wins,
		})
	}
	return m
}

// parseTable checks and cleans what a host says of its table, to the guest with that key.
func parseTable(m wire.Message, you table.Key) (table.View, error) {
	if m.Rules == nil || table.Playable(*m.Rules) != nil || len(m.Seats) != m.Rules.Seats || m.Seat < 0 || m.Seat > len(m.Seats) {
		return table.View{}, ErrGarbage
	}
	v := table.View{
		Stage: stageFrom(m.Stage, m.Match), Rules: *m.Rules, Own: min(max(m.Own, 0), len(m.Seats)), Played: max(m.Played, 0),
		Options:  table.Options{Seconds: m.Clock, Private: m.Private}.Clean(),
		Watchers: cleanNames(m.Watchers, maxWatchers), HostHeld: m.Held,
	}
	v.Counted = v.Stage == table.Between
	if m.Seat > 0 {
		v.Mine = []game.Seat{game.Seat(m.Seat - 1)}
	}
	for i, s := range m.Seats {
		p := parsePerson(s)
		if p.Presence == "" {
			return table.View{}, ErrGarbage
		}
		if p.Key == "" && p.Presence != table.Open { // a host that names no keys lists no people either
			p.Key, p.Number, p.Local, p.Next = table.KeyOf(game.Key{byte(i)}), i+1, i < v.Own, p.Presence == table.Here
			if i == m.Seat-1 {
				p.Key = you
			}
			v.People = append(v.People, p)
		}
		seat := table.Seat{Key: p.Key, Player: p.Player, Presence: p.Presence, Rematch: s.Rematch, Wins: p.Wins}
		if slices.Contains(table.Obstacles(), table.Obstacle(s.Obstacle)) {
			seat.Obstacle = table.Obstacle(s.Obstacle)
		}
		v.Seats = append(v.Seats, seat)
	}
	return v, nil
}

// parsePerson leaves out a key or a presence that is none.
func parsePerson(s wire.Seat) table.Person {
	p := table.Person{Player: table.CleanPlayer(game.Player{Name: s.Name, Level: s.Level}), Wins: max(s.Wins, 0), Played: max(s.Played, 0)}
	p.Number, p.Streak, p.Moved = min(max(s.Number, 0), table.MaxRemembered+1), max(s.Streak, 0), max(s.Moved, 0)
	p.Local, p.Phone, p.Resting, p.Next = s.Local, s.Phone, s.Resting, s.Next
	if key := table.Key(s.Key); key.Valid() {
		p.Key = key
	}
	if is := table.Presence(s.Presence); slices.Contains([]table.Presence{table.Open, table.Here, table.Lost, table.Left, table.Gone}, is) {
		p.Presence = is
	}
	return p
}

// peopleMessages lists the line, in as many messages as it takes for each to fit a frame.
func peopleMessages(v table.View) (messages []wire.Message) {
	for people := range slices.Chunk(v.People, table.MaxPeople) {
		m := wire.Message{Type: wire.People, N: len(messages) * table.MaxPeople}
		for _, p := range people {
			m.People = append(m.People, wire.Seat{
				Key: string(p.Key), Name: p.Name, Level: p.Level, Presence: string(p.Presence), Wins: p.Wins, Played: p.Played,
				Number: p.Number, Streak: p.Streak, Local: p.Local, Phone: p.Phone, Resting: p.Resting, Next: p.Next, Moved: p.Moved,
			})
		}
		messages = append(messages, m)
	}
	return messages
}

// withPeople returns the list of people after one of those messages.
func withPeople(people table.Line, m wire.Message) table.Line {
	people = slices.Clone(people[:min(max(m.N, 0), len(people))])
	for _, s := range m.People {
		people = append(people, parsePerson(s))
	}
	return people[:min(len(people), table.MaxRemembered)]
}

// newClockLimit allows for a clock that ticks each second, and starts and stops with each shot.
func newClockLimit() *rate.Limiter { return rate.NewLimiter(10, 20) }

func clockMessage(c table.Clock, match string) wire.Message {
	return wire.Message{Type: wire.Clock, Match: match, Turn: c.Turn, Left: int(c.Left / time.Second), Running: c.Running}
}

func clockOf(m wire.Message) table.Clock {
	return table.Clock{Turn: m.Turn, Left: time.Duration(min(max(m.Left, 0), slices.Max(table.TurnSeconds()))) * time.Second, Running: m.Running}
}

// stageFrom goes by the match where a host names no stage that is known.
func stageFrom(stage, match string) table.Stage {
	switch {
	case match == "":
		return table.Gathering
	case table.Stage(stage) == table.Between:
		return table.Between
	}
	return table.Playing
}

func cleanNames(names []string, most int) (clean []string) {
	for _, name := range names[:min(len(names), most)] {
		clean = append(clean, game.CleanName(name))
	}
	return clean
}
