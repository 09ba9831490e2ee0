package lan

import (
	"slices"

	"flotilla/game"
	"flotilla/game/lan/internal/wire"
)

// tableMessage is the table as release 1 knows it.
func tableMessage(rules game.Rules, seats []Seat, you game.Seat) wire.Message {
	m := wire.Message{Type: wire.Table, Rules: &rules, Seat: int(you) + 1}
	for _, s := range seats {
		if s.Presence == Gone {
			s.Presence = Left
		}
		m.Seats = append(m.Seats, wire.Seat{Name: s.Name, Level: s.Level, Presence: string(s.Presence), Rematch: s.Rematch, Obstacle: string(s.Obstacle)})
	}
	return m
}

// eveningMessage is the whole table, with the id of the match that its seats are of.
func eveningMessage(status Status, match string) wire.Message {
	m := tableMessage(status.Rules, status.Seats, status.You)
	for i, s := range status.Seats {
		m.Seats[i].Presence, m.Seats[i].Wins, m.Seats[i].Old = string(s.Presence), s.Wins, s.Old
	}
	m.Stage, m.Match, m.Own, m.Played = string(status.Stage), match, status.Own, status.Played
	m.Clock, m.Private = status.Options.seconds(), status.Options.Private
	m.Watchers, m.Waiting = status.Watchers, status.Waiting
	return m
}

// parseTable checks and cleans what a host says of its table. You is [game.NoSeat] for
// a watcher.
func parseTable(m wire.Message) (Status, error) {
	if m.Rules == nil || playable(*m.Rules) != nil || len(m.Seats) != m.Rules.Seats || m.Seat < 0 || m.Seat > len(m.Seats) {
		return Status{}, ErrGarbage
	}
	status := Status{
		Stage: stageFrom(m.Stage, m.Match), Rules: *m.Rules, You: game.Seat(m.Seat - 1), Own: min(max(m.Own, 1), len(m.Seats)),
		Played: max(m.Played, 0), Options: optionsOf(m.Clock, m.Private),
		Watchers: cleanNames(m.Watchers, maxWatchers), Waiting: cleanNames(m.Waiting, game.MaxSeats-1),
	}
	for _, s := range m.Seats {
		if !slices.Contains([]Presence{Open, Here, Lost, Left, Gone}, Presence(s.Presence)) {
			return Status{}, ErrGarbage
		}
		seat := Seat{Player: cleanPlayer(s.Name, s.Level), Presence: Presence(s.Presence), Rematch: s.Rematch, Wins: max(s.Wins, 0), Old: s.Old}
		if slices.Contains(obstacles, Obstacle(s.Obstacle)) {
			seat.Obstacle = Obstacle(s.Obstacle)
		}
		status.Seats = append(status.Seats, seat)
	}
	return status, nil
}

// stageFrom goes by the match where a host names no stage that is known.
func stageFrom(stage, match string) Stage {
	switch {
	case match == "":
		return Gathering
	case Stage(stage) == Between:
		return Between
	}
	return Playing
}

func cleanPlayer(name string, level game.Level) game.Player {
	return game.Player{Name: game.CleanName(name), Level: game.Level(game.CleanName(string(level)))}
}

func cleanNames(names []string, most int) (clean []string) {
	for _, name := range names[:min(len(names), most)] {
		clean = append(clean, game.CleanName(name))
	}
	return clean
}
