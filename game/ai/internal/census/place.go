package census

import "flotilla/game"

// AsPlace is the reverse of [SpotOf].
func (s Spot) AsPlace() game.Place {
	return game.Place{At: CellAt(s.corner()), Vertical: s.direction() == down}
}
