package game

import "slices"

// Preset is a game that has a name.
type Preset struct {
	Name  string
	Rules Rules
}

// Classic returns the default game, Hundir la Flota (K1–K5).
func Classic() Rules {
	return Rules{
		Size:    10,
		Ships:   []Ship{{Carrier, 5}, {Battleship, 4}, {Submarine, 3}, {PatrolBoat, 2}},
		Seats:   2,
		Touch:   true,
		Signals: Pegs,
		Naming:  NameOnHit,
		Firing:  Single,
		Ranking: FewestHit,
	}
}

// Presets lists the named games, Classic first.
func Presets() []Preset {
	salvo := Classic()
	salvo.Firing = Salvo

	blindSalvo := Classic()
	blindSalvo.Firing, blindSalvo.Naming = Salvo, NameWhenSunk

	lamps := Classic()
	lamps.Ships = []Ship{{Carrier, 5}, {Battleship, 4}, {Cruiser, 3}, {Cruiser, 3}, {Interceptor, 2}}
	lamps.Seats, lamps.Signals, lamps.Naming = 4, Lamps, NameNever

	triples := lamps
	triples.Ships, triples.Firing = slices.Clone(lamps.Ships), Triple

	fiveShips := Classic()
	fiveShips.Ships = []Ship{{Carrier, 5}, {Battleship, 4}, {Cruiser, 3}, {Submarine, 3}, {Destroyer, 2}}

	seaBattle := Classic()
	seaBattle.Ships = slices.Concat([]Ship{{Battleship, 4}},
		slices.Repeat([]Ship{{Cruiser, 3}}, 2), slices.Repeat([]Ship{{Destroyer, 2}}, 3), slices.Repeat([]Ship{{PatrolBoat, 1}}, 4))
	seaBattle.Touch, seaBattle.MarkWater, seaBattle.HitAgain, seaBattle.Naming = false, true, true, NameNever

	return []Preset{
		{"classic", Classic()},
		{"salvo", salvo},
		{"salvo-blind", blindSalvo},
		{"lamps", lamps},
		{"lamps-triple", triples},
		{"five-ships", fiveShips},
		{"sea-battle", seaBattle},
	}
}

// PresetNamed returns the rules of a preset.
func PresetNamed(name string) (Rules, bool) {
	for _, preset := range Presets() {
		if preset.Name == name {
			return preset.Rules, true
		}
	}
	return Rules{}, false
}

// Equal reports whether two values are the same game.
func (r Rules) Equal(other Rules) bool { return r.differences(other) == 0 }

// Preset returns the named game that differs from the rules in the fewest
// fields, and whether the rules are that game. A Lamp Battle of two or three
// teams is still a Lamp Battle (L1).
func (r Rules) Preset() (nearest Preset, same bool) {
	fewest := -1
	for _, preset := range Presets() {
		if preset.Rules.Seats > MinSeats {
			preset.Rules.Seats = r.Seats
		}
		if n := r.differences(preset.Rules); fewest < 0 || n < fewest {
			nearest, fewest = preset, n
		}
	}
	return nearest, fewest == 0
}

func (r Rules) differences(o Rules) (n int) {
	for _, same := range []bool{
		r.Size == o.Size, slices.Equal(r.Ships, o.Ships), r.Seats == o.Seats, r.Touch == o.Touch, r.MarkWater == o.MarkWater,
		r.Signals == o.Signals, r.Naming == o.Naming, r.Firing == o.Firing, r.HitAgain == o.HitAgain, r.Ranking == o.Ranking,
		r.Round == o.Round, r.Hunt == o.Hunt,
	} {
		if !same {
			n++
		}
	}
	return n
}
