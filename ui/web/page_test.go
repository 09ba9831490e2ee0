package web

import (
	"bytes"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/match"
	"flotilla/game/table"
)

// small is a game that is soon over.
func small(firing game.Firing) game.Rules {
	rules := game.Classic()
	rules.Size, rules.Firing, rules.Ships = game.MinSize, firing, []game.Ship{{Kind: game.Destroyer, Length: 4}, {Kind: game.PatrolBoat, Length: 2}}
	return rules.Normalized()
}

func (p *tab) place() {
	p.t.Helper()
	p.tap("Place the rest")
	p.tap("Ready")
}

// call aims at a shot by touch, and fires it.
func (p *tab) call(shot game.Fire, triple bool) {
	p.t.Helper()
	picks := shot.Cells
	if triple {
		picks = picks[1:2]
	}
	for _, cell := range picks {
		p.tap(cell.String() + ", ")
	}
	// At an edge two triples can share an end, so every cell is compared.
	unaimed := func(cell game.Cell) bool {
		return !get[bool](p, fmt.Sprintf(`document.querySelector("#fire").textContent.split(" ").includes("%s")`, cell))
	}
	for turns := 0; triple && slices.ContainsFunc(shot.Cells, unaimed); turns++ {
		require.Less(p.t, turns, 3, "no turn aims at %v", shot.Cells)
		p.tap("Turn it")
	}
	p.tap(get[string](p, `document.querySelector("#fire").textContent`))
}

func TestAWholeMatchOfEachKindOfFiringIsPlayedByTouch(t *testing.T) {
	for _, firing := range []game.Firing{game.Single, game.Salvo, game.Volley, game.Triple} {
		t.Run(string(firing), func(t *testing.T) {
			t.Parallel()
			h := newHost(t, small(firing))
			p := newTab(t, "en").join(h.link(), "Ana")
			h.do(table.Start{})
			p.place()
			adviser, err := ai.New(ai.Hard, match.NewRand())
			require.NoError(t, err)
			for name, state := h.nextTurn(); name != ""; name, state = h.nextTurn() {
				shot := adviser.Fire(game.View{State: state, Seat: state.Turn, Fleet: h.fleetOf("Ana")})
				p.awaitStatus("Your turn")
				p.call(shot, firing == game.Triple)
				h.awaitShots(len(state.Shots) + 1)
				assert.ElementsMatch(t, shot.Cells, h.state().Shots[len(state.Shots)].Fire.Cells)
				if firing == game.Single && state.ShotsBy(state.Turn) == 0 {
					assert.Equal(t, 5, p.taps, "from the link to the first shot")
				}
			}
			p.awaitStatus("Verified")
			p.tap("Rematch")
			eventually(t, func() bool { return h.snapshot().People.Person(h.keyOf("Ana")).Rematch })
		})
	}
}

// cell returns the middle of a cell of the largest ocean in sight.
func (p *tab) cell(name string) point {
	const size = 10
	cell, err := game.ParseCell(name, size)
	require.NoError(p.t, err)
	return get[point](p, fmt.Sprintf(`{ const r = document.querySelector(".board .sea").getBoundingClientRect();
		({x: r.x + %d.5 * r.width / %d, y: r.y + %d.5 * r.width / %[2]d}) }`, cell.Col, size, cell.Row))
}

func TestShipsAreDraggedAndTurnedAndLastThroughAReloadALockAndARestart(t *testing.T) {
	t.Parallel()
	h := newHost(t, game.Classic())
	p := newTab(t, "en").join(h.link(), "Ana")
	h.do(table.Start{})
	p.swipe(p.where("Carrier, in the dock"), p.cell("B4"))
	p.where("Carrier, from B2 to B6")
	assert.Less(t, get[int](p, `performance.getEntries().reduce((sum, e) => sum + (e.transferSize ?? 0), 0)`), 100_000, "the first load")
	p.swipe(p.where("Submarine, in the dock"), p.cell("B3"))
	p.await(`document.querySelector("[role=alert]").textContent.includes("That would overlap the carrier")`)
	p.swipe(p.where("Submarine, in the dock"), p.cell("F8"))
	p.tap("Submarine, from F7 to F9")
	p.where("Submarine, from E8 to G8")
	p.open(h.link())
	p.where("Submarine, from E8 to G8")
	p.inspect("placing")
	h.quit()
	p.await(`!document.querySelector("#offline").hidden`)
	h.reopen()
	p.await(`document.querySelector("#offline").hidden`)
	rest := p.where("Place the rest")
	p.tap("Place the rest")
	p.where("Ready")
	assert.False(t, get[bool](p, fmt.Sprintf(`Boolean(document.elementFromPoint(%f, %f).closest("button"))`, rest.X, rest.Y)), "a second tap presses nothing")
	p.tap("Ready")
	p.awaitStatus("Your turn")
	assert.Equal(t, "B2h", h.fleetOf("Ana")[0].String())

	p.swipe(p.cell("I2"), p.cell("B7"))
	p.where("Fire at B7")
	assert.Zero(t, get[float64](p, "scrollY"), "a swipe on the grid moves the aim, and not the page")
	p.open(h.link())
	p.where("Fire at B7")
	h.quit()
	p.tap("Fire at B7") // is kept until the host is back
	p.run("lock(true)")
	h.reopen()
	p.run("lock(false)")
	p.awaitStatus("B7: you")
	assert.Equal(t, 1, h.state().ShotsBy(1))
}

func TestAMatchIsPlayedByKeyboardAlone(t *testing.T) {
	t.Parallel()
	h := newHost(t, small(game.Single))
	p := newTab(t, "en")
	p.open(h.link())
	focus := func(name string) {
		p.where(name)
		for tabs := 0; !get[bool](p, "nameOf(document.activeElement).startsWith("+strconv.Quote(name)+")"); tabs++ {
			require.Less(t, tabs, 20, "Tab never reaches %s", name)
			p.press("Tab")
		}
	}
	focus("Your name")
	p.inspect("join")
	p.write(`<img src=x> "{{.}}`)
	p.press("Enter")
	p.await(`document.querySelector(".you bdi")?.textContent === '<img src=x> "{{.}}'`)
	p.inspect("table")
	h.do(table.Start{})
	focus("Destroyer, in the dock")
	p.press("Enter")
	p.await(`nameOf(document.activeElement) === "Destroyer, from D2 to D5"`)
	p.press("ArrowUp", "ArrowUp", "r")
	p.await(`document.querySelector("[role=alert]").textContent.includes("Destroyer, from B2 to E2")`)
	for _, button := range []string{"Place the rest", "Ready"} {
		focus(button)
		p.press("Enter")
	}
	p.awaitStatus("Your turn")
	focus("A1, not shot")
	p.press("ArrowDown", "ArrowRight", "Enter")
	p.where("Fire at B2")
	p.press("Enter")
	p.awaitStatus("B2: you")
	for name, state := h.nextTurn(); name != ""; name, state = h.nextTurn() {
		cell := state.RandomShot(match.NewRand()).Cells[0].String()
		p.awaitStatus("Your turn")
		p.press(cell[:1], cell[1:], "Enter")
		h.awaitShots(len(state.Shots) + 1)
	}
	focus("Rematch")
	p.inspect("result")
}

func TestAMistypedCellFiresNothingAndAShotThatWasDroppedIsSentAgain(t *testing.T) {
	t.Parallel()
	h, p, ben := duel(t, game.Classic())
	h.play(len(h.state().Shots)+1, ben)
	p.awaitStatus("Your turn")
	before := h.state()
	cell := before.RandomShot(match.NewRand()).Cells[0].String()
	p.tap(cell + ", not shot")
	p.run(`document.querySelector('[role=grid] [tabindex="0"]').focus();
		window.dropped = 0; window.realFetch = fetch; window.fetch = async () => { dropped++; return new Response(""); }`)
	p.press("K", "5", "Enter", "Z", "5", "Enter")
	assert.Zero(t, get[int](p, "dropped"))
	p.press("Enter")
	p.await("dropped === 1")
	p.run("window.fetch = realFetch")
	h.do(table.Say{Text: "Anything that makes a new picture"})
	h.awaitShots(len(before.Shots) + 1)
	assert.Equal(t, cell, h.state().Shots[len(before.Shots)].Fire.Cells[0].String())
}

func TestEveryViewFitsUprightAndSideways(t *testing.T) {
	largest := preset(t, "sea-battle")
	largest.Size = game.MaxSize
	for name, rules := range map[string]game.Rules{"classic": game.Classic(), "largest": largest, "triples": preset(t, "lamps-triple")} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := newReferee(t, rules)
			p := newTab(t, map[string]string{"classic": "en", "largest": "es", "triples": "fr"}[name]).join(h.link(), "Royal Navy")
			others := h.phones([]string{"US Navy", "Les Marines", "Amphibious Corps"}[:rules.Seats-1]...)
			everySize := func(view string) {
				for _, size := range [][2]int{{320, 500}, {568, 300}, {750, 340}, {390, 750}} {
					p.resize(size[0], size[1])
					p.expectFit(fmt.Sprintf("%s-%s-%d", name, view, size[0]))
				}
			}
			h.begin(others...)
			p.await(`document.querySelector(".dock")`)
			everySize("placing")
			own := p.asClient(h, "Royal Navy")
			own.must(object{"do": "shuffle", "match": table.MatchID(h.state())})
			own.must(object{"do": "ready", "match": table.MatchID(h.state())})
			for h.play(24, append(others, own)...); h.state().Turn != 0; {
				h.play(len(h.state().Shots)+1, others...)
			}
			own.connect() // the page may still be showing an earlier turn of its own, with fewer cells shot
			shot := strings.Count(own.picture().HTML, " data-shot")
			p.await(fmt.Sprintf(`document.querySelector("h1.lit") && document.querySelectorAll("[data-shot]").length === %d`, shot))
			p.tap(get[string](p, `nameOf([...document.querySelectorAll(".ocean:not([hidden]) button:not([data-shot])")][34])`))
			everySize("battle")
			if name != "largest" {
				p.inspect(name + "-battle-390")
			}
			for _, c := range others {
				c.must(object{"do": "leave"})
			}
			p.await(`!document.querySelector("#fire")`)
			everySize("result")
			if name == "triples" {
				p.inspect(name + "-result-390")
			}
		})
	}
}

// asClient returns a second screen of the same phone, which is quicker to play with.
func (p *tab) asClient(h *host, name string) *client {
	var jar struct {
		Cookies []struct{ Name, Value string }
	}
	p.send("Network.getCookies", nil, &jar)
	c := h.visitor()
	c.name = name
	c.Jar.SetCookies(h.url(), []*http.Cookie{{Name: jar.Cookies[0].Name, Value: jar.Cookies[0].Value}})
	return c
}

// filmer notes each change of the lamp, of a falling peg and of the status.
const filmer = `window.film = [];
new MutationObserver(() => {
	const lamp = document.querySelector("#lamp");
	film.push({at: performance.now(), lamp: lamp.hidden ? "" : lamp.className, falling: Boolean(document.querySelector(".falling")), said: said()});
}).observe(document.body, {subtree: true, childList: true, attributes: true, characterData: true})`

type frame struct {
	At         float64
	Lamp, Said string
	Falling    bool
}

// duel seats a page against a client whose turn it is.
func duel(t *testing.T, rules game.Rules) (*host, *tab, *client) {
	t.Helper()
	h := newReferee(t, rules)
	p := newTab(t, "en").join(h.link(), "Ana")
	ben := h.phones("Ben")[0]
	h.begin(ben)
	p.place()
	if name, _ := h.nextTurn(); name == "Ana" {
		h.play(1, p.asClient(h, "Ana"))
	}
	p.awaitStatus("Ben is firing")
	return h, p, ben
}

func TestTheCalledPhoneIsTheLampAndGivesNothingAwayBeforeIt(t *testing.T) {
	t.Parallel()
	rules := small(game.Single)
	rules.Signals, rules.Ships[1].Length = game.Lamps, 1
	for motion, want := range map[string]int{"no-preference": 2, "reduce": 0} {
		h, p, ben := duel(t, rules.Normalized())
		assert.False(t, get[bool](p, `[...document.querySelectorAll(".ship")].some((e) => !e.matches(".wreck") && e.checkVisibility())`), "the fleet is hidden")
		p.motion(motion)
		p.run(filmer)
		_, state := h.nextTurn()
		ben.must(object{"do": "fire", "moment": momentOf(state), "ocean": 0, "cells": []game.Cell{h.fleetOf("Ana")[1].At}})
		if want > 0 && *screenshots != "" {
			p.await(`document.querySelector("#lamp.red strong")?.textContent`)
			p.photograph("lamp")
		}
		p.awaitStatus("Your turn")
		var flashes []float64
		film := get[[]frame](p, "film")
		for i, f := range film {
			if f.Lamp == "red" && film[i-1].Lamp != "red" {
				flashes = append(flashes, f.At)
				assert.Equal(t, film[0].Said, f.Said, "the words wait for the lamp")
			}
		}
		require.Len(t, flashes, want)
		if want > 0 {
			assert.GreaterOrEqual(t, flashes[1]-flashes[0], 495.0, "at most twice a second")
		}
		p.await(`document.querySelector("#lamp").hidden`)
		p.tap("Show my fleet")
		assert.True(t, get[bool](p, `document.querySelector("[data-own] .ship").checkVisibility()`))
	}
}

func TestAnAnswerWaitsForItsPegAndIsSaidAtTheCell(t *testing.T) {
	t.Parallel()
	h, p, ben := duel(t, game.Classic())
	h.play(len(h.state().Shots)+1, ben)
	p.awaitStatus("Your turn")
	p.motion("no-preference")
	cell := slices.DeleteFunc(slices.Collect(h.fleetOf("Ben")[0].Cells(5)), func(c game.Cell) bool { return !h.state().Sides[1].Target.AnyUnshot(c) })[0]
	p.tap(cell.String() + ", not shot")
	p.run(filmer)
	p.tap("Fire at " + cell.String())
	p.await(`document.querySelector(".board .cry")?.textContent === "Hit! Carrier"`)
	p.photograph("peg")
	answer := cell.String() + ": you hit their carrier."
	p.awaitStatus(answer)
	film := get[[]frame](p, "film")
	first := slices.IndexFunc(film, func(f frame) bool { return f.Falling })
	require.GreaterOrEqual(t, first, 0)
	for _, f := range film[:first+1] {
		assert.NotContains(t, f.Said, answer)
	}
}

func TestTheSheetPrintsOnOnePageOfA4AndOfLetter(t *testing.T) {
	t.Parallel()
	largest := preset(t, "sea-battle")
	largest.Size, largest.Seats, largest.Firing, largest.Round = game.MaxSize, game.MaxSeats, game.Volley, true
	p := newTab(t, "fr")
	p.resize(800, 1100)
	for name, rules := range map[string]game.Rules{"classic": game.Classic(), "lamps": preset(t, "lamps"), "largest": largest.Normalized()} {
		p.open(newHost(t, rules).link() + "grids")
		assert.Equal(t, rules.Seats*rules.Size*rules.Size, get[int](p, `document.querySelectorAll(".grid i").length`))
		for paper, inches := range map[string][2]float64{"a4": {8.27, 11.69}, "letter": {8.5, 11}} {
			pdf := p.keep(name+"-"+paper+".pdf", "Page.printToPDF", object{"paperWidth": inches[0], "paperHeight": inches[1]})
			assert.Equal(t, 1, bytes.Count(pdf, []byte("/Type /Page\n")), "%s on %s", name, paper)
		}
	}
	p.inspect("grids")
}

// BenchmarkFireToPeg times a tap on Fire to the frame in which its peg begins to fall, while
// fifteen phones follow the table. Two are pages, and the others take their pictures unseen.
func BenchmarkFireToPeg(b *testing.B) {
	h := newReferee(b, game.Classic())
	pages := map[string]*tab{}
	for _, name := range []string{"Ana", "Ben"} {
		pages[name] = newTab(b, "en").join(h.link(), name)
	}
	for i := range 13 {
		h.phones("Phone " + strconv.Itoa(i))
	}
	h.do(table.Start{})
	for _, p := range pages {
		p.place()
		p.motion("no-preference")
		p.run(`window.times = []; let fired = 0;
			addEventListener("click", (e) => { if (e.target.id === "fire") fired = e.timeStamp; }, true);
			new MutationObserver(() => {
				const since = fired;
				if (since && document.querySelector(".board .falling")) { fired = 0; requestAnimationFrame(() => times.push(performance.now() - since)); }
			}).observe(document.body, {subtree: true, childList: true})`)
	}
	for name, state := h.nextTurn(); name != "" && len(state.Shots) < 100; name, state = h.nextTurn() {
		pages[name].awaitStatus("Your turn")
		pages[name].call(state.RandomShot(match.NewRand()), false)
		h.awaitShots(len(state.Shots) + 1)
	}
	times := slices.Sorted(slices.Values(append(get[[]float64](pages["Ana"], "times"), get[[]float64](pages["Ben"], "times")...)))
	b.ReportMetric(times[len(times)/2], "ms-median")
	b.ReportMetric(times[len(times)*99/100], "ms-p99")
}

// BenchmarkComingBack times how long a page takes to be up to date, after it has been unlocked
// and after its host has been restarted.
func BenchmarkComingBack(b *testing.B) {
	h := newHost(b, game.Classic())
	p := newTab(b, "en").join(h.link(), "Ana")
	p.run("lock(true)")
	h.do(table.Start{})
	start := time.Now()
	p.run("lock(false)")
	p.awaitStatus("Place your fleet")
	b.ReportMetric(float64(time.Since(start).Milliseconds()), "ms-unlocked")
	h.quit()
	p.await(`!document.querySelector("#offline").hidden`)
	h.reopen()
	start = time.Now()
	p.await(`document.querySelector("#offline").hidden`)
	b.ReportMetric(float64(time.Since(start).Milliseconds()), "ms-restarted")
}

func TestTheFocusStaysOnAGridWhileOtherTeamsFire(t *testing.T) {
	t.Parallel()
	h := newReferee(t, preset(t, "lamps"))
	p := newTab(t, "en").join(h.link(), "Ana")
	others := h.phones("Ben", "Cleo")
	h.begin(others...)
	p.place()
	p.await(`document.querySelector('[role="grid"]')`)
	p.press("PageDown")
	for name, state := h.nextTurn(); len(state.Shots) < 4; name, state = h.nextTurn() {
		shooter, target := p.asClient(h, "Ana"), game.Seat(1)
		if name != "Ana" { // the two others fire at each other, so Ana's page turns from one ocean to the next
			shooter, target = others[state.Turn-1], 3-state.Turn
		}
		shooter.must(object{"do": "fire", "moment": momentOf(state), "ocean": target, "cells": []game.Cell{{Col: len(state.Shots)}}})
		h.awaitShots(len(state.Shots) + 1)
		p.await(fmt.Sprintf(`document.querySelectorAll(".ocean .pegs i").length === %d`, len(state.Shots)+1))
		assert.True(t, get[bool](p, `document.activeElement.matches('[role="grid"] button') && document.activeElement.checkVisibility()`))
	}
}

func TestASecondEnterDoesNotLeaveTheTable(t *testing.T) {
	t.Parallel()
	h := newHost(t, game.Classic())
	p := newTab(t, "en").join(h.link(), "Ana")
	p.run(`document.querySelector("#leave").focus()`)
	p.press("Enter")
	p.await(`document.querySelector("dialog").open`)
	p.inspect("leaving")
	p.await(`document.activeElement.textContent === "Stay"`)
	p.press("Enter")
	p.await(`!document.querySelector("dialog").open`)
	assert.Len(t, h.snapshot().Phones, 1)
	p.press("Enter", "Tab", "Enter")
	p.where("Your name")
}
