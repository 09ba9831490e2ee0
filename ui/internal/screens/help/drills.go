package help

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"flotilla/game"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/paint"
)

// drill is what happens on the live board of a lesson.
type drill interface {
	pick(game.Cell) // once a drill is done, that starts it again
	scene() board.Scene
	status() string
}

// sweeping hunts a submarine that lies wherever the player has yet to look.
type sweeping struct{ pond }

func newSweeping() *sweeping {
	return &sweeping{pond{ship: game.Ship{Kind: game.Submarine, Length: 3}}}
}

func (d *sweeping) pick(c game.Cell) {
	if len(d.hits) > 0 {
		*d = *newSweeping()
		return
	}
	places := d.places()
	dodge := slices.IndexFunc(places, func(place game.Place) bool { return !place.Covers(d.ship.Length, c) })
	d.fire(c, places[max(dodge, 0)])
}

// scene shades the cells that the best sweep through the first shot leaves out.
func (d *sweeping) scene() board.Scene {
	scene, first := d.pond.scene(), game.Cell{}
	if len(d.misses) > 0 {
		first = d.misses[0]
	}
	for c := range game.Cells(pondSize) {
		if away := c.Minus(first); (away.Row+away.Col)%d.ship.Length != 0 {
			scene.Shaded = append(scene.Shaded, c)
		}
	}
	if len(d.hits) > 0 {
		scene.Hulls = []board.Hull{{Ship: d.ship, Place: d.places()[0], Alpha: 1}}
	}
	return scene
}

func (d *sweeping) status() string {
	if len(d.hits) > 0 {
		return text.N("drill.found", len(d.misses)+1, "Best", strconv.Itoa(pondSize*pondSize/d.ship.Length))
	}
	return text.N("drill.places", len(d.places()))
}

// finishing sinks a battleship that has been hit once.
type finishing struct {
	pond
	at game.Place
}

func newFinishing() *finishing {
	wounded := pond{ship: game.Ship{Kind: game.Battleship, Length: 4}, hits: []game.Cell{{Row: 2, Col: 1}}}
	places := wounded.places()
	return &finishing{wounded, places[rand.IntN(len(places))]}
}

func (d *finishing) sunk() bool { return len(d.hits) == d.ship.Length }

func (d *finishing) pick(c game.Cell) {
	if d.sunk() {
		*d = *newFinishing()
		return
	}
	d.fire(c, d.at)
}

func (d *finishing) scene() board.Scene {
	scene := d.pond.scene()
	scene.Heat = d.heat()
	if d.sunk() {
		scene.Hulls = []board.Hull{{Ship: d.ship, Place: d.at, Alpha: 1, Wreck: 1}}
	}
	return scene
}

func (d *finishing) status() string {
	if d.sunk() {
		return text.T("drill.sunk", "Misses", strconv.Itoa(len(d.misses)))
	}
	return text.N("drill.places", len(d.places()))
}

// hiding moves a cruiser about under a hunter's odds.
type hiding struct {
	pond
	at    game.Place
	shots float64
}

func newHiding() *hiding {
	d := &hiding{pond: pond{ship: game.Ship{Kind: game.Cruiser, Length: 3}}}
	d.pick(game.Cell{Row: 2, Col: 2})
	return d
}

// pick lays the ship's middle on a cell, as near as it fits, or turns it if it is there.
func (d *hiding) pick(c game.Cell) {
	place := game.Place{At: c, Vertical: d.at.Vertical != d.at.Covers(d.ship.Length, c)}
	place.At = place.Cell(-1)
	along := &place.At.Col
	if place.Vertical {
		along = &place.At.Row
	}
	*along = min(max(*along, 0), pondSize-d.ship.Length)
	d.at, d.shots = place, shotsToFind(d.ship, place)
}

func (d *hiding) scene() board.Scene {
	lit := d.heat()
	for i := range lit {
		lit[i].Figure = ""
	}
	return board.Scene{Size: pondSize, Heat: lit, Hulls: []board.Hull{{Ship: d.ship, Place: d.at, Alpha: 1}}}
}

func (d *hiding) status() string { return text.T("drill.hidden", "Shots", text.Tenths(d.shots)) }

// live is a drill with its board, which takes the pointer and, with the focus, the keys.
type live struct {
	drill
	board *board.Board
	stop  *control.Stop
	aim   game.Cell
}

func newLive(kit *control.Kit, d drill) *live {
	name := text.Later("name.practice-grid")
	l := &live{drill: d, board: board.New(name), stop: kit.Stop(name)}
	l.board.OnPress = func(_ game.Cell, kind input.Click) bool { return kind != input.Double }
	l.board.OnClick = l.pick
	l.stop.OnKey = l.key
	return l
}

func (l *live) key(key input.Key) (taken bool) {
	switch down, right := key.Step(); {
	case key == input.Enter || key == input.Space:
		l.pick(l.aim)
	case !slices.Contains(input.Arrows, key):
		return false
	case l.aim.Plus(game.Cell{Row: down, Col: right}).In(pondSize):
		l.aim = l.aim.Plus(game.Cell{Row: down, Col: right})
	}
	return true
}

func (l *live) put(s *paint.Sheet, box paint.Box) {
	l.board.Scene = l.scene()
	if l.stop.Focused() {
		l.board.Scene.Aim = &board.Aim{Cells: []game.Cell{l.aim}}
	}
	s.Put(l.stop, box)
	s.Put(l.board, box)
}

// tactics returns the lessons that are played, not only read.
func tactics(kit *control.Kit) []lesson {
	return []lesson{
		{title: "help.sweep", detail: "help.sweep.detail", live: newLive(kit, newSweeping())},
		{title: "help.finish", detail: "help.finish.detail", live: newLive(kit, newFinishing())},
		{title: "help.hiding", detail: "help.hiding.detail", live: newLive(kit, newHiding())},
	}
}
