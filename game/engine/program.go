package engine

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"time"

	"flotilla/game"
)

// The ways in which a program fails to reply.
var (
	ErrSilent = errors.New("no reply in time")
	ErrExited = errors.New("the program has exited")
)

// ReplyError is a reply that the protocol does not allow.
type ReplyError struct{ Asked, Reply string }

func (e ReplyError) Error() string { return fmt.Sprintf("%q was answered with %q", e.Asked, e.Reply) }

// Program is another process that speaks the protocol. After an error it is of no
// more use, and must be closed.
type Program struct {
	process  *exec.Cmd
	kill     context.CancelFunc
	in       io.WriteCloser
	out      *bufio.Reader
	patience time.Duration
}

// Start runs a command, which has that long for each reply. It is killed when the
// context ends.
func Start(ctx context.Context, command []string, patience time.Duration) (*Program, error) {
	ctx, kill := context.WithCancel(ctx)
	process := exec.CommandContext(ctx, command[0], command[1:]...)
	killWithChildren(process)
	in, inErr := process.StdinPipe()
	out, outErr := process.StdoutPipe()
	err := errors.Join(inErr, outErr)
	if err == nil {
		err = process.Start()
	}
	if err != nil {
		kill()
		return nil, err
	}
	return &Program{process: process, kill: kill, in: in, out: bufio.NewReaderSize(out, maxLine), patience: patience}, nil
}

// Close ends the program's input, and kills it unless it soon exits.
func (p *Program) Close() {
	const grace = 200 * time.Millisecond
	_ = p.in.Close()
	defer time.AfterFunc(grace, p.kill).Stop()
	_ = p.process.Wait() // how it ends is of no interest
	p.kill()
}

// ask sends a line, and gives the words of the reply after its keyword to read,
// which reports whether they make sense.
func (p *Program) ask(line, keyword string, read func(words []string) bool) error {
	replies := make(chan string, 1)
	go func() { // Close ends it, by closing the pipes
		defer close(replies)
		_, _ = fmt.Fprintln(p.in, line) // a program that has gone shows in the read
		if reply, _, err := p.out.ReadLine(); err == nil {
			replies <- string(reply)
		}
	}()
	select {
	case <-time.After(p.patience):
		return ErrSilent
	case reply, alive := <-replies:
		if !alive {
			return ErrExited
		}
		if words := strings.Fields(reply); len(words) == 0 || words[0] != keyword || !read(words[1:]) {
			return ReplyError{line, reply}
		}
		return nil
	}
}

func (p *Program) expectOK(line string) error {
	return p.ask(line, "ok", func(words []string) bool { return len(words) == 0 })
}

// New starts a game.
func (p *Program) New(rules game.Rules) error { return p.expectOK(newLine(rules)) }

// Learn shows a fleet that the opponent had, under the rules of the last game. A
// program that answers with a [ReplyError] does not know the command, and may play on.
func (p *Program) Learn(fleet game.Fleet) error { return p.expectOK("learn " + fleet.String()) }

// Place asks for a fleet. It does not judge it.
func (p *Program) Place() (fleet game.Fleet, err error) {
	err = p.ask("place", "fleet", func(words []string) bool {
		return fleet.UnmarshalText([]byte(strings.Join(words, " "))) == nil
	})
	return fleet, err
}

// Shoot asks for that many cells. It does not judge them.
func (p *Program) Shoot(n int) ([]game.Cell, error) {
	cells := make([]game.Cell, n)
	return cells, p.ask(fmt.Sprint("shoot ", n), "fire", func(words []string) bool {
		sound := len(words) == n
		for i := 0; sound && i < n; i++ {
			sound = cells[i].UnmarshalText([]byte(words[i])) == nil
		}
		return sound
	})
}

// Result gives the answer for one cell, with the sinkings of its shot.
func (p *Program) Result(cell game.Cell, reply game.Reply, sunk []game.Sinking) error {
	return p.expectOK(resultLine(cell, reply, sunk))
}
