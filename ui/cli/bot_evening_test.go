//go:build unix

package cli

import (
	"regexp"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/lan"
	"flotilla/game/store"
	"flotilla/game/store/storetest"
	"flotilla/game/table"
)

var verdictLine = regexp.MustCompile(`(?m)^(verified|unrevealed|unfinished|false) .*$`)

// verdicts waits for the bot to exit with a status, and returns its verdicts.
func (b *botProcess) verdicts(status int) []string {
	b.t.Helper()
	got := b.status()
	b.mu.Lock()
	defer b.mu.Unlock()
	require.Equal(b.t, status, got, b.output.String())
	return verdictLine.FindAllString(b.output.String(), -1)
}

func startHost(t *testing.T, dir string, args ...string) *botProcess {
	t.Helper()
	return startBot(t, dir, append([]string{"--host", "--listen", "127.0.0.1:0", "--level", "easy"}, args...)...)
}

// awaitBattle waits until a folder has that many matches, the last of them under way.
func awaitBattle(t *testing.T, dir string, matches int) {
	t.Helper()
	require.Eventually(t, func() bool {
		saves := store.New(dir).List().Unfinished
		return len(storetest.Files(t, store.New(dir))) == matches && len(saves) == 1 && saves[0].State.Phase == game.Battle
	}, time.Minute, 5*time.Millisecond)
}

func TestBotsPlayThreeMatchesAtOneTableAndAWatcherJudgesEach(t *testing.T) {
	t.Parallel()
	host := startHost(t, t.TempDir(), "--matches", "3")
	watcher := startBot(t, t.TempDir(), "--watch", host.address())
	watcher.says("watching at")
	guest := startBot(t, t.TempDir(), "--join", host.address(), "--matches", "3")
	want := host.verdicts(0)
	assert.Len(t, want, 3)
	assert.Equal(t, want, guest.verdicts(0))
	assert.Equal(t, want, watcher.verdicts(0))
}

func TestAHostBotGathersAgainWhenItsGuestHasHadEnoughAlsoAfterARestart(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	host := startHost(t, dir, "--matches", "3")
	for range 2 {
		assert.Len(t, startBot(t, t.TempDir(), "--join", host.address()).verdicts(0), 1)
	}
	host.says(`(?s)verified .*verified `)
	require.NoError(t, host.cmd.Process.Kill())
	host.status()

	host = startHost(t, dir, "--matches", "3")
	assert.Len(t, startBot(t, t.TempDir(), "--join", host.address(), "--matches", "5").verdicts(0), 1)
	assert.NotEmpty(t, host.verdicts(0))
	assert.Len(t, storetest.Files(t, store.New(dir)), 3)
}

func TestL12APatientHostBotPutsOutATeamThatStaysAwayAndPlaysOn(t *testing.T) {
	t.Parallel()
	host, dir := startHost(t, t.TempDir(), "--seats", "3", "--patience", "300ms", "--matches", "2"), t.TempDir()
	stays := startBot(t, t.TempDir(), "--join", host.address(), "--matches", "2")
	goes := startBot(t, dir, "--join", host.address(), "--name", "Nemo", "--pace", "1h")
	awaitBattle(t, dir, 1)
	require.NoError(t, goes.cmd.Process.Kill())
	host.says("going on without Nemo")
	verdicts := host.verdicts(1)
	require.Len(t, verdicts, 2)
	assert.Regexp(t, "^unrevealed .*Nemo", verdicts[0])
	assert.Regexp(t, "^verified ", verdicts[1])
	assert.Equal(t, verdicts, stays.verdicts(1))
}

func TestAWatcherBotSaysThatATableIsPrivate(t *testing.T) {
	t.Parallel()
	host, feed := hostByHand(t)
	admitted := startBot(t, t.TempDir(), "--watch", feed.now().Addresses[0])
	admitted.says("watching at")
	host.Do(table.SetOptions{Options: table.Options{Private: true}})
	admitted.says("cannot be watched\nunfinished ")
	refused := startBot(t, t.TempDir(), "--watch", feed.now().Addresses[0])
	refused.says("cannot be watched")
	assert.Equal(t, []int{1, 1}, []int{admitted.status(), refused.status()})
}

func TestARefereeSeatsThoseWhoWaitInTurn(t *testing.T) {
	t.Parallel()
	host := startBot(t, t.TempDir(), "--referee", "--listen", "127.0.0.1:0", "--matches", "2")
	var guests []*botProcess
	for range 4 {
		guests = append(guests, startBot(t, t.TempDir(), "--join", host.address(), "--wait", "--level", "easy", "--pace", "10ms"))
	}
	var played []string
	for _, guest := range guests {
		played = append(played, guest.verdicts(0)...)
	}
	want := host.verdicts(0)
	assert.Len(t, want, 2)
	assert.ElementsMatch(t, append(want, want...), played, "each prints its own match, and none that it has watched")
}

func TestABotThatNeverGotASeatStopsWhenTheTableCloses(t *testing.T) {
	t.Parallel()
	host, feed := hostByHand(t)
	require.NoError(t, <-host.Do(table.Add{Player: game.Player{Name: "Ana"}}))
	guest := startBot(t, t.TempDir(), "--join", feed.now().Address(), "--wait")
	require.Eventually(t, func() bool { return len(feed.now().Waiting()) == 1 }, time.Minute, 5*time.Millisecond)
	host.Leave(lan.ForGood)
	assert.Empty(t, guest.verdicts(statusFailed))
}

func TestBotsThatShareAFolderEachCountTheirOwnMatches(t *testing.T) {
	t.Parallel()
	host, dir := startBot(t, t.TempDir(), "--referee", "--listen", "127.0.0.1:0", "--matches", "9"), t.TempDir()
	var guests []*botProcess
	for _, name := range []string{"Ana", "Ben", "Cleo"} {
		guests = append(guests, startBot(t, dir, "--join", host.address(), "--wait", "--matches", "2", "--name", name, "--level", "easy", "--pace", "5ms"))
	}
	startBot(t, t.TempDir(), "--join", host.address(), "--wait", "--matches", "9", "--level", "easy")
	for _, guest := range guests {
		assert.Len(t, guest.verdicts(statusOK), 2)
	}
}

func TestAHostBotLeavesARefereesMatchAlone(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	referee := startBot(t, dir, "--referee", "--listen", "127.0.0.1:0")
	for range 2 {
		startBot(t, t.TempDir(), "--join", referee.address(), "--pace", "1h")
	}
	awaitBattle(t, dir, 1)
	referee.interrupt()
	host := startHost(t, dir)
	assert.Len(t, startBot(t, t.TempDir(), "--join", host.address()).verdicts(statusOK), 1)
}

func TestAHostBotResumesAMatchOfPhonesForWhichItWaitedInLine(t *testing.T) {
	t.Parallel()
	b := &bot{store: store.New(t.TempDir()), botFlags: botFlags{host: true, listen: "127.0.0.1:0", phones: "127.0.0.1:0", rules: game.Classic()}}
	feed, config := b.newFeed()
	host, err := b.newTable(config)
	require.NoError(t, err)
	for _, command := range []table.Command{table.Add{Phone: true}, table.Add{Phone: true}, table.Move{Key: feed.now().People.Owner().Key}, table.Start{}} {
		require.NoError(t, <-host.Do(command))
	}
	host.Leave(lan.ForNow)
	require.Empty(t, b.store.Flush())
	again, config := b.newFeed()
	host, err = b.openTable(t.Context(), config)
	require.NoError(t, err)
	defer host.Leave(lan.ForNow)
	assert.Equal(t, feed.now().state.ID, again.now().state.ID)
	assert.Equal(t, table.Host, again.now().Role)
}

// It runs alone, so that no other test takes the port meanwhile.
func TestThoseWhoWaitAndWatchPlayOnWhenTheHostRestartsAsItGathers(t *testing.T) {
	dir := t.TempDir()
	host := startBot(t, dir, "--referee", "--listen", "127.0.0.1:0")
	address := host.address()
	watcher, guest := startBot(t, t.TempDir(), "--watch", address), startBot(t, t.TempDir(), "--join", address, "--wait")
	watcher.says("watching at")
	host.interrupt()
	host = startBot(t, dir, "--referee", "--listen", "127.0.0.1:0")
	require.Equal(t, address, host.address(), "it is the same table")
	startBot(t, t.TempDir(), "--join", address, "--level", "easy", "--pace", "80ms") // time for the watcher to dial again
	want := host.verdicts(statusOK)
	assert.Equal(t, want, guest.verdicts(statusOK))
	assert.Equal(t, want, watcher.verdicts(statusOK))
}

func TestABotThatHasSatItselfOutOfAnAbandonedMatchHasNotLostItsSeat(t *testing.T) {
	for phase, lost := range map[game.Phase]bool{game.Battle: false, game.Unopened: true} {
		feed, config := (&bot{}).newFeed()
		feed.latest.state.Phase = phase
		config.Changed(lan.Snapshot{View: table.View{
			Role: table.Guest, Seats: make([]table.Seat, 2), Ours: []table.Key{"bot"}, People: table.Line{{Key: "bot", Resting: true}},
		}})
		assert.Equal(t, lost, feed.now().unseated)
	}
}

func TestAHostBotLeavesAPersonsTableAloneAlsoIfAComputerPlaysThere(t *testing.T) {
	t.Parallel()
	b := &bot{store: store.New(t.TempDir()), botFlags: botFlags{host: true, listen: "127.0.0.1:0", rules: game.Classic(), player: game.Player{Level: "easy"}}}
	feed, config := b.newFeed()
	host, err := lan.NewHost(config, table.Host, b.rules, []game.Player{{Name: "Ana"}, b.player})
	require.NoError(t, err)
	require.NoError(t, <-host.Do(table.SitOut{Key: host.Owner(), Out: true}))
	startBot(t, t.TempDir(), "--join", feed.now().Address(), "--pace", "1h")
	require.Eventually(t, func() bool { return feed.now().May.Start }, time.Minute, 5*time.Millisecond)
	require.NoError(t, <-host.Do(table.Start{}))
	host.Leave(lan.ForNow)
	require.Empty(t, b.store.Flush())
	assert.False(t, b.owns(b.unfinished()[0]))
}

func TestAHostBotReopensOnlyATableThatItsArgumentsCanServe(t *testing.T) {
	b := &bot{botFlags: botFlags{host: true, matches: 1, rules: game.Classic()}}
	kept := store.Table{Address: "[::]:47474", Table: table.Table{Rules: b.rules}}
	assert.True(t, b.hosted(kept))
	kept.People = table.Line{{Key: "Ana", Phone: true, Presence: table.Here}}
	assert.False(t, b.hosted(kept), "it would serve no page")
	kept.People, kept.Address = nil, "127.0.0.1:5000"
	assert.False(t, b.hosted(kept), "it would not listen on the default port")
}
