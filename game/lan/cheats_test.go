package lan

import (
	"context"
	"crypto/ed25519"
	"fmt"
	"net"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/internal/gametest"
	"flotilla/game/lan/internal/wire"
	"flotilla/game/match"
	"flotilla/game/record"
	"flotilla/game/store"
	"flotilla/game/table"
)

// client is a guest written from the protocol alone, with no match and no store.
// It plays seat 2 honestly, except for what its trick changes.
type client struct {
	t     *testing.T
	key   ed25519.PrivateKey
	fleet game.Fleet
	log   record.Log
	heard []wire.Message
	// trick is given the honest move, or nil, and returns the one to make.
	trick func(c *client, honest game.Event) game.Event
}

func (c *client) honestMove() game.Event {
	state := c.log.State()
	moves := []game.Event{
		game.Join{Seat: 1, Player: game.Player{Name: "Mallory"}, Key: game.Key(c.key[ed25519.SeedSize:])},
		game.Commit{Seat: 1, Commitment: game.CommitTo(state.ID, 1, game.Salt{}, c.fleet)},
		game.Reveal{Seat: 1, Fleet: c.fleet},
	}
	switch {
	case state.Called != nil && state.Called.Ocean == 1:
		return game.View{State: state, Seat: 1, Fleet: c.fleet}.Answer()
	case state.Phase == game.Battle && state.Turn == 1 && state.Called == nil:
		return gametest.AnyShot(state, gametest.Rand(len(state.Shots)))
	}
	if i := slices.IndexFunc(moves, func(e game.Event) bool { return state.Check(e) == nil }); i >= 0 {
		return moves[i]
	}
	return nil
}

// play sits at a host's table until the match is over and the client has made
// its last move, and returns what the host knows by then.
func (c *client) play(h *machine) seen {
	c.key = match.NewKey()
	conn := connectAs(c.t, h.address(), c.key, hello("", 0))
	h.start()
	for {
		m, err := conn.Read()
		require.NoError(c.t, err)
		c.heard = append(c.heard, m)
		if m.Type == wire.Ping {
			require.NoError(c.t, conn.Write(m))
		}
		if m.Type != wire.Entry {
			continue
		}
		c.log, err = c.log.Add(m.Line)
		require.NoError(c.t, err)
		state, move := c.log.State(), c.trick(c, c.honestMove())
		if move == nil && state.Phase == game.Over && state.Sides[0].Revealed {
			return h.await("the last entry", func(s seen) bool { return s.update.Log.Len() == c.log.Len() })
		}
		if move != nil {
			signed, err := c.log.Sign(move, c.key)
			require.NoError(c.t, err)
			require.NoError(c.t, conn.Write(wire.Message{Type: wire.Propose, Match: table.MatchID(state), Line: signed.Line(c.log.Len())}))
		}
	}
}

func honestly(_ *client, honest game.Event) game.Event { return honest }

func playAs(t *testing.T, rules game.Rules, fleet string, trick func(*client, game.Event) game.Event) (*client, seen) {
	t.Helper()
	c := &client{t: t, fleet: gametest.Fleet(t, fleet), trick: trick}
	return c, c.play(host(t, rules, robot))
}

func TestEveryDishonestGuestIsCaughtAndNamed(t *testing.T) {
	t.Parallel()
	// once plays a trick at its first chance, and resigns at its next turn.
	once := func(trick func(*client, game.Event) game.Event) func(*client, game.Event) game.Event {
		done := false
		return func(c *client, honest game.Event) game.Event {
			if done {
				if _, fires := honest.(game.Fire); fires {
					return game.Resign{Seat: 1}
				}
				return honest
			}
			move := trick(c, honest)
			done = move != nil
			if !done {
				return honest
			}
			return move
		}
	}
	for name, c := range map[string]struct {
		fleet string
		trick func(*client, game.Event) game.Event
		want  error
	}{
		"moves a ship": {gametest.BlueFleet, once(func(c *client, honest game.Event) game.Event {
			if _, fires := honest.(game.Fire); fires {
				c.fleet = c.fleet.With(3, game.Place{})
				return honest
			}
			return nil
		}), game.ErrOtherFleet},
		"calls a hit a miss": {"E3h F4h A1h J1h", once(func(_ *client, honest game.Event) game.Event {
			if answer, ok := honest.(game.Answer); ok && answer.Replies[0].Hit {
				return game.Answer{Seat: 1, Replies: []game.Reply{{Ship: game.NoShip}}}
			}
			return nil
		}), game.ErrFalseAnswer},
		"commits an illegal fleet": {"A1h A1h A1h A1h", once(func(_ *client, honest game.Event) game.Event {
			if _, fires := honest.(game.Fire); fires {
				return honest
			}
			return nil
		}), game.ErrIllegalFleet},
		"fires out of turn": {gametest.BlueFleet, once(func(_ *client, honest game.Event) game.Event {
			if _, answers := honest.(game.Answer); answers {
				return game.Fire{Seat: 1, Cells: []game.Cell{{Row: 9, Col: 9}}}
			}
			return nil
		}), game.ErrNotYourTurn},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			_, end := playAs(t, game.Classic(), c.fleet, c.trick)
			verdict, seat := end.Verdict()
			require.Equal(t, game.False, verdict)
			assert.Equal(t, "Mallory", end.Sides[seat].Name)
			assert.Equal(t, c.want, end.Sides[seat].Lie.Cause)
			assert.Equal(t, []game.Seat{0}, end.Winners())
		})
	}
	t.Run("never reveals", func(t *testing.T) {
		t.Parallel()
		_, end := playAs(t, game.Classic(), gametest.BlueFleet, func(_ *client, honest game.Event) game.Event {
			if _, reveals := honest.(game.Reveal); reveals {
				return nil
			}
			return honest
		})
		verdict, seat := end.Verdict()
		assert.Equal(t, game.Unrevealed, verdict)
		assert.Equal(t, "Mallory", end.Sides[seat].Name)
	})
}

func TestAGuestCannotMoveForAnotherSeat(t *testing.T) {
	t.Parallel()
	h := host(t, game.Classic(), person)
	key := match.NewKey()
	conn := connectAs(t, h.address(), key, hello("", 0))
	h.start()
	now := h.awaitPhase(game.Joining)
	other := match.NewKey()
	forged, err := now.update.Log.Sign(game.Join{Seat: 1, Key: game.Key(other[ed25519.SeedSize:])}, other)
	require.NoError(t, err)
	require.NoError(t, conn.Write(wire.Message{Type: wire.Propose, Match: table.MatchID(now.State), Line: forged.Line(2)}))
	h.awaitNote(ErrBadEntry)
	assert.Len(t, h.now().Sides, 1)
}

func TestASeatIsSentNoUnshotCellBeforeTheEnd(t *testing.T) {
	t.Parallel()
	rules, _ := game.PresetNamed("salvo-blind")
	c, end := playAs(t, rules, gametest.BlueFleet, honestly)
	verdict, _ := end.Verdict()
	require.Equal(t, game.Verified, verdict)

	assert.GreaterOrEqual(t, requireNoUnshotCell(t, c.heard), len(end.Shots))
}

// requireNoUnshotCell reads all that was sent before the end of a match, but for the reveal
// of a team that is out. It returns how often a cell was named.
func requireNoUnshotCell(t *testing.T, heard []wire.Message) (mentions int) {
	t.Helper()
	cellPattern := regexp.MustCompile(`\b[A-J](10|[1-9])[hv]?\b`)
	var log record.Log
	fired := map[string]bool{}
	for _, m := range heard {
		if log.State().Phase == game.Over {
			break
		}
		if m.Type == wire.Entry {
			log, _ = log.Add(m.Line)
		}
		switch e, _ := record.Peek(m.Line); e := e.(type) {
		case game.Fire:
			fired[e.Cells[0].String()] = true
		case game.Reveal:
			require.True(t, log.State().Sides[e.Seat].Out())
			require.Nil(t, log.State().Sides[e.Seat].Fleet, "a screen could draw it")
			continue
		}
		said := fmt.Sprintf("%v", m)
		assert.NotRegexp(t, `salt|fleet|"hit":true,"ship"`, said)
		for _, cell := range cellPattern.FindAllString(said, -1) {
			mentions++
			require.True(t, fired[cell], "%s in %s", cell, said)
		}
	}
	return mentions
}

func TestAHostThatRewritesTheLogIsCaught(t *testing.T) {
	t.Parallel()
	causes := map[string]error{"changes the guest's entry": ErrRewritten, "signs its own entry anew": ErrForked, "forgets an entry": ErrRewritten}
	for name, rewrite := range map[string]func(lines []string, other string) []string{
		"changes the guest's entry": func(lines []string, _ string) []string {
			return append(lines, strings.Replace(lines[2], "Ana", "Bob", 1))
		},
		"signs its own entry anew": func(lines []string, other string) []string { return []string{lines[0], lines[1], lines[2], other} },
		"forgets an entry":         func(lines []string, _ string) []string { return lines[:3] },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := host(t, game.Classic(), robot)
			link := newCable(t, h.address())
			g := join(t, link.Addr().String(), person)
			h.start()
			honest := g.await("the host's fleet", func(s seen) bool { return s.update.Log.Len() == 4 })
			key, lines := h.key(), strings.Split(strings.TrimSpace(honest.update.Log.Text(0)), "\n")
			before, err := record.Read(strings.NewReader(strings.Join(lines[:3], "\n")))
			require.NoError(t, err)
			other, err := before.Sign(game.Commit{Commitment: game.Commitment{1}}, secretFor(store.New(h.dir), h.key(), h.hosting().Owner()))
			require.NoError(t, err)

			// The same host, on another port, now tells another story.
			story := rewrite(lines, other.Line(3))
			messages := []wire.Message{
				{Type: wire.Welcome, Version: wire.Version, Can: wire.Can}, tableMessage(honest.View, table.MatchID(honest.State)),
				{Type: wire.Start, Match: table.MatchID(honest.State), N: len(story)},
			}
			for i, line := range story {
				messages = append(messages, wire.Message{Type: wire.Entry, N: i + 1, Line: line})
			}
			identity := identityOf(t, key)
			liar := serve(t, func(raw net.Conn) {
				if conn, err := identity.Accept(context.Background(), raw); err == nil {
					for err = conn.Write(messages...); err == nil; {
						_, err = conn.Read()
					}
				}
			})
			h.leave()
			require.NoError(t, g.do(table.Redirect{Address: liar.Addr().String()}))
			link.mend()

			g.awaitEnd(causes[name])
			assert.Equal(t, []game.Seat{0}, g.now().Awaited(), "the host is the one named")
			assert.Equal(t, honest.update.Log.Text(0), g.now().update.Log.Text(0))
		})
	}
}
