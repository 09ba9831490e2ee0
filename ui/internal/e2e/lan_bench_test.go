//go:build linux

package e2e

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/lan"
	"flotilla/game/match"
	"flotilla/game/store"
)

func BenchmarkLANListing(b *testing.B) {
	network := newNetwork(b, 2)
	host, guest := network[0].window(b.TempDir(), "--person", "Ana"), network[1].window(b.TempDir(), "--person", "Ben")
	guest.keys("ctrl+l")
	host.keys("ctrl+l")
	var waits []time.Duration
	for i := range 10 {
		time.Sleep(time.Duration(i) * 70 * time.Millisecond) // at every phase of the guest's asking
		start := time.Now()
		host.keys("Return")
		eventually(b, "the listing", guest.listed)
		waits = append(waits, time.Since(start))
		host.keys("Escape")
		eventually(b, "the listing to go", func() bool { return !guest.listed() })
	}
	report(b, map[string]float64{"median-ms": percentile(waits, 50), "worst-ms": percentile(waits, 100)})
}

func BenchmarkLANWaiting(b *testing.B) {
	network := newNetwork(b, 2)
	yardstick := newDesk(b, laptop).run(bare(b))
	host, guest := network[0].window(b.TempDir(), "--person", "Ana"), network[1].window(b.TempDir(), "--person", "Ben")
	guest.keys("ctrl+l")
	host.keys("ctrl+l", "Return")
	lobby := idleCPU(b, yardstick, host.process, guest.process)

	host.keys("Escape", "Escape")
	guest.keys("Escape")
	pair(host, guest)
	eventually(b, "the battle", func() bool { return stateIn(guest.dir).Phase == game.Battle })
	network[0].unplug()
	time.Sleep(5 * time.Second)
	paused := idleCPU(b, yardstick, host.process, guest.process)
	report(b, map[string]float64{
		"bare-cpu%": (lobby[0] + paused[0]) / 2, "lobby-cpu%": lobby[1], "list-cpu%": lobby[2], "paused-host-cpu%": paused[1], "paused-guest-cpu%": paused[2],
	})
}

// timedGuestAt makes this test binary a guest that fires for a whole match and
// prints how long each answer took. It runs in a namespace of its own.
const timedGuestAt = "FLOTILLA_TIMED_GUEST_AT"

func timedGuest(address, dir string) {
	updates := make(chan match.Update, 1<<12)
	var opened atomic.Pointer[match.Match]
	var seen int
	guest, err := lan.Join(lan.Config{Config: match.Config{Store: store.New(dir)}, Changed: func(s lan.Snapshot) {
		if s.Updates != seen && len(s.Match.Views) > 0 {
			opened.Store(s.Moves[s.You()])
			updates <- s.Match
		}
		seen = s.Updates
	}}, address, game.Player{})
	if err != nil {
		panic(err)
	}
	defer guest.Leave(lan.ForNow)
	var fired time.Time
	for ready, shots := false, 0; ; {
		u := <-updates
		v := u.Views[0]
		if answered, _ := v.Tally(v.Seat); answered > shots {
			fmt.Println(time.Since(fired))
			fired, shots = time.Time{}, answered
		}
		switch {
		case v.Closed():
			return
		case v.Phase == game.Placing && !ready:
			fleet, _ := v.Rules.PlaceRest(v.Fleet, match.NewRand())
			opened.Load().Ready(v.Seat, fleet)
			ready = true
		case v.Phase == game.Battle && v.Turn == v.Seat && v.Called == nil && u.Proposal == "" && fired.IsZero():
			fired = time.Now()
			opened.Load().Fire(game.Fire{Seat: v.Seat, Cells: []game.Cell{{Row: shots / 10, Col: shots % 10}}})
		}
	}
}

func BenchmarkLANShotToAnswer(b *testing.B) {
	network := newNetwork(b, 2)
	var waits []time.Duration
	for len(waits) < 1000 {
		host := network[0].bot("--host", "--level", "easy")
		eventually(b, "the host", func() bool { return host.output.contains("hosting") })
		cmd := network[1].command(os.Args[0], b.TempDir())
		cmd.Env = append(os.Environ(), timedGuestAt+"="+network[0].address)
		_, output := spawn(b, cmd).result(b)
		for word := range strings.FieldsSeq(output) {
			wait, err := time.ParseDuration(word)
			require.NoError(b, err, output)
			waits = append(waits, wait)
		}
		host.kill()
	}
	report(b, map[string]float64{"median-ms": percentile(waits, 50), "p99-ms": percentile(waits, 99)})
}

func BenchmarkLANResume(b *testing.B) {
	var noticed, waits []time.Duration
	for i := range 8 {
		network := newNetwork(b, 2)
		host, guest := network[0].bot("--host", "--pace", "20ms"), network[1].bot("--join", "auto", "--name", "Guest", "--pace", "20ms")
		guest.awaitShots(4)
		network[i%2].unplug()
		cut := time.Now()
		if outage := time.Duration(i) * 1300 * time.Millisecond; i < 4 {
			time.Sleep(outage + 500*time.Millisecond) // short enough for TCP to ride out, or nearly
		} else {
			eventually(b, "both to notice", func() bool { return host.output.contains("waiting for") && guest.output.contains("waiting for") })
			noticed = append(noticed, time.Since(cut))
			time.Sleep(outage - 4*time.Second)
		}
		shots, start := len(stateIn(host.dir).Shots), time.Now()
		network[i%2].plug()
		guest.awaitShots(shots + 2)
		waits = append(waits, time.Since(start))
		host.kill()
		guest.kill()
	}
	report(b, map[string]float64{"noticed-worst-ms": percentile(noticed, 100), "median-ms": percentile(waits, 50), "worst-ms": percentile(waits, 100)})
}

// stormyMatch plays one match with three kills or cuts at random moments, and
// reports whether both machines end with the same verified log.
func stormyMatch(b *testing.B, network []*station, rng *rand.Rand) bool {
	b.Helper()
	bots := []*bot{network[0].bot("--host", "--pace", "8ms"), network[1].bot("--join", "auto", "--pace", "8ms")}
	for range 3 {
		time.Sleep(time.Duration(rng.IntN(450)) * time.Millisecond)
		if victim := rng.IntN(2); rng.IntN(3) > 0 {
			bots[victim].crash()
		} else {
			network[victim].unplug()
			time.Sleep([]time.Duration{50, 300, 300, 4500}[rng.IntN(4)] * time.Millisecond)
			network[victim].plug()
		}
	}
	for _, player := range bots {
		select {
		case <-player.exited:
		case <-time.After(2 * patience):
			player.kill()
		}
	}
	sound := agreed(b, bots[0].dir, bots[1].dir)
	if !sound {
		b.Logf("host: %s\nguest: %s", &bots[0].output, &bots[1].output)
	}
	return sound
}

func BenchmarkLANKillsAndCuts(b *testing.B) {
	const tables, matchesEach = 8, 6
	var lost atomic.Int32
	done := make(chan struct{}, tables)
	for table := range uint64(tables) {
		network, rng := newNetwork(b, 2), rand.New(rand.NewPCG(table, 0))
		go func() {
			defer func() { done <- struct{}{} }()
			for range matchesEach {
				if !stormyMatch(b, network, rng) {
					lost.Add(1)
				}
			}
		}()
	}
	for range tables {
		<-done
	}
	report(b, map[string]float64{"matches": tables * matchesEach, "lost-or-diverged": float64(lost.Load())})
}
