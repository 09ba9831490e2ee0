package session

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/table"
)

var ana, ben = game.Player{Name: "Ana"}, game.Player{Name: "Ben"}

// release2 returns a session on a copy of a folder that release 2 wrote. The table
// whose id starts as given was left a moment ago, and any other long ago.
func (d *desk) release2(folder, id string) *Session {
	d.t.Helper()
	s := d.session()
	dir := s.config.Store.Dir()
	require.NoError(d.t, os.CopyFS(dir, os.DirFS("../../../game/testdata/releases/0.2/"+folder)))
	paths, err := filepath.Glob(filepath.Join(dir, "tables", "*.json"))
	require.NoError(d.t, err)
	for _, path := range paths {
		when := time.Now()
		if filepath.Base(path)[:4] != id {
			when = when.AddDate(-1, 0, 0)
		}
		data, err := os.ReadFile(path)
		require.NoError(d.t, err)
		data = regexp.MustCompile(`"when":"[^"]*"`).ReplaceAll(data, []byte(`"when":"`+when.Format(time.RFC3339)+`"`))
		require.NoError(d.t, os.WriteFile(path, data, 0o600))
	}
	d.t.Cleanup(func() {
		s.Close()
		s.config.Store.Flush()
	})
	return s
}

func TestRelease2sTableOnOneComputerGoesOn(t *testing.T) {
	s := newDesk(t).release2("data", "")
	require.NoError(t, s.Resume("20261231-014025-85ed9a83-seat1-shared"))
	fiveShips, _ := game.PresetNamed("five-ships")
	assert.Equal(t, fiveShips, s.Table().Rules)
	assert.Equal(t, []game.Player{ana, {Name: "李雷"}}, s.Table().Players())
	assert.Equal(t, Score{Wins: [game.MaxSeats]int{1, 2}, Matches: 3}, s.Score())
	assert.Equal(t, 15*time.Second, s.Table().Options.Clock())
	assert.Len(t, s.State().Shots, 2)
}

func TestRelease2sHostedTableOpensWithItsScoreAndChat(t *testing.T) {
	d := newDesk(t)
	host := d.release2("data", "afc5")
	evenings, unreadable := host.Evenings()
	require.Empty(t, unreadable)
	require.Len(t, evenings, 1)
	require.NoError(t, host.Return(evenings[0]))
	d.until("the table", func() bool { return len(host.Table().Addresses) > 0 && len(host.Chat()) >= 4 })
	require.NoError(t, d.release2("friend", "afc5").Join(host.Table().Addresses[0], ben))
	d.until("Ben, whose key brings his wins back", func() bool { return host.Table().Taken() == 2 })
	assert.Equal(t, []game.Player{ana, ben}, host.Table().Players())
	assert.Equal(t, Score{Wins: [game.MaxSeats]int{2, 1}, Matches: 3}, host.Score())
	assert.Equal(t, 30*time.Second, host.Table().Options.Clock())
	both := []game.Player{ana, ben}
	assert.Equal(t, []Line{
		{Players: both, Text: "¡Hola, <b>Ben</b>!"}, {Players: both, From: 1, Phrase: table.GoodLuck},
		{Players: both, Match: 1, Winners: []game.Seat{0}}, {Players: both, Match: 2, Winners: []game.Seat{1}},
	}, host.Chat()[:4])
}

func TestRelease2sJoinedTableGoesOnInTheMiddleOfAMatch(t *testing.T) {
	d := newDesk(t)
	host, guest := d.release2("friend", "52a1"), d.release2("data", "52a1")
	require.NoError(t, host.Resume("20261231-014016-12338384-seat1"))
	d.until("an address", func() bool { return len(host.Table().Addresses) > 0 })
	require.NoError(t, guest.Join(host.Table().Addresses[0], ana))
	d.until("the battle", func() bool {
		return guest.State().Phase == game.Battle && !guest.Match().Paused() && !host.Match().Paused()
	})
	assert.Len(t, guest.State().Shots, 2)
	assert.Equal(t, table.Options{Seconds: 30, Private: true}, guest.Table().Options)

	guest.Match().Resign(1)
	for _, s := range []*Session{host, guest} {
		d.until("the end", func() bool { return s.State().Closed() && s.Table().Counted })
		assert.Equal(t, Score{Wins: [game.MaxSeats]int{2, 0}, Matches: 2}, s.Score())
	}
}

func TestRelease2sTablesAreTheFirstPersons(t *testing.T) {
	saves := newDesk(t).release2("data", "afc5").config.Store
	require.NoError(t, saves.LoadPeople(""))
	tables, unreadable := saves.Tables()
	require.Empty(t, unreadable)
	var wins []int
	for _, kept := range tables {
		if own := kept.Person(table.KeyOf(saves.Me().Key())); own.Number == 1 {
			wins = append(wins, own.Wins)
		}
	}
	assert.ElementsMatch(t, []int{2, 1}, wins, "the one that Ana hosts, and the one on her computer alone")
}
