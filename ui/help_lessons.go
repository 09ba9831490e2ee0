package ui

import (
	"strings"

	"flotilla/game"
	"flotilla/ui/board"
	"flotilla/ui/internal/text"
)

// lesson is one step of a game's rules, with a small board as its picture.
type lesson struct {
	id    string
	scene board.Scene
}

// sketch draws a 6 × 6 board from a character for each cell: o a miss, x a hit,
// s a hit that names the submarine, # a sunk ship's, ~ marked water, + the aim.
func sketch(dark bool, rows string, hulls ...board.Hull) board.Scene {
	scene := board.Scene{Size: 6, Dark: dark, Hulls: hulls}
	marks := map[rune]board.Mark{'o': board.Miss, 'x': board.Hit, 's': board.Hit, '#': board.Sunk, '~': board.Water}
	if dark {
		marks = map[rune]board.Mark{'o': board.Bubble, 'x': board.Cross}
	}
	var aim []game.Cell
	for row, cells := range strings.Fields(rows) {
		for col, r := range cells {
			peg := board.Peg{Cell: game.Cell{Row: row, Col: col}, Mark: marks[r]}
			if r == 's' {
				peg.Letter = text.Ship(game.Submarine, text.Letter)
			}
			if scene.Pegs = append(scene.Pegs, peg); r == '+' {
				aim = append(aim, peg.Cell)
			}
		}
	}
	if aim != nil {
		scene.Aim = &board.Aim{Cells: aim}
	}
	return scene
}

func hull(kind game.Kind, length int, place string, alpha float32) board.Hull {
	fleet, _ := game.ParseFleet(place)
	return board.Hull{Ship: game.Ship{Kind: kind, Length: length}, Place: fleet[0], Alpha: alpha}
}

func lessons(page string) []lesson {
	wreck := hull(game.Submarine, 3, "C2h", sunkAlpha)
	switch page {
	case "classic":
		return []lesson{
			{"hide", sketch(false, "", hull(game.Carrier, 5, "A1h", 1), hull(game.Battleship, 4, "C6v", 1),
				hull(game.Submarine, 3, "C2v", 1), hull(game.PatrolBoat, 2, "E3h", 1))},
			{"fire", sketch(false, "....o. ...... ..s+.. ..o... o.....")},
			{"sink", sketch(false, "....o. ...... .###.. ..o... o.....", wreck)},
		}
	case "salvo":
		return []lesson{
			{"shells", sketch(false, "o..... ....o. ..s+..")},
			{"losses", sketch(false, "...... ...... .###..", wreck, hull(game.Carrier, 5, "E1h", 1))},
			{"blind", sketch(false, "...... ...x.. ...x.. ...x.. .o....")},
		}
	case "lamps":
		return []lesson{
			{"call", sketch(true, ".o.... ...... ...+.. ...... o...o.")},
			{"lamp", sketch(true, ".o.... ...... ..ox.. ...x.. o...o.")},
			{"standings", sketch(true, ".o..x. ....x. xxox.. ...x.. o..xo.")},
		}
	case "lamps-triple":
		return []lesson{
			{"triple", sketch(true, "...... .+.... ..+... ...+..")},
			{"flashes", sketch(true, "...... .o.... ..x... ...o..")},
			{"overlap", sketch(true, "...... .o.... .xxx.. ...o..")},
		}
	}
	return []lesson{
		{"five", sketch(false, "", hull(game.Carrier, 5, "A1h", 1), hull(game.Battleship, 4, "C6v", 1), hull(game.Cruiser, 3, "B2h", 1),
			hull(game.Submarine, 3, "D1v", 1), hull(game.Destroyer, 2, "E3h", 1))},
		{"sea", sketch(false, "...... ~~~~.. ~##~.. ~~~~.. .....o", hull(game.Destroyer, 2, "C2h", sunkAlpha))},
		{"house", sketch(false, "", hull(game.Battleship, 6, "B1h", 1), hull(game.Interceptor, 3, "D2v", 1), hull(game.PatrolBoat, 1, "E5h", 1))},
	}
}
