package judge_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/ui/internal/judge"
	"flotilla/ui/internal/judge/internal/trial"
)

func TestH1_AHuntHasCostsSkillAndLuckButNoRace(t *testing.T) {
	assert.Equal(t, judge.Offer{Costs: true}, judge.Offers(game.Hunt()))
	hunt := played(game.Hunt(), ai.Normal, trial.Rand(50))
	sum := sumUp(t, hunt, game.Hunter)
	assert.Equal(t, len(hunt.Shots), sum.Shots)
	assert.True(t, sum.HasSkill)
	assert.Positive(t, sum.Lost)
	assert.NotZero(t, sum.Luck)
	assert.Nil(t, judge.Chances(hunt, game.Hunter))

	inClassic, _ := judge.TypicalSkill(game.Classic(), ai.Normal)
	inAHunt, known := judge.TypicalSkill(game.Hunt(), ai.Normal)
	assert.True(t, known)
	assert.Equal(t, inClassic, inAHunt)
}

func TestSeaBattleHasAChanceToWinButNoCostsOrSkill(t *testing.T) {
	rules := preset(t, "sea-battle")
	assert.Equal(t, judge.Offer{Chance: true, Hiding: true}, judge.Offers(rules))
	match := played(rules, ai.Normal, trial.Rand(52))
	assert.Len(t, judge.Chances(match, 0), len(match.Shots)+1)
	_, known := judge.SkillOf(match, 0)
	assert.False(t, known)
	_, known = judge.TypicalSkill(rules, ai.Normal)
	assert.False(t, known)
}

func TestASeatThatIsNotInTheMatchHasNoFigures(t *testing.T) {
	match := played(game.Classic(), ai.Normal, trial.Rand(51))
	assert.Nil(t, judge.Chances(match, game.NoSeat))
	assert.Zero(t, sumUp(t, match, game.NoSeat).Shots)
	_, known := judge.SkillOf(match, 2)
	assert.False(t, known)
}
