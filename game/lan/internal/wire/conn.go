package wire

import (
	"bufio"
	"bytes"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"io"
	"net"
	"os"
	"sync"
	"time"

	"flotilla/game"
	"flotilla/game/table"
)

// MaxFrameBytes bounds a frame with its newline.
const MaxFrameBytes = 8 << 10

const (
	heartbeat = time.Second
	// silence is when a link counts as lost. A pulled cable closes nothing.
	silence = 4 * time.Second
	// partingTime bounds the wait for last words to get through.
	partingTime = 300 * time.Millisecond
)

// Conn is a secured connection.
type Conn struct {
	Peer game.Key // proved by the handshake

	raw     net.Conn
	tls     *tls.Conn
	in      *bufio.Reader
	writing chan struct{} // is full during a write, so that a ping does not put off its deadline
}

// Close drops the connection without a word.
func (c *Conn) Close() { _ = c.raw.Close() }

// Read returns the next message. A Refuse or a Bye comes as an error.
func (c *Conn) Read() (Message, error) {
	var m Message
	frame, err := c.in.ReadSlice('\n')
	switch {
	case errors.Is(err, bufio.ErrBufferFull):
		return m, ErrOversized
	case err != nil:
		return m, errors.Join(ErrLost, err)
	case json.Unmarshal(frame, &m) != nil || m.Type == "":
		return m, ErrGarbage
	case m.Type == Refuse && m.Abandoned:
		return m, ErrAbandoned
	case m.Type == Refuse:
		return m, table.Refusal(game.CleanName(m.Reason))
	case m.Type == Bye && m.Final:
		return m, ErrGone
	case m.Type == Bye:
		return m, ErrLeft
	}
	return m, nil
}

// Greeting is Read for the first message, which must be of that type.
func (c *Conn) Greeting(kind string) (Message, error) {
	m, err := c.Read()
	switch {
	case errors.Is(err, os.ErrDeadlineExceeded):
		return m, ErrMute
	case err == nil && m.Type != kind:
		return m, ErrGarbage
	}
	return m, err
}

// Write sends messages in one piece.
func (c *Conn) Write(messages ...Message) error {
	var frames bytes.Buffer
	encoder := json.NewEncoder(&frames)
	encoder.SetEscapeHTML(false)
	for _, m := range messages {
		if err := encoder.Encode(m); err != nil {
			return err
		}
	}
	c.writing <- struct{}{}
	defer func() { <-c.writing }()
	if err := c.raw.SetWriteDeadline(time.Now().Add(silence)); err != nil {
		return err
	}
	_, err := c.tls.Write(frames.Bytes())
	return err
}

// Part ends the connection, and tells the other side why if the cause is a
// Refusal or this side's own leaving.
func (c *Conn) Part(cause error) {
	defer c.Close()
	last := Message{Type: Bye, Final: errors.Is(cause, ErrForGood)}
	if refusal, ok := errors.AsType[table.Refusal](cause); ok {
		last = Message{Type: Refuse, Reason: string(refusal), Version: Version, Abandoned: errors.Is(cause, ErrAbandoned)}
	} else if !errors.Is(cause, context.Canceled) {
		return
	}
	defer time.AfterFunc(partingTime, c.Close).Stop()
	if c.Write(last) == nil && c.tls.CloseWrite() == nil {
		// Closing with data unread would reset the connection, and the other
		// side could lose the words.
		_, _ = io.Copy(io.Discard, c.raw)
	}
}

// Talk is what one side does on a connection.
type Talk struct {
	// Next returns whatever the other side has yet to be told. There is no queue
	// to fill: a slow reader only gets more at a time.
	Next func() []Message
	Wake <-chan struct{} // Next may have something
	Hear func(Message) error
}

// Run talks until the link fails, Hear does, or the context ends. It then parts,
// and returns the cause.
func (c *Conn) Run(ctx context.Context, talk Talk) error {
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)
	readDone := make(chan struct{})
	go func() {
		defer close(readDone)
		end(c.readLoop(ctx, talk.Hear))
	}()
	// A write that is stuck must not hold up the parting.
	defer context.AfterFunc(ctx, func() { time.AfterFunc(partingTime, c.Close) })()

	var pinging sync.WaitGroup
	pinging.Go(func() { c.pingLoop(ctx) })
	end(c.writeLoop(ctx, talk))
	pinging.Wait()
	c.Part(context.Cause(ctx))
	<-readDone
	return context.Cause(ctx)
}

func (c *Conn) readLoop(ctx context.Context, receive func(Message) error) error {
	for ctx.Err() == nil {
		if err := c.raw.SetReadDeadline(time.Now().Add(silence)); err != nil {
			return ErrLost
		}
		m, err := c.Read()
		if err == nil {
			err = receive(m)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// pingLoop waits for nothing but the connection, so a side whose disk has stalled is not
// taken for lost. If a ping fails, the reader finds out why.
func (c *Conn) pingLoop(ctx context.Context) {
	for ticks := time.Tick(heartbeat); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
		if err := c.Write(Message{Type: Ping}); errors.Is(err, os.ErrDeadlineExceeded) {
			c.Close()
		}
	}
}

func (c *Conn) writeLoop(ctx context.Context, talk Talk) error {
	for {
		ended := ctx.Err() // what was due by then is still sent
		if messages := talk.Next(); len(messages) > 0 && c.Write(messages...) != nil {
			// The other side may have parted, and its words are the better cause.
			select {
			case <-ctx.Done():
			case <-time.After(partingTime):
			}
			return ErrLost
		}
		if ended != nil {
			return ended
		}
		select {
		case <-talk.Wake:
		case <-ctx.Done():
		}
	}
}
