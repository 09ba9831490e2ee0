package help

import (
	"strings"

	"flotilla/game"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/words"
)

// lesson is one step of a game's rules, with a small board as its picture.
type lesson struct {
	title, detail string // the ids of messages
	scene         board.Scene
	live          *live // in the place of the scene, or nil
}

func pictured(title, detail string, scene board.Scene) lesson {
	return lesson{title: title, detail: detail, scene: scene}
}

// sketch draws a 6 × 6 board from a character for each cell: o a miss, x a hit,
// s a hit that names the submarine, # a sunk ship's, ~ marked water, + the aim.
func sketch(dark bool, rows string, hulls ...board.Hull) board.Scene {
	scene := board.Scene{Size: pondSize, Dark: dark, Hulls: hulls}
	marks := map[rune]board.Mark{'o': board.Miss, 'x': board.Hit, 's': board.Hit, '#': board.Sunk, '~': board.Water}
	if dark {
		marks = map[rune]board.Mark{'o': board.Bubble, 'x': board.Cross}
	}
	var aim []game.Cell
	for row, cells := range strings.Fields(rows) {
		for col, r := range cells {
			peg := board.Peg{Cell: game.Cell{Row: row, Col: col}, Mark: marks[r]}
			if r == 's' {
				peg.Letter = words.Ship(game.Submarine, words.Letter)
			}
			scene.Pegs = append(scene.Pegs, peg)
			if r == '+' {
				aim = append(aim, peg.Cell)
			}
		}
	}
	if aim != nil {
		scene.Aim = &board.Aim{Cells: aim}
	}
	return scene
}

func hull(kind game.Kind, length int, place string) board.Hull {
	fleet, _ := game.ParseFleet(place)
	return board.Hull{Ship: game.Ship{Kind: kind, Length: length}, Place: fleet[0], Alpha: 1}
}

func wrecked(hull board.Hull) board.Hull {
	hull.Wreck = 1
	return hull
}

var wreck = wrecked(hull(game.Submarine, 3, "C2h"))

func classicLessons() []lesson {
	return []lesson{
		pictured("help.hide", "help.hide.detail", sketch(false, "", hull(game.Carrier, 5, "A1h"), hull(game.Battleship, 4, "C6v"),
			hull(game.Submarine, 3, "C2v"), hull(game.PatrolBoat, 2, "E3h"))),
		pictured("help.fire", "help.fire.detail", sketch(false, "....o. ...... ..s+.. ..o... o.....")),
		pictured("help.sink", "help.sink.detail", sketch(false, "....o. ...... .###.. ..o... o.....", wreck)),
	}
}

func salvoLessons() []lesson {
	return []lesson{
		pictured("help.shells", "help.shells.detail", sketch(false, "o..... ....o. ..s+..")),
		pictured("help.losses", "help.losses.detail", sketch(false, "...... ...... .###..", wreck, hull(game.Carrier, 5, "E1h"))),
		pictured("help.blind", "help.blind.detail", sketch(false, "...... ...x.. ...x.. ...x.. .o....")),
	}
}

func lampLessons() []lesson {
	return []lesson{
		pictured("help.call", "help.call.detail", sketch(true, ".o.... ...... ...+.. ...... o...o.")),
		pictured("help.lamp", "help.lamp.detail", sketch(true, ".o.... ...... ..ox.. ...x.. o...o.")),
		pictured("help.standings", "help.standings.detail", sketch(true, ".o..x. ....x. xxox.. ...x.. o..xo.")),
	}
}

func tripleLessons() []lesson {
	return []lesson{
		pictured("help.triple", "help.triple.detail", sketch(true, "...... .+.... ..+... ...+..")),
		pictured("help.flashes", "help.flashes.detail", sketch(true, "...... .o.... ..x... ...o..")),
		pictured("help.overlap", "help.overlap.detail", sketch(true, "...... .o.... .xxx.. ...o..")),
	}
}

func otherLessons() []lesson {
	return []lesson{
		pictured("help.five", "help.five.detail", sketch(false, "", hull(game.Carrier, 5, "A1h"), hull(game.Battleship, 4, "C6v"), hull(game.Cruiser, 3, "B2h"),
			hull(game.Submarine, 3, "D1v"), hull(game.Destroyer, 2, "E3h"))),
		pictured("help.sea", "help.sea.detail", sketch(false, "...... ~~~~.. ~##~.. ~~~~.. .....o", wrecked(hull(game.Destroyer, 2, "C2h")))),
		pictured("help.house", "help.house.detail", sketch(false, "", hull(game.Battleship, 6, "B1h"), hull(game.Interceptor, 3, "D2v"), hull(game.PatrolBoat, 1, "E5h"))),
	}
}

// notes are what a newcomer needs besides the rules. They have no pictures.
var notes = []lesson{
	{title: "help.people", detail: "help.people.detail"},
	{title: "phones.title", detail: "help.phones.detail"},
	{title: "help.line", detail: "help.line.detail"},
	{title: "help.leave", detail: "help.leave.detail"},
	{title: "hunt.daily", detail: "help.hunt.detail"},
	{title: "result.review", detail: "help.review.detail"},
}
