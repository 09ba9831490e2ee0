package words

import (
	"errors"
	"slices"
	"strings"

	"flotilla/game"
	"flotilla/ui/internal/text"
)

// Date writes a day.
func Date(day game.Day) string { return day.Time().Format(text.T("layout.date")) }

// Hunt names the hunt of a day, or with none a practice.
func Hunt(day game.Day) string {
	if day.IsZero() {
		return text.T("hunt.practice")
	}
	return text.T("hunt.of", "Day", Date(day))
}

// Match says by whom a game of some name is played, for the people at a machine.
func Match(name string, state game.State, people ...game.Seat) string {
	switch {
	case state.Rules.Hunt:
		return Hunt(state.Day)
	case state.Rules.Seats > 2:
		return name
	case len(people) == 1 && people[0] != game.NoSeat:
		return text.T("match.against", "Game", name, "Name", Player(state, 1-people[0]))
	}
	return text.T("match.between", "Game", name, "First", Player(state, 0), "Second", Player(state, 1))
}

// People leaves the computers out of some seats.
func People(state game.State, seats []game.Seat) []game.Seat {
	return slices.DeleteFunc(slices.Clone(seats), func(seat game.Seat) bool {
		return int(seat) < len(state.Sides) && state.Sides[seat].Level != ""
	})
}

// Names lists some seats of a match.
func (v Voice) Names(state game.State, seats []game.Seat) string {
	return v.list(seats, func(seat game.Seat) string { return v.Player(state, seat) })
}

// NamesAmong is [Names] for a table with no match.
func NamesAmong(players []game.Player, seats []game.Seat) string {
	return own.list(seats, func(seat game.Seat) string { return Among(players, seat) })
}

func (v Voice) list(seats []game.Seat, name func(game.Seat) string) string {
	var all []string
	for _, seat := range seats {
		all = append(all, name(seat))
	}
	if last := len(all) - 1; last > 0 {
		return v.T("list.and", "Some", strings.Join(all[:last], ", "), "Last", all[last])
	}
	return strings.Join(all, "")
}

// Placing says who is still placing, besides the people at this machine.
func (v Voice) Placing(state game.State, people []game.Seat) string {
	var placing []game.Seat
	for seat, side := range state.Sides {
		if !side.Committed && !side.Out() && !slices.Contains(people, game.Seat(seat)) {
			placing = append(placing, game.Seat(seat))
		}
	}
	if len(placing) == 0 {
		return v.N("place.others-ready", len(state.Sides)-1)
	}
	return v.N("place.others-placing", len(placing), "Names", v.Names(state, placing))
}

// Cells names the cells of a shot, or counts those of a long volley.
func (v Voice) Cells(cells []game.Cell) string {
	const mostNamed = 5
	if len(cells) > mostNamed {
		return v.N("shot.cells", len(cells))
	}
	var all []string
	for _, c := range cells {
		all = append(all, c.String())
	}
	return strings.Join(all, " ")
}

// Path makes a file's name or path safe to show, like any player's text.
func Path(path string) string {
	const longest = 200
	return game.CleanText(path, longest)
}

// Unopened says why a match cannot be opened.
func Unopened(err error) text.Message {
	return func() string { return text.T("open.failed.detail", "Cause", Damage(err)) }
}

// Misplaced says why a ship cannot lie where it was put.
func (v Voice) Misplaced(rules game.Rules, err error) string {
	refusal, isPlace := errors.AsType[game.PlaceError](err)
	switch {
	case !isPlace:
		return v.T("place.no-room")
	case refusal.Obstacle == game.OffGrid:
		return v.T("place.off-grid")
	}
	other := v.Ship(rules.Ships[refusal.Other].Kind, The)
	if refusal.Obstacle == game.Touches {
		return v.T("place.touches", "Ship", other)
	}
	return v.T("place.overlaps", "Ship", other)
}
