package playback

import (
	"math/rand/v2"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/ui/internal/toolkit/motion"
)

// randomMatch returns every state of a match, from before it is opened.
func randomMatch(t *testing.T, rng *rand.Rand) []game.State {
	t.Helper()
	presets := game.Presets()
	rules := presets[rng.IntN(len(presets))].Rules
	rules.Seats = game.MinSeats + rng.IntN(rules.Seats-game.MinSeats+1)
	states, state := []game.State{{}}, game.State{}
	apply := func(e game.Event) {
		var err error
		state, err = state.Apply(e)
		require.NoError(t, err)
		states = append(states, state)
	}
	apply(game.Setup{ID: game.MatchID{byte(rng.Uint32()), byte(rng.Uint32()), 1}, Host: game.Key{1}, Rules: rules, Format: game.Format2})
	fleets := make([]game.Fleet, rules.Seats)
	for seat := range game.Seat(rules.Seats) {
		fleets[seat], _ = rules.PlaceRest(rules.EmptyFleet(), rng)
		apply(game.Join{Seat: seat, Key: game.Key{byte(seat + 1)}})
	}
	for seat := range game.Seat(rules.Seats) {
		apply(game.Commit{Seat: seat, Commitment: game.CommitTo(state.ID, seat, game.Salt{}, fleets[seat])})
	}
	for state.Phase == game.Battle {
		seat := game.Seat(rng.IntN(rules.Seats))
		exit := []game.Event{game.Resign{Seat: seat}, game.PutOut{Seat: seat}}[rng.IntN(2)]
		switch {
		case rng.IntN(60) == 0 && state.Check(exit) == nil:
			apply(exit)
		case state.Called == nil:
			apply(state.RandomShot(rng))
		default:
			apply(game.View{State: state, Seat: state.Called.Ocean, Fleet: fleets[state.Called.Ocean]}.Answer())
		}
	}
	for seat := range game.Seat(rules.Seats) {
		if reveal := (game.Reveal{Seat: seat, Fleet: fleets[seat]}); state.Check(reveal) == nil {
			apply(reveal)
		}
	}
	return states
}

type audience struct{}

func (audience) IsHere(game.Seat) bool { return false }
func (audience) Shared() bool          { return false }

func TestAnySequenceOfStatesIsShownAndNeverFarBehind(t *testing.T) {
	for seed := range uint64(12) {
		rng := rand.New(rand.NewPCG(seed, 20))
		var running []*fyne.Animation
		clock := &motion.Clock{
			Speed: motion.Speeds()[seed%3], Act: func(step func()) { step() },
			Start: func(a *fyne.Animation) { running = append(running, a) },
		}
		p := Playback{Clock: clock, Table: audience{}, Viewer: func() Viewer { return Viewer{Seat: game.NoSeat} }}
		states, at := randomMatch(t, rng), 0
		for range 200 {
			switch roll := rng.IntN(50); {
			case roll == 0 || at == len(states)-1: // it is called off, or a rematch follows
				states, at = randomMatch(t, rng), rng.IntN(8)
			case roll == 1: // a link catches up
				at += rng.IntN(len(states) - at)
			case roll == 2: // an older copy is opened
				at = rng.IntN(at + 1)
			default:
				at++
			}
			state := states[at]
			p.Push(state)
			if rng.IntN(3) == 0 {
				for _, a := range slices.Clone(running[max(len(running)-2, 0):]) {
					a.Tick(min(2*rng.Float32(), 1))
				}
			}
			require.Equal(t, state.ID, p.Shown.ID, "seed %d", seed)
			require.LessOrEqual(t, len(state.Shots)-len(p.Shown.Shots), 12, "seed %d", seed)
			for ocean := range game.Seat(len(p.Shown.Sides)) {
				require.Equal(t, state.Rules.Size, p.Scene(ocean).Size, "seed %d", seed)
			}
		}
		p.Skip()
		require.Equal(t, states[at], p.Shown, "seed %d", seed)
	}
}
