// Package shipyard has a picture for every ship. House rules allow any kind at any length,
// so most are put together from a hull and the kind's fittings.
package shipyard

import (
	"fmt"
	"strings"
	"sync"

	"flotilla/game"
)

// drawnLength is the length at which a kind of ship has a picture of its own.
var drawnLength = map[game.Kind]int{game.Carrier: 5, game.Battleship: 4, game.Cruiser: 3, game.Submarine: 3, game.PatrolBoat: 2}

var built sync.Map // from a ship to its picture

// Art returns the picture of a ship: the name of an asset, or else a whole SVG.
func Art(ship game.Ship) string {
	if drawnLength[ship.Kind] == ship.Length {
		return "ships/" + string(ship.Kind)
	}
	art, known := built.Load(ship)
	if !known {
		art, _ = built.LoadOrStore(ship, build(ship))
	}
	return art.(string)
}

// The fittings stand between two peg holes, around x = 0.
const (
	steel  = ` fill="url(#steel)" stroke="#2C3947" stroke-width="1.5"/>`
	shade  = ` fill="#0A1420" opacity="0.4"/>`
	bridge = `<rect x="-25" y="41" width="54" height="26" rx="8" ry="8"` + shade + `<rect x="-27" y="37" width="54" height="26" rx="8" ry="8"` + steel +
		`<circle cx="-10" cy="50" r="6" fill="#2C3947"/><path d="M15 43V57" stroke="#6CB2EE" stroke-width="5" stroke-linecap="round"/>`
	turret = `<path d="M0 44H34M0 56H34" stroke="#2C3947" stroke-width="4"/><circle cx="2" cy="54" r="16"` + shade + `<circle cx="0" cy="50" r="16"` + steel
	gun    = `<path d="M10 50H38" stroke="#2C3947" stroke-width="5" stroke-linecap="round"/><rect x="-32" y="43" width="56" height="22" rx="6" ry="6"` + shade +
		`<rect x="-34" y="39" width="32" height="22" rx="5" ry="5"` + steel + `<circle cx="-18" cy="50" r="5" fill="#2C3947"/><circle cx="13" cy="50" r="11"` + steel
	tower  = `<rect x="-6" y="16" width="12" height="68" rx="5" ry="5" fill="#76879A"/><rect x="-26" y="40" width="52" height="20" rx="10" ry="10"` + steel
	runway = `<path d="M-32 50H-10M10 50H32" stroke="#E6ECF1" stroke-width="3"/>`
	screen = `<path d="M-28 44H6L28 54L6 64H-28Z"` + shade + `<path d="M-30 40H4L26 50L4 60H-30Z"` + steel +
		`<path d="M2 44L14 50L2 56" fill="none" stroke="#6CB2EE" stroke-width="4" stroke-linecap="round"/><path d="M-24 46H-8M-24 54H-8" stroke="#E5484D" stroke-width="2.5"/>`
)

// A gradient's colours, from the top down.
var (
	lightHull      = [2]string{"#CBD6E0", "#5B6C7E"}
	darkHull       = [2]string{"#7C8DA0", "#2F3C4B"}
	greyDeck       = [2]string{"#8496A8", "#62748A"}
	blueDeck       = [2]string{"#6F8FAE", "#4A6886"}
	tarmac         = [2]string{"#5F6E7E", "#414E5C"}
	planks         = [2]string{"#C9A66B", "#9C7B45"}
	superstructure = [2]string{"#F0F4F8", "#A3B2C1"}
)

var builds = map[game.Kind]struct {
	beam, bow  int // half its width, and the length of its point
	hull, deck [2]string
	fittings   []string // from the stern, over and over
}{
	game.Carrier:     {37, 24, lightHull, tarmac, []string{runway}},
	game.Battleship:  {35, 80, lightHull, planks, []string{bridge, turret, turret}},
	game.Cruiser:     {30, 80, lightHull, greyDeck, []string{bridge, turret}},
	game.Submarine:   {23, 40, darkHull, tarmac, []string{tower, "", ""}},
	game.Destroyer:   {25, 75, lightHull, blueDeck, []string{gun, bridge}},
	game.PatrolBoat:  {26, 60, lightHull, greyDeck, []string{bridge, ""}},
	game.Interceptor: {23, 100, lightHull, tarmac, []string{screen, ""}},
}

func build(ship game.Ship) string {
	b, width := builds[ship.Kind], 100*ship.Length
	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d 100"><defs>`, width)
	for id, colours := range map[string][2]string{"hull": b.hull, "deck": b.deck, "steel": superstructure} {
		fmt.Fprintf(&svg, `<linearGradient x1="0" y1="0" x2="0" y2="1" id="%s"><stop offset="0" stop-color="%s"/><stop offset="1" stop-color="%s"/></linearGradient>`,
			id, colours[0], colours[1])
	}
	svg.WriteString("</defs>")
	outline := func(inset int, look string) {
		stern, tip, top, bottom := 8+inset, width-7-2*inset, 50-b.beam+inset, 50+b.beam-inset
		shoulder := width - 7 - min(b.bow, width/2)
		fmt.Fprintf(&svg, `<path d="M%[7]d %[1]dH%[3]dQ%[4]d %[1]d %[5]d 50Q%[4]d %[2]d %[3]d %[2]dH%[7]dQ%[6]d %[2]d %[6]d 50Q%[6]d %[1]d %[7]d %[1]dZ" %[8]s/>`,
			top, bottom, shoulder, (shoulder+tip)/2+4, tip, stern, stern+16, look)
	}
	outline(0, `fill="url(#hull)" stroke="#2C3947" stroke-width="2" stroke-linejoin="round"`)
	outline(7, `fill="url(#deck)"`)
	for i := range ship.Length {
		if i > 0 {
			fmt.Fprintf(&svg, `<g transform="translate(%d,0)">%s</g>`, 100*i, b.fittings[(i-1)%len(b.fittings)])
		}
		fmt.Fprintf(&svg, `<circle cx="%d" cy="50" r="7" fill="#16212D" stroke="#D5DEE6" stroke-width="1.5"/>`, 100*i+50)
	}
	return svg.String() + "</svg>"
}
