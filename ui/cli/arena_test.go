package cli

import (
	"encoding/json"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheArenaPrintsATableOrJSONAndItsProgressApart(t *testing.T) {
	table := run("arena", "easy", "admiral", "--games", "4")
	assert.Zero(t, table.status)
	assert.Regexp(t, `^Player +Games +Mean shots.*\neasy +4 +\d+\.\d\d ± \d+\.\d\d +\d+\.\d\d ± .* 0\nadmiral +4 `, table.stdout)
	assert.Contains(t, table.stderr, "4 of 4 games\n")

	var got jsonContest
	require.NoError(t, json.Unmarshal([]byte(run("arena", "easy", "admiral", "--games", "4", "--json").stdout), &got))
	require.Len(t, got.Players, 2)
	for _, player := range got.Players {
		assert.Contains(t, table.stdout, decimals(player.Shots.Mean, 2)+" ± "+decimals(player.Shots.Error, 2))
	}
	assert.InDelta(t, 1, got.Players[0].WinRate.Mean+got.Players[1].WinRate.Mean, 1e-9)
}

func TestTheArenaSaysWhetherThePlayersLearned(t *testing.T) {
	assert.Contains(t, run("arena", "--games", "2", "--json", "--learn", "admiral").stdout, `"learn": true`)
	assert.Contains(t, run("arena", "--games", "2", "--json", "admiral").stdout, `"learn": false`)
}

func TestTheArenaGivesTheReasonForAForfeit(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the outside engines here are shell scripts")
	}
	script := func(place, shoot string) string {
		return `sh -c 'while read word rest; do case $word in place) echo fleet ` + place + `;; shoot) echo fire ` + shoot + `;; *) echo ok;; esac; done'`
	}
	const fleet = "A1h B1h C1h D1h"
	for player, want := range map[string]string{
		"sh -c exit":         "it exited",
		"cat":                "it answered “new 10 5,4,3,2 hit touch” with “new 10",
		script(fleet, "A1"):  "it fired at A1 again",
		script(fleet, "A11"): "it fired at A11, off the grid",
		script("A1h", "A1"):  "it played A1h: the fleet was not placed by the rules",
	} {
		got := run("arena", "--duel", "--games", "7", player, "easy")
		assert.Contains(t, got.stdout, "forfeited game 1: "+want)
		assert.Contains(t, got.stdout, "forfeited 2 more")
	}
	assert.Contains(t, run("arena", "--games", "1", "--timeout", "10ms", "--json", `sh -c "sleep 60; exit"`).stdout, "no reply within 10ms")
	assert.Contains(t, run("arena", "--rules", "lamps-triple", "sh").stderr, "only levels can play triples")
}

func TestQuotesProtectSpacesAnywhereInACommand(t *testing.T) {
	for line, want := range map[string][]string{
		`bot --name="a b" -v`:           {"bot", "--name=a b", "-v"},
		`bot --name='a b'c"d e"`:        {"bot", "--name=a bcd e"},
		` "C:\My Bots\bot.exe"  C:\x\ `: {`C:\My Bots\bot.exe`, `C:\x\`},
		`bot "it's $1" 'a "b"' ""`:      {"bot", "it's $1", `a "b"`, ""},
		`bot O'Neil now`:                {"bot", "O'Neil", "now"},
		" ":                             nil,
	} {
		assert.Equal(t, want, splitCommand(line), line)
	}
}
