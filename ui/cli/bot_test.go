//go:build unix

package cli

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/lan"
	"flotilla/game/store"
	"flotilla/game/store/storetest"
	"flotilla/game/table"
	"flotilla/ui/internal/words"
)

// These bots stay on loopback, so they neither announce nor browse.

// botArguments makes this test binary a bot, so that it can be sent a signal.
const botArguments = "FLOTILLA_BOT_ARGUMENTS"

func TestBotProcess(t *testing.T) {
	args := os.Getenv(botArguments)
	if args == "" {
		t.Skip("the other tests run this in a process of its own")
	}
	os.Exit(Program{Stdout: os.Stdout, Stderr: os.Stderr}.Run(strings.Split(args, "\n")))
}

type botProcess struct {
	t   *testing.T
	cmd *exec.Cmd

	mu     sync.Mutex
	output strings.Builder
}

func startBot(t *testing.T, dir string, args ...string) *botProcess {
	t.Helper()
	b := &botProcess{t: t, cmd: exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestBotProcess$")}
	b.cmd.Env = append(os.Environ(), "LC_ALL=C", botArguments+"="+strings.Join(append([]string{"bot", "--data-dir", dir}, args...), "\n"))
	b.cmd.Stdout, b.cmd.Stderr = b, b
	require.NoError(t, b.cmd.Start())
	t.Cleanup(func() { _ = b.cmd.Wait() })
	return b
}

func (b *botProcess) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.output.Write(p)
}

// says waits for some output, and returns the pattern's last group.
func (b *botProcess) says(pattern string) string {
	b.t.Helper()
	var found []string
	require.EventuallyWithT(b.t, func(c *assert.CollectT) {
		b.mu.Lock()
		defer b.mu.Unlock()
		found = regexp.MustCompile(pattern).FindStringSubmatch(b.output.String())
		assert.NotNil(c, found, "%s in %s", pattern, &b.output)
	}, time.Minute, 5*time.Millisecond)
	return found[len(found)-1]
}

func (b *botProcess) hasSaid(words string) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return strings.Contains(b.output.String(), words)
}

func (b *botProcess) status() int {
	_ = b.cmd.Wait()
	return b.cmd.ProcessState.ExitCode()
}

func TestAnInterruptedBotKeepsItsMatchAndResumesToAVerifiedEnd(t *testing.T) {
	t.Parallel()
	hostDir, guestDir := t.TempDir(), t.TempDir()
	host := startBot(t, hostDir, "--host", "--listen", "127.0.0.1:0")
	address := host.address()
	guest := startBot(t, guestDir, "--join", address, "--name", "Nemo", "--pace", "1h")
	require.Eventually(t, func() bool {
		saves := store.New(guestDir).List().Unfinished
		return len(saves) == 1 && len(saves[0].State.Sides) == 2
	}, time.Minute, 5*time.Millisecond)

	require.NoError(t, host.cmd.Process.Signal(os.Interrupt))
	host.says(`(?m)^unfinished `)
	assert.Equal(t, 1, host.status())
	require.NoError(t, guest.cmd.Process.Signal(os.Interrupt))
	assert.Equal(t, 1, guest.status())

	host = startBot(t, hostDir, "--host", "--listen", "127.0.0.1:0")
	guest = startBot(t, guestDir, "--join", host.address(), "--name", "Nemo")
	assert.Equal(t, host.says(`(?m)^verified .*\n`), guest.says(`(?m)^verified .*\n`))
	assert.Equal(t, []int{0, 0}, []int{host.status(), guest.status()})
	assert.Len(t, storetest.Files(t, store.New(guestDir)), 1)
}

// interrupted has two bots begin a battle, and returns their folders once they have
// left it on the turn of one of them.
func interrupted(t *testing.T) (hostDir, guestDir string) {
	t.Helper()
	hostDir, guestDir = t.TempDir(), t.TempDir()
	host := startBot(t, hostDir, "--host", "--listen", "127.0.0.1:0", "--name", "Ahab", "--pace", "1h")
	guest := startBot(t, guestDir, "--join", host.address(), "--pace", "1h")
	require.Eventually(t, func() bool {
		saves := store.New(guestDir).List().Unfinished
		return len(saves) == 1 && saves[0].State.Phase == game.Battle
	}, time.Minute, 5*time.Millisecond)
	guest.interrupt()
	host.interrupt()
	return hostDir, guestDir
}

func (b *botProcess) address() string { return b.says(`hosting at (\S+)\n`) }

func (b *botProcess) interrupt() {
	require.NoError(b.t, b.cmd.Process.Signal(os.Interrupt))
	require.Equal(b.t, 1, b.status())
}

func copyOf(t *testing.T, dir string) string {
	t.Helper()
	copied := t.TempDir()
	require.NoError(t, os.CopyFS(copied, os.DirFS(dir)))
	return copied
}

func TestAGuestBotSaysThatItWaitsForTheHostsDisk(t *testing.T) {
	t.Parallel()
	hostDir, guestDir := interrupted(t)
	// A folder is in the way of the file by which the log is written.
	obstacle := store.New(hostDir).Path(storetest.Files(t, store.New(hostDir))[0].Name) + ".draft"
	require.NoError(t, os.MkdirAll(filepath.Join(obstacle, "stays"), 0o700))
	host := startBot(t, hostDir, "--host", "--listen", "127.0.0.1:0", "--name", "Ahab")
	guest := startBot(t, guestDir, "--join", host.address())
	host.says("The match waits until it can")
	guest.says("waiting for Ahab, whose computer cannot save the match")
	require.NoError(t, os.RemoveAll(obstacle))
	assert.Equal(t, []int{0, 0}, []int{host.status(), guest.status()})
}

func TestABotSaysThatItsFolderCannotBeReadAndItsMatchWasNotSaved(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(file, nil, 0o600))
	host := startBot(t, file, "--host", "--listen", "127.0.0.1:0")
	startBot(t, t.TempDir(), "--join", host.address())
	host.says(`(?s)cannot read \S+file: not a directory.*the match was not saved to .*\nverified `)
}

func TestTheOlderOfTwoCopiesOfAGuestBotStopsAndKeepsItsMatch(t *testing.T) {
	t.Parallel()
	hostDir, guestDir := interrupted(t)
	copied := copyOf(t, guestDir)
	host := startBot(t, hostDir, "--host", "--listen", "127.0.0.1:0", "--name", "Ahab", "--pace", "1h")
	older := startBot(t, guestDir, "--join", host.address(), "--pace", "1h")
	newer := startBot(t, copied, "--join", host.address(), "--pace", "1h")
	host.says("A guest came back from two computers")
	const reason = "it has been continued from another copy of this data folder"
	require.Eventually(t, func() bool { return older.hasSaid(reason) || newer.hasSaid(reason) }, time.Minute, 5*time.Millisecond)
	if newer.hasSaid(reason) { // it came first after all
		older, guestDir = newer, copied
	}
	assert.Equal(t, 1, older.status())
	assert.Len(t, store.New(guestDir).List().Unfinished, 1)
}

func TestBotsWhoseLogsHaveForkedSaySoBlameNobodyAndStop(t *testing.T) {
	t.Parallel()
	hostDir, guestDir := interrupted(t)
	for i, dir := range []string{hostDir, guestDir} {
		saves := store.New(dir)
		save, err := saves.Open(storetest.Files(t, saves)[0].Name)
		require.NoError(t, err)
		log, err := save.Log().Sign(game.Assisted{Seat: game.Seat(i)}, save.Secrets()[0].Key)
		require.NoError(t, err)
		save.Extend(log)
		save.Close()
	}
	host := startBot(t, hostDir, "--host", "--listen", "127.0.0.1:0", "--name", "Ahab")
	guest := startBot(t, guestDir, "--join", host.address())
	for dir, b := range map[string]*botProcess{hostDir: host, guestDir: guest} {
		assert.Equal(t, 1, b.status())
		b.says("cannot go on here: two copies of it were played on in different ways")
		assert.False(t, b.hasSaid("changed the record"))
		assert.Len(t, store.New(dir).List().Away, 1)
	}
}

func TestABotThatIsTurnedAwaySaysSoAndStops(t *testing.T) {
	t.Parallel()
	host, feed := hostByHand(t)
	guest := startBot(t, t.TempDir(), "--join", feed.now().Addresses[0])
	require.Eventually(t, func() bool { return len(feed.now().Awaited()) == 0 }, time.Minute, 5*time.Millisecond)
	host.Do(table.Remove{Key: feed.now().Seats[1].Key})
	guest.says("the host turned you away")
	assert.Equal(t, 1, guest.status())
}

func TestEachWayForALinkToFailHasWordsOfItsOwn(t *testing.T) {
	said := map[string]bool{}
	for _, err := range []error{
		lan.ErrNoSuchName, lan.ErrUnreachable, lan.ErrRefused, lan.ErrNoAnswer, lan.ErrNotFlotilla, table.ErrFull, lan.ErrVersion,
		table.ErrStranger, lan.ErrGarbage, lan.ErrOversized, lan.ErrMute, lan.ErrCrowd, lan.ErrChatFlood, lan.ErrLost, lan.ErrLeft,
		table.ErrPutOut, lan.ErrNoWatching, lan.ErrCrowded,
	} {
		words := words.Note(fmt.Errorf("for programmers: %w", err))
		assert.NotContains(t, words, "for programmers")
		assert.False(t, said[words], words)
		said[words] = true
	}
}

// hostByHand opens a table at which the test gives the commands.
func hostByHand(t *testing.T) (lan.Table, *tableFeed) {
	t.Helper()
	feed, config := (&bot{store: store.New(t.TempDir()), botFlags: botFlags{listen: "127.0.0.1:0"}}).newFeed()
	host, err := lan.NewHost(config, table.Host, game.Classic(), []game.Player{{}})
	require.NoError(t, err)
	t.Cleanup(func() { host.Leave(lan.ForNow) })
	return host, feed
}
