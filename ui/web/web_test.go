package web

import (
	"fmt"
	"io"
	"math"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/time/rate"

	"flotilla/game"
	"flotilla/game/match"
	"flotilla/game/store"
	"flotilla/game/table"
	"flotilla/ui/internal/play/turnclock"
	"flotilla/ui/internal/text"
)

func (h *host) url() *url.URL {
	link, err := url.Parse(h.link())
	require.NoError(h.t, err)
	return link
}

func TestWithoutTheSecretACallerLearnsNothing(t *testing.T) {
	h := newHost(t, game.Classic())
	ana := h.phones("Ana")[0]
	root, secret := "http://"+h.url().Host, strings.Trim(h.url().Path, "/")
	_, want := ana.fetch(http.MethodGet, root+"/", "")
	for _, path := range []string{"/events", "/do", "/grids", "/page/main.js", "/" + secret[1:] + "/", "/" + secret + "a/events", "//" + secret + "/"} {
		for _, method := range []string{http.MethodGet, http.MethodPost} {
			status, said := ana.fetch(method, root+path, `{"do":"join","name":"Eve"}`)
			assert.Equal(t, http.StatusNotFound, status, path)
			assert.Equal(t, want, said, path)
		}
	}
	visitor := h.visitor()
	visitor.connect()
	assert.NotContains(t, visitor.picture().HTML, "Ana")
	status, _ := visitor.fetch(http.MethodGet, root+"/"+strings.ToUpper(secret), "")
	assert.Equal(t, http.StatusOK, status, "the link as it may be typed")
}

func TestRequestsFromOtherSitesAreRefused(t *testing.T) {
	h := newHost(t, game.Classic())
	ana := h.phones("Ana")[0]
	for _, headers := range [][]string{
		{"Origin", "http://other.example"}, {"Origin", "null"}, {"Origin", "http://127.0.0.1:1"}, {"Sec-Fetch-Site", "cross-site"},
		{"Host", "rebound.example:" + h.url().Port(), "Origin", "http://rebound.example:" + h.url().Port()},
	} {
		status, _ := ana.fetch(http.MethodPost, h.link()+"do", `{"do":"leave"}`, headers...)
		assert.Equal(t, http.StatusForbidden, status, headers)
	}
	status, _ := ana.fetch(http.MethodGet, h.link()+"events", "", "Host", "rebound.example")
	assert.Equal(t, http.StatusForbidden, status)
	assert.Len(t, h.snapshot().Phones, 1)
}

func TestTheLanguageIsTheBrowsersAndTheWindowKeepsItsOwn(t *testing.T) {
	h := newHost(t, game.Classic())
	for accepted, want := range map[string]string{"fr-CA,en;q=0.8": "Votre nom", "de,es;q=0.5": "Tu nombre", "de": "Your name", ";;=": "Your name"} {
		_, said := h.visitor().fetch(http.MethodGet, h.link()+"events", "", "Accept-Language", accepted)
		assert.Contains(t, said, want)
	}
	assert.Equal(t, "en", text.InUse())
}

func TestBadRequestsAreRefusedInWordsAndChangeNothing(t *testing.T) {
	h := newHost(t, game.Classic())
	ana := h.phones("Ana")[0]
	h.do(table.Start{})
	id := ana.await(inView("placing")).Match
	ana.must(object{"do": "put", "match": id, "ship": 0, "at": object{"row": 0, "col": 0}})
	for body, want := range map[string]string{
		``: "did not understand", `[`: "did not understand", `{"do":"start"}`: "did not understand",
		`{"do":"say","phrase":"anything"}`:                           "did not understand",
		`{"do":"say","name":"` + strings.Repeat("a", 1<<16) + `"}`:   "did not understand",
		`{"do":"turn","match":"ID","ship":4}`:                        "did not understand",
		`{"do":"turn","match":"ID","ship":-1}`:                       "did not understand",
		`{"do":"put","match":"ID","at":{"row":9223372036854775807}}`: "did not understand",
		`{"do":"put","match":"ID","ship":1,"at":{"row":0,"col":2}}`:  "That would overlap the carrier",
		`{"do":"put","match":"ID","ship":1,"at":{"row":5,"col":8}}`:  "The whole ship must be on the grid",
		`{"do":"ready","match":"ID"}`:                                "The whole ship must be on the grid",
		`{"do":"shuffle","match":"an earlier one"}`:                  "",
	} {
		status, said := ana.fetch(http.MethodPost, h.link()+"do", strings.Replace(body, "ID", id, 1))
		assert.GreaterOrEqual(t, status, http.StatusBadRequest, "%.60s", body)
		assert.Contains(t, said, want, "%.60s", body)
	}
	assert.Equal(t, "A1h - - -", h.fleetOf("Ana").String())
	_, said := h.visitor().post(object{"do": "join", "name": " \u202e "})
	assert.Equal(t, "Type your name first.", said)
	for _, path := range []string{"art/lang/cli.en.toml", "art/hull/carrier/7", "art/hull/raft/2", "page/..%2ftemplates%2fpage.html"} {
		status, _ := ana.fetch(http.MethodGet, h.link()+path, "")
		assert.Equal(t, http.StatusNotFound, status, path)
	}
}

func TestASeventeenthPersonIsToldThatTheTableIsFull(t *testing.T) {
	h := newHost(t, game.Classic())
	for range table.MaxPeople - 1 {
		h.visitor().must(object{"do": "join", "name": "Sam"})
	}
	_, said := h.visitor().post(object{"do": "join", "name": "Late"})
	assert.Contains(t, said, "16 people")
}

func TestAJoinThatIsRepeatedOrWhoseAnswerIsLostMakesOnePerson(t *testing.T) {
	h := newHost(t, game.Classic())
	ana := h.visitor()
	ana.connect()
	require.Len(t, ana.Jar.Cookies(h.url()), 1)
	cookie := ana.Jar.Cookies(h.url())[0].String()
	var all sync.WaitGroup
	for range 4 {
		deaf := h.visitor() // what it is answered never reaches Ana's page
		all.Go(func() {
			status, _ := deaf.fetch(http.MethodPost, h.link()+"do", `{"do":"join","name":"Ana"}`, "Cookie", cookie)
			assert.Equal(t, http.StatusOK, status)
		})
	}
	all.Wait()
	assert.Len(t, h.snapshot().Phones, 1)
	ana.connect()
	assert.Equal(t, "table", ana.picture().View)
}

func TestLoadingThePageWakesNoOtherPhoneAndEveryRequestOfAPhoneCounts(t *testing.T) {
	server := New(Config{})
	load := func(path string) int {
		answer := httptest.NewRecorder()
		server.routes().ServeHTTP(answer, httptest.NewRequest(http.MethodGet, path, nil))
		return answer.Code
	}
	load("/")
	assert.True(t, server.reached)
	changed := server.changed
	assert.Equal(t, []int{http.StatusOK, http.StatusOK}, []int{load("/"), load("/events")})
	assert.Equal(t, changed, server.changed)

	h := newHost(t, game.Classic())
	ana, key := h.phones("Ana")[0], h.keyOf("Ana")
	h.server.look(func() { h.server.phones[key].limit = rate.NewLimiter(0, 1) })
	for _, want := range []int{http.StatusBadRequest, http.StatusTooManyRequests} {
		status, _ := ana.fetch(http.MethodPost, h.link()+"do", "[")
		require.Equal(t, want, status)
	}
	status, _ := ana.fetch(http.MethodHead, h.link()+"events", "")
	assert.Equal(t, http.StatusTooManyRequests, status)
}

func TestAPhoneActsOnlyForItsOwnSeatAndFiresOnceForOneMoment(t *testing.T) {
	h := newReferee(t, preset(t, "salvo"))
	phones := h.phones("Ana", "Ben", "Cleo")
	h.begin(phones[:2]...)
	_, state := h.nextTurn()
	for _, other := range []*client{phones[1-state.Turn], phones[2], h.visitor()} {
		status, _ := other.post(shotFor(state))
		assert.GreaterOrEqual(t, status, http.StatusBadRequest)
	}
	var all sync.WaitGroup
	for range 8 {
		all.Go(func() { phones[state.Turn].post(shotFor(state)) })
	}
	all.Wait()
	h.awaitShots(1)
	status, _ := phones[state.Turn].post(shotFor(state))
	assert.Equal(t, http.StatusConflict, status)
	h.quit() // which makes every move that is queued
	assert.Len(t, h.state().Shots, 1)
}

var (
	oceanPattern = regexp.MustCompile(`id="ocean-(\d)"|id="placing"`)
	shipPattern  = regexp.MustCompile(`class="ship( down)?[^>]*--row:(\d+);--col:(\d+);--length:(\d)`)
)

// What a phone is sent may depend on another's fleet only through the answers. Here nothing is
// drawn on another's ocean that has not been hit, and no cell is named that has not been shot.
func TestNoPhoneIsSentAHiddenCell(t *testing.T) {
	for _, name := range []string{"salvo-blind", "lamps-triple"} {
		rules := preset(t, name)
		rules.Size = 7
		h := newReferee(t, rules)
		phones := h.phones([]string{"Ana", "Ben", "Cleo", "Dario", "Eva"}[:rules.Seats+1]...)
		h.begin(phones[:rules.Seats]...)
		for _, v := range h.snapshot().Match.Views {
			assert.Failf(t, "the window has a phone's fleet", "%v", v.Fleet)
		}
		h.play(math.MaxInt, phones...)
		end, own := h.state(), 0
		for seat, c := range phones {
			c.await(func(f facts) bool { return f.View == "result" && strings.Contains(f.HTML, `class="ship`) })
			for _, picture := range c.received() {
				if picture.View != "result" {
					own += expectNothingHidden(t, picture, end, game.Seat(seat))
				}
			}
		}
		assert.Positive(t, own, "the search finds the ships that a phone may see")
	}
}

func expectNothingHidden(t *testing.T, picture facts, end game.State, you game.Seat) (ownShips int) {
	t.Helper()
	var shot [game.MaxSeats][]game.Cell
	for _, s := range end.Shots[:picture.Shots] {
		shot[s.Fire.Ocean] = append(shot[s.Fire.Ocean], s.Fire.Cells...)
	}
	known := slices.Concat(shot[:]...)
	if int(you) < len(end.Sides) {
		for _, place := range end.Sides[you].Fleet {
			known = append(known, slices.Collect(place.Cells(game.MaxLength))...)
		}
	}
	starts := append(oceanPattern.FindAllStringSubmatchIndex(picture.HTML, -1), []int{len(picture.HTML)})
	for i, start := range starts[:len(starts)-1] {
		seat := you
		if start[2] >= 0 {
			seat = game.Seat(picture.HTML[start[2]] - '0')
		}
		for _, ship := range shipPattern.FindAllStringSubmatch(picture.HTML[start[0]:starts[i+1][0]], -1) {
			number := func(i int) int { n, _ := strconv.Atoi(ship[i]); return n }
			if seat == you {
				ownShips++
				continue
			}
			place := game.Place{At: game.Cell{Row: number(2), Col: number(3)}, Vertical: ship[1] != ""}
			assert.Subset(t, shot[seat], slices.Collect(place.Cells(number(4))))
		}
	}
	whole := strings.NewReplacer("\n", " ").Replace(fmt.Sprintf("%+v", picture))
	whole = regexp.MustCompile(`<button aria-label="[A-O]\d+, not shot">`).ReplaceAllString(whole, "")
	for _, name := range regexp.MustCompile(`\b[A-O]\d+[hv]?\b`).FindAllString(whole, -1) {
		cell, err := game.ParseCell(name, game.MaxSize)
		require.True(t, err == nil && slices.Contains(known, cell), "%s in %s", name, whole)
	}
	return ownShips
}

func TestTheLinkTheSeatAndAHalfPlacedFleetLastThroughARestart(t *testing.T) {
	h := newHost(t, game.Classic())
	ana, link := h.phones("Ana")[0], h.link()
	h.do(table.Start{})
	id := ana.await(inView("placing")).Match
	ana.must(object{"do": "put", "match": id, "ship": 1, "at": object{"row": 2, "col": 3}, "vertical": true})
	h.quit()
	h.reopen()
	assert.Equal(t, link, h.link())
	ana.connect()
	assert.Contains(t, ana.picture().HTML, "Battleship, from C4 to F4")
	assert.Empty(t, h.snapshot().Match.Views, "the window is given no fleet")
	ana.must(object{"do": "place-rest", "match": id})
	ana.must(object{"do": "ready", "match": id})
	h.play(6, ana)

	secret, cookie := strings.Trim(h.url().Path, "/"), ana.Jar.Cookies(h.url())[0].Value
	h.quit()
	require.NoError(t, filepath.WalkDir(h.dir, func(path string, entry os.DirEntry, err error) error {
		content, _ := os.ReadFile(path) // a folder has none
		info, _ := entry.Info()
		isDoor := filepath.Base(filepath.Dir(path)) == "phones"
		assert.Equal(t, isDoor, strings.Contains(string(content), secret), path)
		assert.NotContains(t, string(content), cookie, path)
		assert.False(t, isDoor && runtime.GOOS != "windows" && info.Mode().Perm() != 0o600, path)
		return err
	}))
	assert.NotContains(t, fmt.Sprintf("%+v", h.snapshot().View), secret, "all that other computers are told comes from this")
}

func TestTheStoredDoorOfFormat1Opens(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS("testdata/format1")))
	d := readDoor(store.New(dir), "sample")
	assert.Equal(t, "k7f3q2xw2mabc4de", d.Secret)
	assert.Equal(t, 47475, d.Port)
	assert.Equal(t, table.Key(digest("person")), d.Cookies[digest("cookie")])
}

func TestADeadPhonesSeatGoesOnlyToAPhoneWithNoSeat(t *testing.T) {
	h := newReferee(t, game.Classic())
	phones := h.phones("Ana", "Ben", "Spare")
	ana, ben, spare := phones[0], phones[1], phones[2]
	h.begin(ana, ben)
	h.play(2, ana, ben)
	require.Error(t, h.server.Hand(h.keyOf("Ana"), h.keyOf("Ben")))
	require.NoError(t, h.server.Hand(h.keyOf("Ana"), h.keyOf("Spare")))
	ana.await(inView("join"))
	status, _ := ana.post(object{"do": "leave"})
	assert.Equal(t, http.StatusForbidden, status)
	for _, c := range phones[1:] {
		c.await(func(f facts) bool { return f.Notice == "The host has moved Ana to another phone." && f.Notices == 1 })
	}
	spare.name = "Ana"
	h.play(6, spare, ben)
	assert.Len(t, h.snapshot().Phones, 2)
}

func TestAPhoneThatLeavesResignsAndComesBackAsTheSamePerson(t *testing.T) {
	h := newHost(t, game.Classic())
	ana := h.phones("Ana")[0]
	h.begin(ana)
	h.play(2, ana)
	ana.must(object{"do": "leave"})
	ana.await(inView("join"))
	eventually(t, func() bool { return h.snapshot().Played == 1 })
	for _, name := range []string{"ana", "Ben"} {
		ana.must(object{"do": "join", "name": name})
		assert.Equal(t, name == "ana", h.snapshot().People.Person(h.keyOf(name)).Played == 1, "only her own name has her results")
		ana.must(object{"do": "leave"})
	}
}

func TestThePageListensOnlyWhileTheTableOffersPhones(t *testing.T) {
	h := newHost(t, game.Classic())
	h.phones("Ana")
	link, address := h.link(), h.url().Host
	assert.Equal(t, "127.0.0.1", h.url().Hostname())
	h.do(table.SetOptions{Options: table.Options{NoPhones: true}})
	eventually(t, func() bool { return h.link() == "" })
	_, err := net.Dial("tcp", address)
	require.Error(t, err)
	assert.Empty(t, h.snapshot().Phones, "nobody waits for a phone that cannot come")
	h.do(table.SetOptions{})
	eventually(t, func() bool { return h.link() == link })
}

func TestAPortThatIsTakenIsRefusedOnlyIfItWasAskedFor(t *testing.T) {
	taken, err := bind("127.0.0.1:0", 0)
	require.NoError(t, err)
	defer func() { _ = taken.Close() }()
	_, err = bind(taken.Addr().String(), 0)
	require.ErrorContains(t, err, "is taken")
	other, err := bind("127.0.0.1:0", taken.Addr().(*net.TCPAddr).Port)
	require.NoError(t, err)
	assert.NoError(t, other.Close())
}

func TestAStalledPhoneDelaysNobodyAndFloodsAreCutOff(t *testing.T) {
	h := newHost(t, game.Classic())
	phones := h.phones("Ana", "Stalled")
	dial := func() net.Conn {
		conn, err := net.Dial("tcp", h.url().Host)
		require.NoError(t, err)
		t.Cleanup(func() { conn.Close() })
		return conn
	}
	stalled := dial()
	require.NoError(t, stalled.(*net.TCPConn).SetReadBuffer(1))
	_, _ = fmt.Fprintf(stalled, "GET %sevents HTTP/1.1\r\nHost: %s\r\nCookie: %s\r\n\r\n", h.url().Path, h.url().Host, phones[1].Jar.Cookies(h.url())[0])
	h.begin(phones[0])
	h.play(math.MaxInt, phones[0])
	phones[0].await(inView("result"))

	eventually(t, func() bool {
		status, _ := phones[1].post(object{"do": "join"})
		return status == http.StatusTooManyRequests
	})
	phones[0].must(object{"do": "join"})
	for range 2 * maxStreams {
		phones[0].connect()
	}
	ana := h.keyOf("Ana")
	h.server.look(func() { assert.Len(t, h.server.phones[ana].streams, maxStreams) })
	for range maxPerAddress {
		dial()
	}
	tooMany := dial()
	require.NoError(t, tooMany.SetReadDeadline(time.Now().Add(patience-time.Second)))
	_, err := tooMany.Read(make([]byte, 1))
	assert.ErrorIs(t, err, io.EOF)
}

func TestTheClockRunsWhileThePhoneShowsItsTurn(t *testing.T) {
	h := newHost(t, game.Classic())
	ana := h.phones("Ana")[0]
	h.do(table.SetOptions{Options: table.Options{Seconds: 15}})
	h.begin(ana)
	moment := ana.await(onTurn).Moment
	assert.False(t, h.snapshot().Clock.Running)
	ana.must(object{"do": "seen", "moment": moment})
	ana.await(func(f facts) bool { return strings.Contains(f.HTML, `role="timer"`) })
	assert.True(t, h.snapshot().Clock.Running, "the window has it too")
	ana.hangUp()
	eventually(t, func() bool { return !h.snapshot().Clock.Running })
}

func TestAPhoneThatStaysAwayHoldsATurnUpOnlyForTheGrace(t *testing.T) {
	for want, shown := range map[int]func(second int) bool{
		15: func(int) bool { return true },
		25: func(second int) bool { return second >= 10 },
		45: func(int) bool { return false },
		30: func(second int) bool { return second%2 == 1 },
	} {
		var c clock
		second := 0
		for !c.Follow(c.excuse(turnclock.Moment{Now: time.Unix(int64(second), 0), Turn: 1, Allowed: 15 * time.Second, Awaited: true, Shown: shown(second)})) {
			second++
		}
		assert.InDelta(t, want, second, 1)
	}
}

func TestWhenTimeIsUpTheTurnIsFiredAtRandomAndALateShotIsNot(t *testing.T) {
	h := newReferee(t, preset(t, "salvo"))
	phones := h.phones("Ana", "Ben")
	h.do(table.SetOptions{Options: table.Options{Seconds: 15}})
	h.begin(phones...)
	_, state := h.nextTurn()
	late := clock{match: table.MatchID(state)}
	late.Follow(late.excuse(turnclock.Moment{Turn: state.Turns}))
	late.excused = grace
	late.follow(h.server, h.snapshot())
	phones[state.Turn].post(shotFor(state))
	phones[state.Turn].await(func(f facts) bool { return f.Shots == state.ShotsLeft && strings.Contains(f.HTML, "Time is up") })
	assert.Equal(t, 1-state.Turn, h.state().Turn)
}

func TestAPhoneIsSentTheResultEvenIfTheTableGoesOnAtOnce(t *testing.T) {
	h := newHost(t, game.Classic())
	ana := h.phones("Ana")[0]
	h.begin(ana)
	h.play(math.MaxInt, ana)
	h.do(table.Rematch{})
	ana.await(inView("placing"))
	assert.True(t, slices.ContainsFunc(ana.received(), inView("result")))
}

func TestAMatchThatIsStoppedShowsItsStandingsAndNoOtherFleet(t *testing.T) {
	h := newReferee(t, preset(t, "lamps"))
	phones := h.phones("Ana", "Ben", "Cleo")
	h.begin(phones...)
	h.play(3, phones...)
	h.do(table.Stop{})
	result := phones[0].await(inView("result")).HTML
	assert.Len(t, shipPattern.FindAllString(result, -1), len(h.state().Rules.Ships))
	assert.Contains(t, result, "AFLOAT")
	assert.NotContains(t, result, "SHIPS HIT", "nobody knows that")
}

func TestL11TheTeamsPlayOnWhenThePhoneInTheFirstSeatLeaves(t *testing.T) {
	h := newReferee(t, preset(t, "lamps"))
	phones := h.phones("Ana", "Ben", "Cleo")
	h.begin(phones...)
	h.play(1, phones...)
	phones[0].must(object{"do": "leave"})
	eventually(t, func() bool { return h.state().Sides[0].Out() })
	h.play(5, phones[1:]...)
	assert.Len(t, h.state().Shots, 5)
}

func TestEachVisitRenewsAPhonesCookie(t *testing.T) {
	request, response := httptest.NewRequest(http.MethodGet, "/events", nil), httptest.NewRecorder()
	request.AddCookie(&http.Cookie{Name: cookieName, Value: "known"})
	assert.Equal(t, "known", cookieOf(response, request))
	assert.Regexp(t, `^flotilla=known; Max-Age=\d{8}`, response.Header().Get("Set-Cookie"))
}

func TestAPhoneIsToldWhichShotsTheHostsWindowHasCalled(t *testing.T) {
	h := newReferee(t, preset(t, "lamps"))
	h.do(table.Add{Player: game.Player{Name: "Ben"}})
	ana := h.phones("Ana")[0]
	h.begin(ana)
	window := h.snapshot().Moves[0]
	window.Ready(0, h.fleetOf("Ana"))
	for shots := range 2 {
		eventually(t, func() bool { return h.state().Phase == game.Battle })
		if state := h.state(); state.Turn == 0 {
			window.Fire(state.RandomShot(match.NewRand()))
		} else {
			_, state = h.nextTurn()
			ana.must(shotFor(state))
		}
		h.awaitShots(shots + 1)
	}
	for _, fired := range ana.await(func(f facts) bool { return f.Shots == 2 }).Recent {
		assert.Equal(t, !fired.Mine, fired.ByHost)
	}
}
