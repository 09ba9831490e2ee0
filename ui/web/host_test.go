package web

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/cookiejar"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/lan"
	"flotilla/game/match"
	"flotilla/game/store"
	"flotilla/game/table"
)

// host is a table on loopback, whose one player is the computer.
type host struct {
	t      testing.TB
	dir    string
	store  *store.Store
	table  lan.Table
	server *Server

	mu     sync.Mutex
	status Status
}

func preset(t testing.TB, name string) game.Rules {
	t.Helper()
	rules, known := game.PresetNamed(name)
	require.True(t, known)
	return rules
}

func newHost(t testing.TB, rules game.Rules) *host {
	t.Helper()
	h := &host{t: t, dir: t.TempDir()}
	h.open(func(config lan.Config) (lan.Table, error) {
		return lan.NewHost(config, table.Host, rules, []game.Player{{Level: ai.Easy}})
	})
	t.Cleanup(h.quit)
	return h
}

// newReferee is a host who does not play.
func newReferee(t testing.TB, rules game.Rules) *host {
	t.Helper()
	h := newHost(t, rules)
	h.do(table.SitOut{Key: h.snapshot().People.Owner().Key, Out: true})
	return h
}

func (h *host) locked(step func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	step()
}

func (h *host) open(open func(lan.Config) (lan.Table, error)) {
	h.store, h.status = store.New(h.dir), Status{}
	h.server = New(Config{Store: h.store, Listen: "127.0.0.1:0", Changed: func(s Status) { h.locked(func() { h.status = s }) }})
	at, err := open(h.server.Following(lan.Config{
		Config: match.Config{Store: h.store}, Listen: "127.0.0.1:0",
		Changed: func(lan.Snapshot) {}, Heard: func(lan.Heard) {},
	}))
	require.NoError(h.t, err)
	h.table = at
	h.server.Start(at)
	eventually(h.t, func() bool { return h.link() != "" })
}

func (h *host) quit() {
	h.table.Leave(lan.Quitting)
	h.server.Close()
	h.store.Flush()
}

func (h *host) reopen() {
	h.open(func(config lan.Config) (lan.Table, error) {
		tables, _ := h.store.Tables()
		require.Len(h.t, tables, 1)
		return lan.Reopen(config, tables[0])
	})
}

func (h *host) link() (link string) {
	h.locked(func() { link = h.status.Link })
	return link
}

// snapshot is the server's own, so that no phone is ever ahead of it.
func (h *host) snapshot() (now lan.Snapshot) {
	h.server.look(func() { now = h.server.now })
	return now
}

func (h *host) state() game.State { return h.snapshot().State() }

func (h *host) do(command table.Command) {
	h.t.Helper()
	require.NoError(h.t, <-h.table.Do(command))
}

func (h *host) keyOf(name string) table.Key {
	return h.snapshot().People.Where(func(p table.Person) bool { return p.Name == name })[0].Key
}

// fleetOf is what the host's computer holds for a phone.
func (h *host) fleetOf(name string) (fleet game.Fleet) {
	key := h.keyOf(name)
	h.server.look(func() { fleet = h.server.phones[key].draft })
	return fleet
}

func eventually(t testing.TB, done func() bool) {
	t.Helper()
	require.Eventually(t, done, patient, time.Millisecond)
}

// client is a phone with no browser, which keeps all that it is sent.
type client struct {
	t    testing.TB
	host *host
	name string
	http.Client

	mu       sync.Mutex
	pictures []facts
	hangUp   context.CancelFunc
}

func (h *host) visitor() *client {
	jar, _ := cookiejar.New(nil)
	c := &client{t: h.t, host: h, Client: http.Client{Jar: jar, Transport: &http.Transport{}}}
	h.t.Cleanup(c.CloseIdleConnections)
	return c
}

func (h *host) phones(names ...string) (all []*client) {
	for _, name := range names {
		c := h.visitor()
		c.name = name
		c.must(object{"do": "join", "name": name})
		c.connect()
		all = append(all, c)
	}
	return all
}

func (c *client) fetch(method, address, body string, headers ...string) (int, string) {
	c.t.Helper()
	request, err := http.NewRequest(method, address, strings.NewReader(body))
	require.NoError(c.t, err)
	for pair := range slices.Chunk(headers, 2) {
		request.Header.Set(pair[0], pair[1])
	}
	request.Host = request.Header.Get("Host")
	response, err := c.Do(request)
	require.NoError(c.t, err)
	defer func() { _ = response.Body.Close() }()
	answer, err := io.ReadAll(response.Body)
	require.NoError(c.t, err)
	return response.StatusCode, string(answer)
}

func (c *client) post(action object) (int, string) {
	c.t.Helper()
	body, _ := json.Marshal(action)
	return c.fetch(http.MethodPost, c.host.link()+"do", string(body))
}

func (c *client) must(action object) {
	c.t.Helper()
	status, said := c.post(action)
	require.Equal(c.t, http.StatusOK, status, "%v: %s", action, said)
}

// connect follows the pictures, and returns once the first has come.
func (c *client) connect() {
	ctx, hangUp := context.WithCancel(c.t.Context())
	c.hangUp = hangUp
	request, _ := http.NewRequestWithContext(ctx, http.MethodGet, c.host.link()+"events", nil)
	response, err := c.Do(request)
	require.NoError(c.t, err)
	had := len(c.received())
	go func() {
		defer func() { _ = response.Body.Close() }()
		lines := bufio.NewScanner(response.Body)
		for lines.Buffer(nil, 1<<20); lines.Scan(); {
			var picture facts
			if data, is := strings.CutPrefix(lines.Text(), "data: "); is && json.Unmarshal([]byte(data), &picture) == nil {
				c.mu.Lock()
				c.pictures = append(c.pictures, picture)
				c.mu.Unlock()
			}
		}
	}()
	eventually(c.t, func() bool { return len(c.received()) > had })
}

func (c *client) received() []facts {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.pictures
}

func (c *client) picture() facts {
	all := c.received()
	return all[len(all)-1]
}

func (c *client) await(holds func(facts) bool) (picture facts) {
	c.t.Helper()
	eventually(c.t, func() bool {
		picture = c.picture()
		return holds(picture)
	})
	return picture
}

func inView(view string) func(facts) bool { return func(f facts) bool { return f.View == view } }
func onTurn(f facts) bool                 { return f.MyTurn }

// begin starts a match, and has some phones place their fleets.
func (h *host) begin(phones ...*client) {
	h.do(table.Start{})
	for _, c := range phones {
		id := c.await(inView("placing")).Match
		c.must(object{"do": "shuffle", "match": id})
		c.must(object{"do": "ready", "match": id})
	}
}

// shotFor is a legal shot for the seat on turn.
func shotFor(state game.State) object {
	shot := state.RandomShot(match.NewRand())
	return object{"do": "fire", "moment": momentOf(state), "ocean": shot.Ocean, "cells": shot.Cells}
}

// nextTurn waits until the match waits for a phone's shot, and returns its name, or "" at the end.
func (h *host) nextTurn() (name string, state game.State) {
	h.t.Helper()
	eventually(h.t, func() bool {
		now := h.snapshot()
		state = now.State()
		for key, own := range now.Phones {
			if awaits(own) {
				name = now.People.Person(key).Name
			}
		}
		return name != "" || state.Closed()
	})
	return name, state
}

// play has the phones fire at random, until there are that many shots or the match is over.
func (h *host) play(shots int, phones ...*client) {
	for name, state := h.nextTurn(); name != "" && len(state.Shots) < shots; name, state = h.nextTurn() {
		phones[slices.IndexFunc(phones, func(c *client) bool { return c.name == name })].must(shotFor(state))
		h.awaitShots(len(state.Shots) + 1)
	}
}

func (h *host) awaitShots(shots int) {
	h.t.Helper()
	eventually(h.t, func() bool { return len(h.state().Shots) >= shots })
}
