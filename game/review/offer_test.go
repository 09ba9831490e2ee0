package review_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/review"
	"flotilla/game/review/internal/trial"
)

func TestH1_AHuntHasCostsAndASumButNoRace(t *testing.T) {
	assert.Equal(t, review.Offer{Costs: true}, review.Offers(game.Hunt()))
	hunt := played(game.Hunt(), ai.Normal, trial.Rand(50))
	sum := sumUp(t, hunt, game.Hunter)
	assert.Equal(t, len(hunt.Shots), sum.Shots)
	assert.Positive(t, sum.Lost)
	assert.Nil(t, review.Chances(hunt, game.Hunter))

	inClassic, _ := review.TypicalSkill(game.Classic(), ai.Normal)
	inAHunt, known := review.TypicalSkill(game.Hunt(), ai.Normal)
	assert.True(t, known)
	assert.Equal(t, inClassic, inAHunt)
}

func TestSeaBattleHasAChanceToWinButNoCostsOrSkill(t *testing.T) {
	rules := preset(t, "sea-battle")
	assert.Equal(t, review.Offer{Chance: true}, review.Offers(rules))
	match := played(rules, ai.Normal, trial.Rand(52))
	assert.Len(t, review.Chances(match, 0), len(match.Shots)+1)
	_, known := review.SkillOf(match, 0)
	assert.False(t, known)
	_, known = review.TypicalSkill(rules, ai.Normal)
	assert.False(t, known)
}

func TestASeatThatIsNotInTheMatchHasNoFigures(t *testing.T) {
	match := played(game.Classic(), ai.Normal, trial.Rand(51))
	assert.Nil(t, review.Chances(match, game.NoSeat))
	assert.Zero(t, sumUp(t, match, game.NoSeat).Shots)
	_, known := review.SkillOf(match, 2)
	assert.False(t, known)
}
