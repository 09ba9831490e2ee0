package heat

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/review"
	"flotilla/ui/internal/words"
)

var quoted = regexp.MustCompile(`([A-J]\d+)\D*?([<>]?\d+)%`)

// holdAgainstBoard checks all that the review says of a cell against the figures that it shows.
func holdAgainstBoard(t *testing.T, target game.Target, p *review.Position, c game.Cell) {
	t.Helper()
	figures, shown, highest := map[string]string{}, map[game.Cell]int{}, 0
	for _, lit := range Review(target, p, c) {
		if lit.Figure != "" {
			figures[lit.Cell.String()] = lit.Figure
			shown[lit.Cell], _ = strconv.Atoi(strings.NewReplacer("<1", "0", ">99", "100").Replace(lit.Figure))
			highest = max(highest, shown[lit.Cell])
		}
	}
	said, best := words.Chance(p, []game.Cell{c})+words.Hint(p), p.Hint.Cells[0]
	require.LessOrEqual(t, len(figures), 5, "only a few cells have figures")
	claims := quoted.FindAllStringSubmatch(said, -1)
	require.GreaterOrEqual(t, len(claims), 2, said)
	for _, claim := range claims {
		require.Equal(t, figures[claim[1]], claim[2], said)
	}
	require.Equal(t, shown[best] < highest, strings.Contains(said, "is likelier,"), "%s %v", said, figures)
	if shown[best] < highest {
		require.Equal(t, highest, shown[p.Hint.Likelier], said)
		require.NotContains(t, said, "No cell has a better chance")
	}
	switch fault := p.Reason(c).Fault; {
	case fault == review.NoShip:
		require.Equal(t, "0", figures[c.String()])
	case slices.Contains([]review.Fault{review.LeftLine, review.LessRoom, review.BesideMisses, review.OnEdge, review.LessLikely}, fault):
		require.Less(t, shown[c], shown[best], said)
	}
}

func TestNoReasonDisagreesWithTheFiguresOnItsBoard(t *testing.T) {
	rng, ownedUp := rand.New(rand.NewPCG(1, 2)), 0
	for _, name := range []string{"classic", "salvo-blind", "salvo-blind", "salvo-blind"} {
		rules, _ := game.PresetNamed(name)
		fleet, err := rules.PlaceRest(rules.EmptyFleet(), rng)
		require.NoError(t, err)
		for target := game.NewTarget(rules); target.Afloat() > 0; {
			p := review.Look(game.State{Setup: game.Setup{Rules: rules}, Sides: []game.Side{{Target: target}}}, 0)
			open := p.Likeliest()
			for range 8 {
				holdAgainstBoard(t, target, p, open[rng.IntN(len(open))])
			}
			if p.Hint.Likelier != game.NoCell {
				ownedUp++
			}
			target = target.Against(fleet, open[rng.IntN(min(len(open), 8))])
		}
	}
	require.Positive(t, ownedUp, "some best cell was not the likeliest")
}
