//go:build unix

package cli

import (
	"bufio"
	"encoding/json"
	"net"
	"net/http"
	"net/http/cookiejar"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
)

func TestAPhonePlaysABotThroughARestartAndTheRematchWaitsForIt(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	start := func() (*botProcess, string) {
		b := startHost(t, dir, "--phones", "127.0.0.1:0", "--matches", "2", "--level", "hard")
		return b, b.says(`(?m)^(http://127\.0\.0\.1:\d+/[a-z2-7]{16}/)\n`)
	}
	jar, _ := cookiejar.New(nil)
	phone := http.Client{Jar: jar, Transport: &http.Transport{DisableKeepAlives: true}}
	first, link := start()
	first.interrupt()
	host, again := start()
	require.Equal(t, link, again)
	do := func(action map[string]any) {
		body, _ := json.Marshal(action)
		response, err := phone.Post(link+"do", "", strings.NewReader(string(body)))
		require.NoError(t, err)
		require.NoError(t, response.Body.Close())
	}
	do(map[string]any{"do": "join", "name": "Ana"})
	events, err := phone.Get(link + "events")
	require.NoError(t, err)
	defer func() { _ = events.Body.Close() }()
	results, lines := map[string]bool{}, bufio.NewScanner(events.Body)
	for lines.Buffer(nil, 1<<20); lines.Scan(); {
		var picture struct {
			View, Match, Moment, HTML string
			Shots                     int
			MyTurn                    bool
		}
		_ = json.Unmarshal([]byte(strings.TrimPrefix(lines.Text(), "data: ")), &picture) // the other lines leave it empty
		switch {
		case picture.View == "placing":
			do(map[string]any{"do": "place-rest", "match": picture.Match})
			do(map[string]any{"do": "ready", "match": picture.Match})
		case picture.MyTurn:
			cell := game.Cell{Row: picture.Shots / 2 / 10, Col: picture.Shots / 2 % 10}
			do(map[string]any{"do": "fire", "moment": picture.Moment, "ocean": 0, "cells": []game.Cell{cell}})
		case strings.Contains(picture.HTML, "Verified") && !results[picture.Match]:
			if results[picture.Match] = true; len(results) == 1 {
				do(map[string]any{"do": "rematch"})
			}
		}
	}
	assert.Len(t, results, 2, "the last result is sent before the bot goes")
	assert.Len(t, host.verdicts(statusOK), 2)
}

func TestPhonesAreRefusedInPlainWords(t *testing.T) {
	t.Parallel()
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer func() { _ = taken.Close() }()
	for want, args := range map[string][]string{
		"--phones goes with --host":   {"--join", "127.0.0.1:1", "--phones", "127.0.0.1:0"},
		"is not a port":               {"--host", "--listen", "127.0.0.1:0", "--phones", "127.0.0.1:x"},
		"is taken by another program": {"--host", "--listen", "127.0.0.1:0", "--phones", taken.Addr().String()},
	} {
		b := startBot(t, t.TempDir(), args...)
		assert.Equal(t, statusUsage, b.status())
		assert.True(t, b.hasSaid(want), want)
	}
}

func TestAPatientHostBotPutsOutAPhoneWhosePageIsShut(t *testing.T) {
	t.Parallel()
	host := startHost(t, t.TempDir(), "--phones", "127.0.0.1:0", "--seats", "3", "--patience", "300ms", "--matches", "2")
	link := host.says(`(?m)^(http://\S+)\n`)
	request, _ := http.NewRequestWithContext(t.Context(), http.MethodPost, link+"do", strings.NewReader(`{"do":"join","name":"Ana"}`))
	request.AddCookie(&http.Cookie{Name: "flotilla", Value: "ana"})
	response, err := http.DefaultClient.Do(request)
	require.NoError(t, err)
	require.NoError(t, response.Body.Close())
	startBot(t, t.TempDir(), "--join", host.address(), "--matches", "2")
	host.says("going on without Ana")
	assert.Len(t, host.verdicts(statusOK), 2)
}
