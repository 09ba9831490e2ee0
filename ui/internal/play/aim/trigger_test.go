package aim

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/ui/internal/words"
)

// rig is a match of two, and the picture of it, around the first seat's trigger.
type rig struct {
	Trigger
	t            *testing.T
	state, seen  game.State
	fleet        game.Fleet
	solo, shared bool
	fired        []game.Cell
}

func newRig(t *testing.T, firing game.Firing) *rig {
	t.Helper()
	r, rules := &rig{t: t}, game.Classic()
	rules.Firing = firing
	r.fleet, _ = rules.PlaceRest(rules.EmptyFleet(), rand.New(rand.NewPCG(1, 1)))
	r.apply(game.Setup{ID: game.MatchID{1}, Host: game.Key{1}, Rules: rules, Format: game.Format2},
		game.Join{Key: game.Key{1}}, game.Join{Seat: 1, Key: game.Key{2}}, game.Commit{}, game.Commit{Seat: 1})
	r.seen = r.state
	seen := func() game.State { return r.seen }
	r.Trigger = NewTrigger(0, r, Screen{Shown: seen, Settled: seen, Skip: r.skip, Fire: func(shot game.Fire) {
		r.fired = append(r.fired, shot.Cells...)
		r.play(shot)
	}})
	return r
}

func (r *rig) State() game.State          { return r.state }
func (r *rig) OnTurn(seat game.Seat) bool { return r.state.Turn == seat }
func (r *rig) Awaits(seat game.Seat) bool { return r.OnTurn(seat) }
func (r *rig) Shared() bool               { return r.shared }
func (r *rig) Solo() bool                 { return r.solo }

func (r *rig) skip() bool {
	behind := len(r.seen.Shots) < len(r.state.Shots)
	r.seen = r.state
	return behind
}

func (r *rig) apply(events ...game.Event) {
	for _, e := range events {
		var err error
		r.state, err = r.state.Apply(e)
		require.NoError(r.t, err)
	}
}

func (r *rig) play(shot game.Fire) {
	r.apply(shot)
	r.apply(game.View{State: r.state, Seat: shot.Ocean, Fleet: r.fleet}.Answer())
}

// passTurn has somebody else fire for whoever is on turn.
func (r *rig) passTurn() {
	r.play(r.state.RandomShot(rand.New(rand.NewPCG(2, 2))))
	r.Follow()
}

func (r *rig) enter(typed string) {
	for _, char := range typed {
		r.Type(Char{char, char})
	}
	r.Pull()
}

func (r *rig) click(col int, meant, confirm bool) {
	r.Press(meant)
	r.Release(1, game.Cell{Col: col}, confirm)
}

func TestWhichGesturesFire(t *testing.T) {
	for name, c := range map[string]struct {
		gestures func(r *rig)
		want     string
	}{
		"a typed cell":                {func(r *rig) { r.enter("B7") }, "B7"},
		"Enter with no aim":           {func(r *rig) { r.Pull() }, ""},
		"a cell that is taken back":   {func(r *rig) { r.Type(Char{'B', 'B'}); r.Type(Char{'7', '7'}); r.Escape(); r.Pull() }, ""},
		"Enter after a wrong cell":    {func(r *rig) { r.enter("A11"); r.Pull() }, ""},
		"an arrow and Enter":          {func(r *rig) { r.Steer(1, 0); r.Pull() }, "F5"},
		"a click":                     {func(r *rig) { r.click(0, true, false) }, "A1"},
		"a click that is not meant":   {func(r *rig) { r.click(0, false, false) }, ""},
		"a release with no press":     {func(r *rig) { r.Release(1, game.Cell{}, false); r.Pull() }, ""},
		"a press that is dropped":     {func(r *rig) { r.Press(true); r.Drop(); r.Release(1, game.Cell{}, false) }, ""},
		"confirming another cell":     {func(r *rig) { r.click(0, true, true); r.click(1, true, true) }, ""},
		"confirming the same":         {func(r *rig) { r.click(0, true, true); r.click(0, true, true) }, "A1"},
		"out of turn":                 {func(r *rig) { r.enter("A1"); r.enter("A2"); r.passTurn() }, "A1"},
		"while a lone computer moves": {func(r *rig) { r.solo = true; r.enter("A1"); r.enter("A2"); r.passTurn() }, "A1 A2"},
		"the same, and Escape":        {func(r *rig) { r.solo = true; r.enter("A1"); r.enter("A2"); r.Escape(); r.passTurn() }, "A1"},
		"ahead of the picture":        {func(r *rig) { r.enter("A1"); r.passTurn(); r.enter("A2") }, "A1 A2"},
		"the same at a shared screen": {func(r *rig) { r.shared = true; r.enter("A1"); r.passTurn(); r.enter("A2") }, "A1"},
		"a press before the turn": {func(r *rig) {
			r.enter("A1")
			r.Press(true)
			r.passTurn()
			r.Release(1, game.Cell{Col: 1}, false)
		}, "A1"},
	} {
		r := newRig(t, game.Single)
		c.gestures(r)
		assert.Equal(t, c.want, words.Cells(r.fired), name)
	}
}

func TestTheCallsOfAVolleyEndWithTheirTurn(t *testing.T) {
	r := newRig(t, game.Volley)
	r.enter("A1 B2")
	r.Follow()
	assert.Len(t, r.Called(), 2)
	r.passTurn()
	assert.Empty(t, r.Called())
}
