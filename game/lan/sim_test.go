package lan

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/cryptotest"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/internal/gametest"
	"flotilla/game/record"
)

// The simulated table plays whole matches through the real match, record, store
// and link code, TLS included. Only the clock, the disk, the network and the
// people are made up. docs/figures.md says how to run it.
//
//	sim_test.go          the table, from a seed to the verdict
//	sim_checks_test.go   what must hold
//	sim_faults_test.go   what goes wrong, and when
//	sim_folder_test.go   what other programs do to a data folder
//	sim_losses_test.go   when that has destroyed so much that a match may stop
//	sim_player_test.go   what people do
//	sim_evening_test.go  several matches at one table, and sim_evening_people_test.go
//	sim_disk_test.go, sim_network_test.go, sim_conn_test.go

var (
	simMatches  = flag.Int("matches", defaultMatches(), "how many simulated matches to play")
	simEvenings = flag.Int("evenings", defaultMatches()/6, "how many simulated evenings to play")
	simSeed     = flag.Uint64("seed", 1, "the seed of the first simulated match or evening")
)

func defaultMatches() int {
	if info, ok := debug.ReadBuildInfo(); ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		return 30
	}
	return 300
}

func TestSimulatedTable(t *testing.T) {
	struck, excused := map[string]int{}, map[string]int{}
	simulate(t, *simMatches, func(t *testing.T, seed uint64) {
		t.Helper()
		s := newSim(t, seed, struck)
		s.play()
		if s.stoppedBy != "" {
			excused[s.stoppedBy]++
		}
	})
	t.Log("faults:", struck)
	t.Log("tables that could not finish:", excused)
	if *simMatches >= 100 {
		assert.Len(t, struck, len(simFaults), "every kind of fault must strike")
		stopped := 0
		for _, n := range excused {
			stopped += n
		}
		assert.Less(t, stopped, *simMatches/4, "a table that is excused proves little")
	}
}

// simulate runs a test for each of that many seeds, on a clock of its own.
func simulate(t *testing.T, count int, play func(t *testing.T, seed uint64)) {
	t.Helper()
	// On one thread, goroutines that wake together nearly always run in one order.
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	for i := range uint64(count) {
		seed := *simSeed + i
		t.Run(strconv.FormatUint(seed, 10), func(t *testing.T) {
			cryptotest.SetGlobalRandom(t, seed)
			synctest.Test(t, func(t *testing.T) { play(t, seed) })
		})
	}
}

// sim is one table and the world around it.
type sim struct {
	t        *testing.T
	seed     uint64
	rules    game.Rules
	rounds   int           // 2 with a rematch
	stamina  int           // shots after which a person may resign
	latency  time.Duration // the network's longest delay when it is well
	hazard   float64       // the chance of a fault at each step
	stations []*station    // the host's first
	faults   []simFault    // those that may strike
	racy     bool          // a move may come just too late, and be refused
	begun    time.Time
	workers  sync.WaitGroup

	// mu guards all that changes, in the stations, runs and connections too. It is
	// never held while the program is called.
	mu         sync.Mutex
	onset      game.Phase // the faults wait for it, so that some are left for the end
	faultsLeft int
	struck     map[string]int
	logs       map[game.MatchID]record.Log // the longest seen of each match
	story      []string
	calmFrom   time.Time  // when the last fault ends, or the last entry was made
	everTaken  []secretID // the secrets that have been missing from their disk at some time
	cutBack    bool       // entries have been lost everywhere
	mayFork    bool       // a restored backup or an impatient host has let the log go two ways
	stoppedBy  string     // the loss for which the table has ended unfinished, or ""
}

// station is one machine. It outlives the runs of its program.
type station struct {
	*sim
	number  int
	players []game.Player
	disk    simDisk
	run     *simRun
	shown   map[game.MatchID]*promise
	folderLife
	// Faults and people draw from sources of their own, so that a change in one
	// leaves the other as it was.
	fate, whim *rand.Rand

	address                                  byte // the last number of it
	offUntil, cutUntil, slowUntil            time.Time
	fullUntil, failingUntil, stutteringUntil time.Time
	fullAtTheEnd                             time.Duration // how long the disk will be full once the match is over
}

func newSim(t *testing.T, seed uint64, struck map[string]int) *sim {
	t.Helper()
	rng := rand.New(rand.NewPCG(seed, 0))
	s := &sim{
		t: t, seed: seed, rules: simRules(rng), rounds: 1 + rng.IntN(4)/3, stamina: rng.IntN(30),
		latency: 100 * time.Microsecond << rng.IntN(9), hazard: 1 / float64(int(20)<<rng.IntN(5)), begun: time.Now(),
		onset:      []game.Phase{game.Unopened, game.Unopened, game.Battle, game.Over}[rng.IntN(4)],
		faultsLeft: 2 + rng.IntN(10), faults: simFaults, struck: struck, logs: map[game.MatchID]record.Log{},
	}
	if s.onset == game.Over {
		s.hazard, s.rounds = 1.0/20, 1+rng.IntN(2)
	}
	hosted := 1 + rng.IntN(s.rules.Seats-1)
	if rng.IntN(8) == 0 {
		hosted = s.rules.Seats // no LAN at all
	}
	for seat := range s.rules.Seats {
		if seat == 0 || seat >= hosted {
			s.addStation()
		}
		level := []game.Level{"", "", "", ai.Easy, ai.Normal}[rng.IntN(5)]
		last := s.stations[len(s.stations)-1]
		last.players = append(last.players, game.Player{Name: fmt.Sprint("Player ", seat+1), Level: level})
	}
	if n := len(s.stations); n > 2 && rng.IntN(3) == 0 {
		// Two people share a guest's machine. A party that loses one of them before
		// both are seated cannot get that one back, so its opening is spared.
		s.stations = s.stations[:n-1]
		s.stations[n-2].players = []game.Player{{Name: "Twin"}, {Name: "Twin"}}
		s.onset = max(s.onset, game.Placing)
		s.rounds = 1
	}
	return s
}

func (s *sim) addStation() *station {
	n := len(s.stations)
	s.stations = append(s.stations, &station{
		sim: s, number: n, address: byte(n + 1), disk: newSimDisk(), shown: map[game.MatchID]*promise{}, folderLife: newFolderLife(),
		fate: rand.New(rand.NewPCG(s.seed, uint64(10+n))), whim: rand.New(rand.NewPCG(s.seed, uint64(20+n))),
	})
	return s.stations[n]
}

// simRules are mostly small, since faults matter here and not the battle.
func simRules(rng *rand.Rand) game.Rules {
	if presets := game.Presets(); rng.IntN(50) == 0 {
		return presets[rng.IntN(len(presets))].Rules
	}
	rules := gametest.HouseRules(rng, game.MinSize)
	rules.Ships = rules.Ships[:min(len(rules.Ships), 1+rng.IntN(2))]
	return rules
}

func (s *sim) play() {
	for _, st := range s.stations {
		s.workers.Go(st.live)
	}
	s.workers.Wait()
	if !s.t.Failed() {
		s.checkTheEnd()
	}
	if s.t.Failed() {
		s.t.Logf("seed %d, %d stations, %+v\n%s\nto repeat it: go test -run TestSimulatedTable ./game/lan -args -seed %[1]d -matches 1",
			s.seed, len(s.stations), s.rules, strings.Join(s.story, "\n"))
	}
	s.t.Logf("fingerprint %x", s.fingerprint())
	// The bubble now fails the test if any goroutine is left.
}

// fingerprint is the same for two runs in which the same happened at the same times.
func (s *sim) fingerprint() []byte {
	all := slices.Clone(s.story)
	for log := range maps.Values(s.logs) {
		all = append(all, log.Line(log.Len()-1))
	}
	slices.Sort(all)
	sum := sha256.Sum256([]byte(strings.Join(all, "\n")))
	return sum[:8]
}

// saves is how many a match has here: one, or one for each guest.
func (st *station) saves() int {
	if st.number == 0 {
		return 1
	}
	return len(st.players)
}

// logsNeeded is how many files must hold a match's end. One of a party's is enough,
// where the other may have been deleted.
func (st *station) logsNeeded() int {
	if st.disturbed {
		return 1
	}
	return st.saves()
}

func (st *station) trace(format string, args ...any) {
	st.story = append(st.story, fmt.Sprintf("%12v station %d: %s", time.Since(st.begun), st.number+1, fmt.Sprintf(format, args...)))
}

// chance is a random source for this instant and purpose. What is drawn from it
// does not depend on the order in which goroutines get to ask.
func (st *station) chance(purpose int) *rand.Rand {
	return rand.New(rand.NewPCG(st.seed<<32|uint64(purpose)<<4|uint64(st.number), uint64(time.Since(st.begun))))
}

func upTo(rng *rand.Rand, longest time.Duration) time.Duration {
	return 1 + time.Duration(rng.Int64N(int64(longest)))
}

func lasts(until time.Time) bool { return time.Now().Before(until) }
