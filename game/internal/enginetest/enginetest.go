// Package enginetest lets a test binary stand in for an outside engine.
package enginetest

import (
	"bufio"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"flotilla/game/ai"
	"flotilla/game/engine"
	"flotilla/game/internal/gametest"
)

const flag = "-play-engine"

// Command runs an engine that plays as Hard, but answers every line that starts
// with a word in another way: with "hang", "exit", or the reply given.
func Command(word, fault string) []string { return []string{os.Args[0], flag, word, fault} }

// Main is the TestMain of a package that uses [Command].
func Main(m *testing.M) {
	if len(os.Args) < 4 || os.Args[1] != flag {
		m.Run()
		return
	}
	word, fault := os.Args[2], os.Args[3]
	e, _ := engine.New(ai.Hard, gametest.Rand(1))
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		reply, _, err := e.Reply(lines.Text())
		switch {
		case err != nil:
			reply = "error " + err.Error()
		case strings.Fields(lines.Text())[0] != word:
		case fault == "hang":
			time.Sleep(time.Minute)
		case fault == "exit":
			return
		default:
			reply = fault
		}
		fmt.Println(reply)
	}
}
