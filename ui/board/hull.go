package board

import (
	"fmt"
	"strings"

	"flotilla/game"
	"flotilla/ui/internal/paint"
)

// drawnLength is the length at which a kind of ship has a picture of its own.
var drawnLength = map[game.Kind]int{game.Carrier: 5, game.Battleship: 4, game.Cruiser: 3, game.Submarine: 3, game.PatrolBoat: 2}

// HullArt returns the picture of a ship. House rules allow any kind at any
// length, so most are put together from a hull and the kind's fittings.
func HullArt(ship game.Ship) paint.Art {
	if drawnLength[ship.Kind] == ship.Length {
		return paint.Art("ships/" + ship.Kind)
	}
	if built[ship] == "" {
		built[ship] = build(ship)
	}
	return built[ship]
}

// built belongs to the main goroutine.
var built = map[game.Ship]paint.Art{}

// The fittings stand between two peg holes, around x = 0.
const (
	trim   = ` fill="#C9D4DE" stroke="#3E4C5C" stroke-width="2"/>`
	bridge = `<rect x="-27" y="37" width="54" height="26" rx="8" ry="8"` + trim + `<path d="M14 43V57" stroke="#3E4C5C" stroke-width="5"/>`
	turret = `<path d="M0 44H36M0 56H36" stroke="#3E4C5C" stroke-width="4"/><circle cx="0" cy="50" r="16"` + trim
	gun    = `<path d="M-4 50H32" stroke="#3E4C5C" stroke-width="5"/><rect x="-22" y="39" width="30" height="22" rx="5" ry="5"` + trim
	tower  = `<rect x="-6" y="16" width="12" height="68" rx="5" ry="5" fill="#76879A"/><rect x="-26" y="40" width="52" height="20" rx="10" ry="10"` + trim
	runway = `<path d="M-32 50H-10M10 50H32" stroke="#C9D4DE" stroke-width="3"/>`
	screen = `<path d="M-24 40H8L26 50L8 60H-24Z"` + trim
)

var builds = map[game.Kind]struct {
	beam, bow int // half its width, and the length of its point
	fill      string
	fittings  []string // from the stern, over and over
}{
	game.Carrier:     {37, 24, "#76879A", []string{runway}},
	game.Battleship:  {35, 70, "#9AA9B8", []string{bridge, turret, turret}},
	game.Cruiser:     {30, 70, "#9AA9B8", []string{bridge, turret}},
	game.Submarine:   {25, 36, "#5A6B7E", []string{tower, "", ""}},
	game.Destroyer:   {26, 70, "#76879A", []string{gun, bridge}},
	game.PatrolBoat:  {26, 50, "#9AA9B8", []string{bridge, ""}},
	game.Interceptor: {22, 80, "#76879A", []string{screen, ""}},
}

func build(ship game.Ship) paint.Art {
	b, width := builds[ship.Kind], 100*ship.Length
	tip, top, bottom := width-7, 50-b.beam, 50+b.beam
	shoulder := tip - min(b.bow, width/2)
	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d 100">`, width)
	fmt.Fprintf(&svg, `<path d="M24 %[1]dH%[3]dQ%[4]d %[1]d %[5]d 50Q%[4]d %[2]d %[3]d %[2]dH24Q8 %[2]d 8 50Q8 %[1]d 24 %[1]dZ"`,
		top, bottom, shoulder, (shoulder+tip)/2+4, tip)
	fmt.Fprintf(&svg, ` fill="%s" stroke="#C9D4DE" stroke-width="3" stroke-linejoin="round"/>`, b.fill)
	for i := range ship.Length {
		if i > 0 {
			fmt.Fprintf(&svg, `<g transform="translate(%d,0)">%s</g>`, 100*i, b.fittings[(i-1)%len(b.fittings)])
		}
		fmt.Fprintf(&svg, `<circle cx="%d" cy="50" r="7" fill="#22303E" stroke="#C9D4DE" stroke-width="1.5"/>`, 100*i+50)
	}
	return paint.Art(svg.String() + "</svg>")
}
