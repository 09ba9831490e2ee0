package lan

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"flotilla/game"
)

// A listing has a key for each field of the rules, named and left out as in JSON. The
// fields are found by reflection, so that a new one cannot be forgotten.

func rulesTXT(rules game.Rules) (txt []string) {
	for field, value := range reflect.ValueOf(rules).Fields() {
		key, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		if ships, isFleet := reflect.TypeAssert[[]game.Ship](value); isFleet {
			txt = append(txt, key+"="+shipsText(ships))
		} else if options != "omitempty" || !value.IsZero() {
			txt = append(txt, fmt.Sprint(key, "=", value))
		}
	}
	return txt
}

// parseRules takes values by their keys in lower case.
func parseRules(values map[string]string) (rules game.Rules) {
	for field, value := range reflect.ValueOf(&rules).Elem().Fields() {
		key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		switch text := values[strings.ToLower(key)]; value.Kind() {
		case reflect.Bool:
			value.SetBool(text == "true")
		case reflect.Int:
			value.SetInt(int64(number(text)))
		case reflect.String:
			value.SetString(text)
		default:
			value.Set(reflect.ValueOf(parseShips(text)))
		}
	}
	return rules
}

func shipsText(ships []game.Ship) string {
	var words []string
	for _, ship := range ships {
		words = append(words, fmt.Sprintf("%s:%d", ship.Kind, ship.Length))
	}
	return strings.Join(words, ",")
}

func parseShips(text string) (ships []game.Ship) {
	for ship := range strings.SplitSeq(text, ",") {
		kind, length, _ := strings.Cut(ship, ":")
		ships = append(ships, game.Ship{Kind: game.Kind(kind), Length: number(length)})
	}
	return ships
}

// number returns 0 for text that is none.
func number(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}
