package lan

import (
	"encoding/json"
	"net"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/lan/internal/wire"
	"flotilla/game/table"
)

// Nothing here is dialled.
func FuzzAddress(f *testing.F) {
	for _, typed := range []string{" http://10.77.0.1:47474/", "10,77,0,1", "[::1]:9", "fe80::1%eth0", "annas-laptop.local", "10.77.0.256", ":0"} {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		for _, parse := range []func(string) (string, error){ParseAddress, ParseListen} {
			address, err := parse(typed)
			if err != nil {
				require.ErrorAs(t, err, &AddressError{})
				continue
			}
			_, _, err = net.SplitHostPort(address)
			require.NoError(t, err)
			require.False(t, strings.ContainsFunc(address, unicode.IsControl), "%q will be shown", address)
			again, err := parse(address)
			require.NoError(t, err)
			require.Equal(t, address, again)
		}
	})
}

func TestAListingCarriesEveryFieldOfTheRulesButNoHunt(t *testing.T) {
	rules, _ := game.PresetNamed("sea-battle")
	rules.Seats, rules.Round = 3, true
	require.Equal(t, rules, parseTXT(listingTXT(table.Listing{Table: someTable, Rules: rules})).Rules)
	require.Equal(t, []string{
		"size=10", "ships=carrier:5,battleship:4,submarine:3,patrol:2", "seats=2", "touch=true", "markWater=false",
		"signals=pegs", "naming=hit", "firing=single", "hitAgain=false", "ranking=fewest-hit",
	}, rulesTXT(game.Classic()))
	require.ErrorIs(t, parseTXT(listingTXT(table.Listing{Table: someTable, Rules: game.Hunt()})).Problem, ErrVersion)
}

func FuzzListing(f *testing.F) {
	for _, preset := range game.Presets() {
		f.Add(strings.Join(listingTXT(table.Listing{Table: someTable, Host: "Zoë 🚢", Rules: preset.Rules, Free: 1, Match: "ab"}), "\n"))
	}
	f.Fuzz(func(t *testing.T, txt string) {
		l := parseTXT(strings.Split(txt, "\n"))
		require.Equal(t, game.CleanName(l.Host), l.Host)
		require.True(t, l.Free >= 0 && l.Free <= game.MaxSeats, "%d seats free", l.Free)
		if l.Problem == nil {
			require.NoError(t, l.Rules.Validate())
			require.Equal(t, l.Rules, parseTXT(listingTXT(l)).Rules)
		}
	})
}

func FuzzTableMessage(f *testing.F) {
	seats := []table.Seat{{Key: someTable, Player: person, Presence: table.Here, Wins: 2}, {Presence: table.Gone, Obstacle: table.Unsaved}}
	v := table.View{Stage: table.Between, Rules: game.Classic(), Seats: seats, Mine: []game.Seat{1}, Own: 1, Played: 3, Options: table.Options{Seconds: 30, Private: true}, Watchers: []string{"Wu"}}
	for _, m := range []wire.Message{tableMessage(v, "ab"), tableMessage(v, "")} {
		frame, err := json.Marshal(m)
		require.NoError(f, err)
		f.Add(frame)
	}
	f.Fuzz(func(t *testing.T, frame []byte) {
		var m wire.Message
		_ = json.Unmarshal(frame, &m) // what it has read by then will do
		status, err := parseTable(m, someTable)
		if err != nil {
			require.Equal(t, ErrGarbage, err)
			return
		}
		require.Len(t, status.Seats, status.Rules.Seats)
		require.True(t, status.You() >= game.NoSeat && int(status.You()) < len(status.Seats) && status.Own >= 0 && status.Own <= len(status.Seats))
		require.LessOrEqual(t, len(status.Watchers), maxWatchers)
		names := slices.Clone(status.Watchers)
		for _, seat := range status.Seats {
			names = append(names, seat.Name)
		}
		require.False(t, strings.ContainsFunc(strings.Join(names, ""), unicode.IsControl), "they will be shown")
		again, err := parseTable(tableMessage(status, m.Match), someTable)
		require.NoError(t, err)
		again.People = status.People // made up for a host that names no keys
		require.Equal(t, status, again)
	})
}

var someTable = table.KeyOf(game.Key{7})
