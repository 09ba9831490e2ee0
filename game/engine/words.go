package engine

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"flotilla/game"
)

// number reads a whole number within bounds.
func number(word string, least, most int) (n int, ok bool) {
	n, err := strconv.Atoi(word)
	return n, err == nil && n >= least && n <= most
}

// parseRules reads what follows "new", as in "10 5,4,3,2 hit touch".
func parseRules(args []string) (game.Rules, error) {
	size, ships, naming, touch := args[0], args[1], game.Naming(args[2]), args[3]
	rules := game.Classic()
	rules.Ships, rules.Naming, rules.Touch = nil, naming, touch == "touch"
	var ok bool
	rules.Size, ok = number(size, game.MinSize, game.MaxSize)
	if !ok {
		return rules, Refusal{BadSize, size}
	}
	for word := range strings.SplitSeq(ships, ",") {
		length, ok := number(word, 1, game.MaxLength)
		if !ok || len(rules.Ships) == game.MaxShips {
			return rules, Refusal{BadShips, ships}
		}
		rules.Ships = append(rules.Ships, game.Ship{Kind: game.Cruiser, Length: length})
	}
	switch {
	case !slices.Contains(game.Namings(), naming):
		return rules, Refusal{BadNaming, string(naming)}
	case touch != "touch" && touch != "apart":
		return rules, Refusal{BadTouch, touch}
	}
	return rules, nil
}

func newLine(rules game.Rules) string {
	var lengths []string
	for _, ship := range rules.Ships {
		lengths = append(lengths, strconv.Itoa(ship.Length))
	}
	touch := "apart"
	if rules.Touch {
		touch = "touch"
	}
	return fmt.Sprintf("new %d %s %s %s", rules.Size, strings.Join(lengths, ","), rules.Naming, touch)
}

// parseResult reads what follows "result", as in "E5 sunk 4".
func parseResult(rules game.Rules, args []string) (cell game.Cell, answer game.Answer, err error) {
	cell, err = game.ParseCell(args[0], rules.Size)
	if err != nil {
		return cell, answer, Refusal{BadCell, args[0]}
	}
	outcome, ship := args[1], game.NoShip
	hit, sunk := outcome != "miss", outcome == "sunk"
	named := hit && rules.Naming == game.NameOnHit || sunk && rules.Naming == game.NameWhenSunk
	switch {
	case hit && !sunk && outcome != "hit":
		return cell, answer, Refusal{BadOutcome, outcome}
	case named && len(args) == 2:
		return cell, answer, Refusal{ShipMissing, outcome}
	case !named && len(args) > 2:
		return cell, answer, Refusal{ShipUnwanted, outcome}
	case named:
		n, ok := number(args[2], 1, len(rules.Ships))
		if !ok {
			return cell, answer, Refusal{BadShip, args[2]}
		}
		ship = n - 1
	}
	answer.Replies = []game.Reply{{Hit: hit, Ship: game.NoShip}}
	if rules.Naming == game.NameOnHit {
		answer.Replies[0].Ship = ship
	}
	if sunk {
		answer.Sunk = []game.Sinking{{Ship: ship, Cell: cell}}
	}
	return cell, answer, nil
}

func resultLine(cell game.Cell, reply game.Reply, sunk []game.Sinking) string {
	outcome, ship := "miss", reply.Ship
	if reply.Hit {
		outcome = "hit"
	}
	for _, sinking := range sunk {
		if sinking.Cell == cell {
			outcome, ship = "sunk", sinking.Ship
		}
	}
	if ship == game.NoShip {
		return fmt.Sprintf("result %v %s", cell, outcome)
	}
	return fmt.Sprintf("result %v %s %d", cell, outcome, ship+1)
}
