package cli

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func runEngine(input string, args ...string) []string {
	var stdout strings.Builder
	Program{Stdout: &stdout}.engineOn(strings.NewReader(input), args)
	return strings.Split(strings.TrimSpace(stdout.String()), "\n")
}

func TestASeedMakesTheEngineRepeatable(t *testing.T) {
	const input = "new 10 5,4,3,2 hit touch\nplace\nplace\nshoot 3"
	assert.Equal(t, runEngine(input, "--seed", "0"), runEngine(input, "--seed", "0"))
	assert.NotEqual(t, runEngine(input, "--seed", "0"), runEngine(input, "--seed", "1"))
	assert.NotEqual(t, runEngine(input), runEngine(input))
}

func TestTheEngineNamesTheCauseOfEachError(t *testing.T) {
	const start = "new 6 2,1 sunk touch\nresult A1 sunk 2\n"
	for input, want := range map[string]string{
		"\n":                       "empty",
		strings.Repeat("x", 5000):  "too long",
		"\x1b[2Jplay":              "“[2Jplay” is not one of new,",
		"new 10":                   "new 10 5,4,3,2 hit touch",
		"place":                    "send new first",
		"new 5 2 hit touch":        "from 6 to 15",
		"new 6 0 hit touch":        "lengths from 1 to 6",
		"new 6 2 some touch":       "“some”",
		"new 6 2 hit some":         "touch or apart",
		"new 6 6,6,6,6 hit apart":  "does not fit",
		start + "shoot -1":         "1 or more",
		start + "shoot 36":         "cells left: 35",
		start + "result A7 miss":   "“A7” is not a cell",
		start + "result A2 gone":   "“gone”",
		start + "result A2 sunk":   "give the ship's number",
		start + "result A2 hit 1":  "no ship's number",
		start + "result A2 sunk 3": "“3” is not the number",
		start + "result A1 miss":   "A1 has been answered",
		start + "result A2 sunk 2": "no fleet could",
		start + "result B1 hit\nresult B2 sunk 1\nshoot 1": "every ship is sunk",
	} {
		replies := runEngine(input, "--level", "easy")
		require.Regexp(t, "^error ", replies[len(replies)-1])
		assert.Contains(t, replies[len(replies)-1], want)
	}
}

func TestAnEngineThatCannotReadSaysSo(t *testing.T) {
	var stderr strings.Builder
	assert.Equal(t, 1, Program{Stderr: &stderr}.engineOn(iotest.ErrReader(io.ErrClosedPipe), nil))
	assert.Contains(t, stderr.String(), "closed pipe")
}

func TestAWrongCallOfTheEngineOrTheArenaNamesTheCause(t *testing.T) {
	for cause, args := range map[string]string{
		"easy, normal, hard, admiral": "engine --level psychic",
		"seed":                        "engine --seed x",
		"standard input":              "engine place",
		"at least one player":         "arena",
		"“admirl” is neither a level (easy, ": "arena admirl",
		"sea-battle":          "arena easy --rules chess",
		"hit, sunk, never":    "arena easy --naming often",
		"one of never":        "arena easy --rules lamps-triple --naming hit",
		"random, edges, easy": "arena easy --fleets odd",
		"exactly two":         "arena easy --duel",
		"places its own":      "arena easy hard --duel --fleets edges",
		"--games must":        "arena easy --games 0",
		"--jobs must":         "arena easy --jobs -1",
		"--timeout must":      "arena easy --timeout 0s",
	} {
		got := run(strings.Fields(args)...)
		assert.Equal(t, result{status: 2, stderr: got.stderr}, got, args)
		assert.Contains(t, got.stderr, cause)
	}
	for _, command := range []string{"engine", "arena"} {
		assert.Contains(t, run(command, "--help").stdout, "Usage: flotilla "+command)
	}
}
