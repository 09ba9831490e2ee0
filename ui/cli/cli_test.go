package cli

import (
	"crypto/ed25519"
	"errors"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/record"
	"flotilla/ui/internal/text"
)

type result struct {
	status         int
	stdout, stderr string
	window         *WindowFlags
}

func run(args ...string) result {
	var r result
	var stdout, stderr strings.Builder
	r.status = Program{Version: "1.2.3", Stdout: &stdout, Stderr: &stderr, Window: func(w WindowFlags) error {
		r.window = &w
		if w.Lang == "fail" {
			return errors.New("no window")
		}
		return nil
	}}.Run(args)
	r.stdout, r.stderr = stdout.String(), stderr.String()
	return r
}

func TestTheWindowsFlags(t *testing.T) {
	got := run("--data-dir", "here", "--lang=fr", "--motion", "off", "--listen", "127.0.0.1:0")
	assert.Equal(t, result{window: &WindowFlags{DataDir: "here", Lang: "fr", Motion: "off", Listen: "127.0.0.1:0"}}, got)
	assert.Equal(t, "cli.go", run("cli.go", "--motion", "off").window.File)
	assert.Equal(t, "127.0.0.1:4000", run("--join", "127.0.0.1:4000").window.Join)
	assert.True(t, filepath.IsAbs(run().window.DataDir))
	assert.Equal(t, 1, run("--lang", "fail").status)
}

func TestHelpAndVersionOpenNoWindow(t *testing.T) {
	assert.Equal(t, result{stdout: "flotilla 1.2.3\n"}, run("--version"))
	for _, args := range [][]string{{"--help"}, {"-h"}, {"verify", "--help"}} {
		got := run(args...)
		assert.Equal(t, result{stdout: got.stdout}, got)
		assert.Contains(t, got.stdout, "flotilla verify FILE")
	}
}

func TestTheHelpListsEveryPresetAndLevelInEveryLanguage(t *testing.T) {
	t.Cleanup(func() { text.Use("") })
	for _, language := range text.Languages() {
		help := func(args ...string) string {
			var stdout strings.Builder
			require.Zero(t, Program{Locale: language.Code, Stdout: &stdout}.Run(append(args, "--help")))
			assert.NotContains(t, stdout.String(), "<no value>", "a placeholder of %v was given no value", args)
			return stdout.String()
		}
		assert.Contains(t, help(), "|"+text.Languages()[1].Code)
		for _, preset := range game.Presets() {
			assert.Contains(t, help("bot"), preset.Name)
		}
		for _, level := range ai.Levels() {
			for _, command := range []string{"bot", "engine", "arena"} {
				assert.Contains(t, help(command), level, command)
			}
		}
	}
}

func TestAWrongCallNamesTheCauseAndExitsWith2(t *testing.T) {
	for cause, args := range map[string][]string{
		"colour":                {"--colour"},
		"warp":                  {"--motion", "warp"},
		"vrify":                 {"vrify"},
		"a:b:c":                 {"--listen", "a:b:c"},
		"--join: “300”":         {"--join", "127.0.0.300"},
		"is not a port":         {"--join", "127.0.0.1:0"},
		"not both":              {"--join", "127.0.0.1", "cli.go"},
		"one of --host, --join": {"bot"},
		"and --watch ADDR":      {"bot", "--host", "--watch", "auto"},
		"--matches takes 1":     {"bot", "--host", "--matches", "0"},
		"goes with --host":      {"bot", "--join", "127.0.0.1", "--patience", "1s"},
		"--watch: ":             {"bot", "--watch", "10.77.0.256"},
		"sea-battle":            {"bot", "--host", "--rules", "chess"},
		"2, 3, 4":               {"bot", "--host", "--seats", "5"},
		"psychic":               {"bot", "--host", "--level", "psychic"},
		"256":                   {"bot", "--join", "10.77.0.256"},
		"one match file":        {"verify"},
		"no such file":          {"verify", filepath.Join(t.TempDir(), "missing")},
		"gone.flotilla":         {"gone.flotilla"},
		"one match file at":     {"cli.go", "cli_test.go"},
		"cannot read":           {"verify", t.TempDir()},
	} {
		got := run(args...)
		assert.Equal(t, result{status: 2, stderr: got.stderr}, got, cause)
		assert.Contains(t, got.stderr, cause)
	}
}

func TestVerifyGivesEachVerdict(t *testing.T) {
	sample, err := os.ReadFile(samplePath)
	require.NoError(t, err)
	lines := strings.SplitAfter(string(sample), "\n")
	upTo := func(n int) string { return strings.Join(lines[:n], "") }

	log, err := record.Read(strings.NewReader(upTo(7)))
	require.NoError(t, err)
	// The sample's first seat has the all-zero seed.
	log, err = log.Sign(game.Fire{Ocean: 1, Cells: []game.Cell{{}}}, ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize)))
	require.NoError(t, err)

	for want, text := range map[string]string{
		"verified seat 1 won after 3 shots":                         string(sample),
		"unfinished 1 shot so far":                                  upTo(7),
		"unrevealed seat 2 has not shown its fleet":                 upTo(14),
		"false seat 1 at move 2: the move was made out of turn":     log.Text(0),
		"damaged line 6: the entry was changed after it was signed": strings.Replace(string(sample), "E4", "E5", 1),
		"damaged line 1: this is not a Flotilla match":              "PK\x03\x04",
	} {
		path := filepath.Join(t.TempDir(), "match.flotilla")
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
		status := 1
		if strings.HasPrefix(want, "verified") {
			status = 0
		}
		assert.Equal(t, result{status: status, stdout: want + "\n"}, run("verify", path))
	}
}

func TestABotNamesAPortThatIsTaken(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer func() { _ = taken.Close() }()
	got := run("bot", "--host", "--listen", taken.Addr().String(), "--data-dir", t.TempDir())
	assert.Equal(t, 2, got.status)
	assert.Contains(t, got.stderr, taken.Addr().String()+" is taken")
}

const samplePath = "../../game/record/testdata/format1/every-entry.flotilla"

func TestVerifyReadsFormat2(t *testing.T) {
	const samples = "../../game/record/testdata/format2/"
	assert.Equal(t, result{stdout: "verified the hunt of 2026-12-25 took 15 shots\n"}, run("verify", samples+"hunt.flotilla"))
	assert.Equal(t, result{status: 1, stdout: "unrevealed the host put seat 4 out, and its fleet is not shown; seat 1 won after 2 shots\n"},
		run("verify", samples+"going-out.flotilla"))
}

func TestFlagsMayStandBeforeACommand(t *testing.T) {
	t.Cleanup(func() { text.Use("") })
	want := run("verify", samplePath)
	require.Zero(t, want.status)
	assert.Equal(t, want, run("--data-dir", "verify", "verify", samplePath))
	assert.Equal(t, want, run("--data-dir=here", "verify", "--", samplePath))
	assert.Contains(t, run("--lang", "es", "verify", samplePath).stdout, "disparos")
	assert.Contains(t, run("--games", "1", "--json", "arena", "easy").stdout, `"games": 1`)
	assert.Equal(t, "bot", run("--data-dir", "bot").window.DataDir)
}

func TestTheLanguageCountsWhereverItStands(t *testing.T) {
	t.Cleanup(func() { text.Use("") })
	for _, call := range []string{"--help", "bot -h", "--colour", "bot --pace slowly", "arena --help --games 0"} {
		first := run(strings.Fields("--lang fr " + call)...)
		assert.Equal(t, first, run(strings.Fields(call+" --lang fr")...), call)
		assert.NotEqual(t, first, run(strings.Fields(call)...), call)
	}
}

func TestNoWordAfterTwoDashesIsAFlag(t *testing.T) {
	flags := newFlags("flotilla", "")
	rest, err := flags.parse(strings.Fields("a --data-dir here -- -b --help -- --data-dir=there"))
	require.NoError(t, err)
	assert.Equal(t, strings.Fields("a -b --help -- --data-dir=there"), rest)
	assert.Equal(t, "here", flags.dataDir)
}

func TestAWrongFlagIsNamedWithAnExampleOfARightOne(t *testing.T) {
	for args, want := range map[string]string{
		"bot --host --pace 5":        "--pace takes a time with its unit, not “5”. Write --pace 5s",
		"bot --host --pace slowly":   "Write --pace 500ms",
		"bot --host --pace -1s":      "--pace cannot be negative. An example is --pace 500ms",
		"bot --host --seats=three":   "--seats takes a whole number, not “three”. An example is --seats 3",
		"bot --host=please":          "--host takes no “please”. Write --host",
		"bot --join":                 "--join needs a value, as in --join 192.168.1.20",
		"bot --host --listen a:b:c":  "An example is --listen :47474",
		"bot --hots":                 "--hots is not a flag of flotilla bot. An example is “flotilla bot --host --pace 500ms”; flotilla bot --help",
		"arena easy --timeout 0.5":   "Write --timeout 0.5s",
		"arena easy --games 0":       "as in --games 200",
		"engine --seed x":            "An example is --seed 7",
		"--motion off verify x":      "--motion is not a flag of flotilla verify",
		"---data-dir here":           "---data-dir is not a flag of flotilla.",
		"--lang es bot --pace cinco": "Escribe --pace 500ms",
	} {
		got := run(strings.Fields(args)...)
		assert.Equal(t, result{status: 2, stderr: got.stderr}, got, args)
		assert.Contains(t, got.stderr, want)
	}
	text.Use("")
}

type fullDevice struct{}

func (fullDevice) Write([]byte) (int, error) {
	return 0, &fs.PathError{Op: "write", Path: "/dev/stdout", Err: errors.New("no space left on device")}
}

func TestEveryCommandReportsAFailedWrite(t *testing.T) {
	var stderr strings.Builder
	p := Program{Stdout: fullDevice{}, Stderr: &stderr, Licenses: func() string { return "terms" }}
	for _, args := range []string{
		"--version", "--licenses", "--help", "bot --help", "verify " + samplePath, "arena --games 1 easy", "arena --games 1 --json easy",
	} {
		stderr.Reset()
		assert.Equal(t, 1, p.Run(strings.Fields(args)), args)
		assert.Contains(t, stderr.String(), "flotilla: cannot write the output: no space left on device", args)
	}
	stderr.Reset()
	assert.Equal(t, 1, p.engineOn(strings.NewReader("quit\n"), nil))
	assert.Contains(t, stderr.String(), "write its output: no space left on device")
}
