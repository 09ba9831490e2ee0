package web

import (
	"slices"
	"strconv"

	"flotilla/game"
	"flotilla/ui/internal/words"
)

// ocean is one seat's, as a phone may see it.
type ocean struct {
	Seat          game.Seat
	Name, Summary string
	Out           bool
	Pips          []bool // true for a ship that is afloat
	Fleet         []hull // every ship, with what is known of it
	Hulls, Docked []hull // those that may be drawn, and those that are still to be placed
	Pegs          []peg

	// The rest is for an ocean that the phone can fire at.
	Rows [][]button
	Open bool   // at this moment
	Need int    // how many cells have to be picked
	Fire string // the button's words
}

type hull struct {
	game.Ship
	game.Place
	Index, Wounds int
	Wreck         bool
	Label         string
}

type peg struct {
	Row    int    `json:"row"`
	Col    int    `json:"col"`
	Mark   string `json:"mark"`
	Letter string `json:"letter"`
	Cry    string `json:"cry"`
}

type button struct {
	Label string
	Shot  bool
}

// shot is one that the script may have to show before its picture.
type shot struct {
	Ocean   game.Seat `json:"ocean"`
	Mine    bool      `json:"mine"`
	AtMe    bool      `json:"atMe"`
	ByHost  bool      `json:"byHost"`
	Sunk    bool      `json:"sunk"`
	Pegs    []peg     `json:"pegs"`
	Flashes []bool    `json:"flashes"`
	Cells   string    `json:"cells"`
	Cry     string    `json:"cry"`
}

func (p *picture) oceanOf(seat game.Seat, inPlay bool) ocean {
	side := p.State.Sides[seat]
	o := ocean{Seat: seat, Name: p.Player(p.State, seat), Out: side.Out()}
	o.Summary = p.N("phone.afloat", side.Target.Afloat(), "Name", o.Name)
	for ship := range p.State.Rules.Ships {
		o.Pips = append(o.Pips, ship < side.Target.Afloat())
	}
	p.findShips(&o)
	sunk := map[game.Cell]bool{}
	for _, cells := range side.Target.Sinkings() {
		sunk[cells[0]] = sunk[cells[0]] || p.State.Rules.Firing != game.Triple // which does not say (T3)
	}
	if inPlay && p.You != game.NoSeat && seat != p.You && !o.Out && !p.State.Sides[p.You].Out() && !mustPlace(p.own) {
		p.aimAt(&o)
	}
	for cell := range game.Cells(p.State.Rules.Size) {
		mark := side.Target.At(cell)
		if mark.Peg != game.Unshot {
			o.Pegs = append(o.Pegs, p.pegOf(seat, cell, mark, sunk[cell]))
		}
		if o.Rows != nil {
			o.Rows[cell.Row] = append(o.Rows[cell.Row], button{cell.String() + ", " + p.describe(mark, sunk[cell]), mark.Peg != game.Unshot})
		}
	}
	return o
}

func (p *picture) aimAt(o *ocean) {
	o.Rows, o.Need = make([][]button, p.State.Rules.Size), 1
	o.Open = p.Facts.MyTurn && slices.Contains(p.State.Oceans(), o.Seat)
	switch {
	case p.State.Rules.Firing != game.Volley:
	case o.Open:
		o.Need = p.State.CellsToCall(o.Seat)
	default:
		o.Need = p.State.Sides[p.You].Target.Afloat()
	}
	o.Fire = p.T("phone.fire", "Cells", blank)
	if p.State.Rules.Seats > 2 {
		o.Fire = p.T("phone.call", "Target", o.Name, "Cells", blank)
	}
}

// findShips draws one's own fleet, a revealed one, or else the wrecks that the answers have
// pinned down (C7).
func (p *picture) findShips(o *ocean) {
	side, ships := p.State.Sides[o.Seat], p.State.Rules.Ships
	fleet := side.Fleet
	if o.Seat == p.You {
		fleet = p.Fleet
	}
	if fleet == nil {
		fleet = p.State.Rules.EmptyFleet()
		for _, wreck := range side.Target.Hulls() {
			fleet[wreck.Ship] = wreck.Place
		}
	}
	for i, place := range fleet {
		h := hull{Ship: ships[i], Place: place, Index: i, Wounds: side.Target.Hits(i), Wreck: side.Target.Sunk(i)}
		h.Label = p.Ship(h.Kind, words.Name)
		if place != game.Docked || o.Seat == p.You {
			h.Label = whereabouts(p.Voice, h.Ship, place)
		}
		if place != game.Docked {
			hit := func(c game.Cell) bool { return side.Target.At(c).Peg == game.Hit }
			h.Wounds = h.Length - len(slices.DeleteFunc(slices.Collect(place.Cells(h.Length)), hit))
			h.Wreck = h.Wounds == h.Length
		}
		if h.Wreck {
			h.Label += ", " + p.T("outcome.sunk")
		} else if h.Wounds > 0 {
			h.Label += ", " + p.T("phone.wounds", "Hits", strconv.Itoa(h.Wounds), "Length", strconv.Itoa(h.Length))
		}
		if o.Fleet = append(o.Fleet, h); place == game.Docked {
			o.Docked = append(o.Docked, h)
		} else {
			o.Hulls = append(o.Hulls, h)
		}
	}
}

func whereabouts(v words.Voice, ship game.Ship, place game.Place) string {
	name := v.Ship(ship.Kind, words.Name)
	if place == game.Docked {
		return v.T("phone.ship.docked", "Ship", name)
	}
	return v.T("phone.ship", "Ship", name, "From", place.At.String(), "To", place.Cell(ship.Length-1).String())
}

// describe says what is known of a cell.
func (p *picture) describe(mark game.Mark, sunk bool) string {
	switch {
	case mark.Peg == game.Unshot:
		return p.T("phone.not-shot")
	case mark.Peg != game.Hit:
		return p.Either(mark.Peg == game.Water, "phone.water", "outcome.miss")
	case mark.Ship == game.NoShip:
		return p.Either(sunk, "outcome.sunk", "outcome.hit")
	}
	outcome := p.Either(sunk, "outcome.sunk", "outcome.hit")
	return p.T("shots.named", "Outcome", outcome, "Ship", p.Ship(p.State.Rules.Ships[mark.Ship].Kind, words.Name))
}

// pegOf names a cell's mark as the art does. One's own ocean takes red pegs only (K4), and by
// lamplight there are bubbles and crosses (L6).
func (p *picture) pegOf(seat game.Seat, cell game.Cell, mark game.Mark, sunk bool) peg {
	made := peg{Row: cell.Row, Col: cell.Col}
	switch hit, lamps := mark.Peg == game.Hit, p.Facts.Lamps; {
	case mark.Peg == game.Water:
		made.Mark = "water"
	case lamps && sunk:
		made.Mark = "last-cross"
	case lamps && hit:
		made.Mark = "cross"
	case lamps:
		made.Mark = "bubble"
	case sunk:
		made.Mark = "sunk"
	case hit:
		made.Mark = "hit"
	case seat == p.You:
		made.Mark = "ripple"
	default:
		made.Mark = "miss"
	}
	if mark.Ship != game.NoShip && mark.Peg == game.Hit && seat != p.You {
		made.Letter = p.Ship(p.State.Rules.Ships[mark.Ship].Kind, words.Letter)
	}
	return made
}

func (p *picture) shotOf(fired game.Shot) shot {
	call := fired.Fire
	s := shot{
		Ocean: call.Ocean, Mine: call.Seat == p.You, AtMe: call.Ocean == p.You, Sunk: len(fired.Answer.Sunk) > 0,
		Flashes: words.Flashes(fired, p.State.Rules), Cells: p.Cells(call.Cells), Cry: p.Cry(fired),
	}
	shooter := p.own.People.Person(p.own.Seats[call.Seat].Key)
	s.ByHost = shooter.Local && !shooter.Phone && shooter.Level == ""
	for i, cell := range call.Cells {
		part := words.CellOf(fired, i)
		outcome, ship := words.OutcomeOf(part)
		mark := game.Mark{Peg: game.Hit, Ship: ship}
		if outcome == words.Miss {
			mark.Peg = game.Miss
		}
		landed := p.pegOf(call.Ocean, cell, mark, outcome == words.Sunk)
		if landed.Cry = p.Cry(part); s.Sunk && i == len(call.Cells)-1 && p.Facts.Triple {
			landed.Cry = s.Cry
		}
		s.Pegs = append(s.Pegs, landed)
	}
	return s
}
