package heat

import (
	"slices"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/review"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/text"
)

// Odds lights the cells of an ocean that have not been shot, each with its chance
// in percent.
func Odds(target game.Target, odds *ai.Odds) (heat []board.Heat) {
	var shares []float64
	for c := range game.Cells(target.Rules().Size) {
		if share := odds.At(c); share > 0 && target.AnyUnshot(c) {
			heat, shares = append(heat, board.Heat{Cell: c}), append(shares, share)
		}
	}
	return Figured(heat, shares)
}

// Review is [Odds] with figures only where they matter: on some cells that are spoken
// of, on the best shot, and on the few likeliest.
func Review(target game.Target, p *review.Position, spokenOf ...game.Cell) []board.Heat {
	const few = 3
	heat, likeliest := Odds(target, &p.Odds), p.Likeliest()
	matter := slices.Concat(spokenOf, p.Hint.Cells, []game.Cell{p.Hint.Likelier}, likeliest[:min(few, len(likeliest))])
	for i := range heat {
		if !slices.Contains(matter, heat[i].Cell) {
			heat[i].Figure = ""
		}
	}
	for _, c := range spokenOf {
		if p.Odds.At(c) == 0 && target.AnyUnshot(c) {
			heat = append(heat, board.Heat{Cell: c, Figure: text.Whole(0)})
		}
	}
	return heat
}

// Figured lights some cells by a share each, and writes it in them. A few
// near-certain cells take only the top of the scale, or all the others would be dark.
func Figured(heat []board.Heat, shares []float64) []board.Heat {
	const usualLevel, outstanding = 0.6, 2
	if len(shares) == 0 {
		return nil
	}
	sorted := slices.Sorted(slices.Values(shares))
	greatest, usual := sorted[len(sorted)-1], sorted[(len(sorted)-1)*9/10]
	for i, share := range shares {
		level := share / greatest
		switch {
		case greatest < outstanding*usual:
		case share <= usual:
			level = usualLevel * share / usual
		default:
			level = usualLevel + (1-usualLevel)*(share-usual)/(greatest-usual)
		}
		heat[i].Level, heat[i].Figure = float32(level), text.Whole(share)
	}
	return heat
}
