package lan

import (
	"bufio"
	"crypto/ed25519"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"math/big"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/internal/gametest"
	"flotilla/game/match"
	"flotilla/game/record"
	"flotilla/game/store"
	"flotilla/game/table"
)

// These tests hold the examples of docs/protocol.md to what the program does.

// section returns the page from a heading to the next.
func section(t *testing.T, heading string) string {
	t.Helper()
	page, err := os.ReadFile("../../docs/protocol.md")
	require.NoError(t, err)
	_, text, found := strings.Cut(strings.ReplaceAll(string(page), "\r\n", "\n"), "# "+heading+"\n")
	require.True(t, found, heading)
	text, _, _ = strings.Cut(text, "\n#")
	return text
}

// example returns the lines of a section's first block.
func example(t *testing.T, heading string) []string {
	t.Helper()
	return strings.Split(strings.TrimSpace(strings.Split(section(t, heading), "```")[1]), "\n")
}

// exampleHost opens a lobby with the example's key. Its start begins the example's match.
func exampleHost(t *testing.T) (address string, start func()) {
	t.Helper()
	rules := game.Classic()
	rules.Size, rules.Ships = 6, []game.Ship{{Kind: game.PatrolBoat, Length: 1}}
	secret := store.Secret{Player: person, Key: gametest.Key(0), Salt: game.Salt{0: 0xaa, 31: 0xaa}, Fleet: gametest.Fleet(t, "B3h"), Ready: true}
	setup := game.Setup{ID: game.MatchID{0: 0xf1, 15: 0x0a}, Date: time.Date(2026, 12, 25, 18, 0, 0, 0, time.UTC), Rules: rules, First: 1}
	log := gametest.Sign(t, []game.Event{setup, game.Join{Player: person}})

	m := newMachine(t)
	gathering, err := table.New(keyOf(secret.Key), rules, table.Add{Player: person})
	require.NoError(t, err)
	h, err := openHost(m.config(), table.Host, secret.Key, gathering, "", nil)
	require.NoError(t, err)
	m.table = h
	return m.address(), func() {
		h.change(func() {
			next, err := h.table.Apply(h.table.Host, table.Start{})
			assert.NoError(t, err)
			assert.NoError(t, h.begin(next, func(c match.Config) (*match.Match, match.Update, error) {
				return match.Resume(c, c.Store.Create(log, []store.Secret{secret}, store.Link{Role: store.Host}))
			}))
		})
	}
}

// dialPlainly connects as the page says, with none of the program's own code.
func dialPlainly(t *testing.T, address string, key ed25519.PrivateKey) *tls.Conn {
	t.Helper()
	template := &x509.Certificate{SerialNumber: big.NewInt(1)}
	der, err := x509.CreateCertificate(nil, template, template, key.Public(), key)
	require.NoError(t, err)
	conn := tls.Client(dialTCP(t, address), &tls.Config{
		Certificates: []tls.Certificate{{Certificate: [][]byte{der}, PrivateKey: key}}, NextProtos: []string{"flotilla"}, InsecureSkipVerify: true,
	})
	require.NoError(t, conn.SetDeadline(time.Now().Add(time.Minute)))
	return conn
}

func TestARealHostAnswersThePagesGuestByteForByte(t *testing.T) {
	t.Parallel()
	address, start := exampleHost(t)
	conn := dialPlainly(t, address, gametest.Key(1))
	frames := bufio.NewScanner(conn)
	const ping = `{"type":"ping"}`
	for _, line := range example(t, "A whole match") {
		speaker, frame, _ := strings.Cut(line, " ")
		if speaker == "G" {
			_, err := fmt.Fprintln(conn, frame)
			require.NoError(t, err)
			continue
		}
		if strings.Contains(frame, `"stage":"playing"`) {
			start()
		}
		for frames.Scan() && frames.Text() == ping {
			_, err := fmt.Fprintln(conn, ping)
			require.NoError(t, err)
		}
		require.Equal(t, frame, frames.Text())
	}
	for frames.Scan() {
		assert.Equal(t, ping, frames.Text(), "the page leaves nothing else out")
	}
}

func TestThePagesCommitmentHasItsHashAndIsOpenedInItsMatch(t *testing.T) {
	t.Parallel()
	lines := example(t, "Commitments")
	require.Len(t, lines, 2)
	assert.Equal(t, lines[1], fmt.Sprintf("%x", sha256.Sum256([]byte(lines[0]))))

	var log record.Log
	for _, frame := range example(t, "A whole match") {
		if _, quoted, isEntry := strings.Cut(frame, `"line":"`); isEntry && strings.HasPrefix(frame, "H") {
			var err error
			log, err = log.Add(strings.ReplaceAll(strings.TrimSuffix(quoted, `"}`), `\"`, `"`))
			require.NoError(t, err)
		}
	}
	verdict, _ := log.State().Verdict()
	require.Equal(t, game.Verified, verdict)
	assert.Equal(t, lines[1], fmt.Sprintf("%x", log.State().Sides[1].Commitment))
}

func TestThePagesAnswersAreThoseThatTheRulesGive(t *testing.T) {
	t.Parallel()
	rows := regexp.MustCompile("(?m)^\\| `([a-z]+)` \\| `([a-z]+)` \\| ([A-Z0-9 ]+) \\| `(.*)` \\|$").FindAllStringSubmatch(section(t, "Answers"), -1)
	require.Len(t, rows, strings.Count(section(t, "Answers"), "\n|")-2, "every row below the heading")
	for _, row := range rows {
		rules := game.Classic()
		rules.Naming, rules.Firing = game.Naming(row[1]), game.Firing(row[2])
		rules.Ships = []game.Ship{{Kind: game.PatrolBoat, Length: 1}, {Kind: game.PatrolBoat, Length: 2}}
		table := gametest.New(t, rules, "A1h J1h", "A1h J1h")
		table.Shoot(table.Aim(gametest.Blue, row[3]))
		log := gametest.Sign(t, table.Events)
		assert.True(t, strings.HasPrefix(log.Line(log.Len()-1), "answer "+row[4]+" "), log.Line(log.Len()-1))
	}
}
