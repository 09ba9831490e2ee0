package words

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"flotilla/game"
	"flotilla/game/store"
	"flotilla/game/table"
	"flotilla/ui/internal/text"
)

// Persons names the people of this computer, so that no two read the same.
func Persons(people []store.Person) (names []string) {
	var plain []string
	for i, p := range people {
		plain = append(plain, cmp.Or(game.CleanName(p.Name), text.T("player.unnamed", "Seat", strconv.Itoa(i+1))))
	}
	for i := range plain {
		names = append(names, Apart(plain, i))
	}
	return names
}

// Apart returns one of some names, with its number if another reads the same.
func Apart(names []string, i int) string {
	for other := range names {
		if other != i && strings.EqualFold(text.Plain(names[other]), text.Plain(names[i])) {
			return text.T("player.namesake", "Name", names[i], "Seat", strconv.Itoa(i+1))
		}
	}
	return names[i]
}

// Initials is what stands on the badge of one of some names, and on none of the others': its
// first letter, or that with the start of its last word, or else that with its number.
func Initials(names []string, i int) string {
	own, second := initialsOf(names, i)
	var seconds []string // of all that begin alike
	for other := range names {
		if first, second := initialsOf(names, other); first == own {
			seconds = append(seconds, second)
		}
	}
	slices.Sort(seconds)
	switch alike := len(seconds); {
	case alike == 1:
		return own
	case len(slices.Compact(seconds)) == alike:
		return own + second
	}
	return own + strconv.Itoa(i+1)
}

// initialsOf takes the second letter of a name that is one word, and the number of one that is empty.
func initialsOf(names []string, i int) (first, second string) {
	parts := strings.Fields(game.CleanName(names[i]))
	if len(parts) == 0 {
		return strconv.Itoa(i + 1), ""
	}
	letters := []rune(parts[0])
	second = strings.ToLower(string(letters[1:min(2, len(letters))]))
	if len(parts) > 1 {
		second = strings.ToUpper(string([]rune(parts[len(parts)-1])[0]))
	}
	return strings.ToUpper(string(letters[0])), second
}

// AtTable names one of a table's people. Namesakes are told apart by their numbers, which stay
// as the line moves.
func (v Voice) AtTable(people table.Line, p table.Person) string {
	players := make([]game.Player, table.MaxRemembered+1)
	for _, each := range append(slices.Clip(people), p) {
		players[max(each.Number-1, 0)] = each.Player
	}
	return v.Among(players, game.Seat(max(p.Number-1, 0)))
}

// Moved says whom the host has handed to another phone in this match, or nothing.
func (v Voice) Moved(people table.Line) string {
	var sentences []string
	for _, p := range people.Where(func(p table.Person) bool { return p.Moved > 0 }) {
		sentences = append(sentences, v.T("phone.moved", "Name", v.AtTable(people, p)))
	}
	return strings.Join(sentences, " ")
}

// NextUp says who plays the next match.
func NextUp(people table.Line) string {
	var names []string
	for _, p := range people.Next() {
		names = append(names, AtTable(people, p))
	}
	if len(names) == game.MinSeats {
		return text.T("lobby.against", "First", names[0], "Second", names[1])
	}
	return strings.Join(names, ", ")
}
