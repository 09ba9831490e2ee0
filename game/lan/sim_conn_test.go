package lan

import (
	"io"
	"net"
	"os"
	"slices"
	"sync"
	"time"
)

// simConn is one end of a TCP connection. What is written in one instant travels
// as one packet, and packets arrive in order or not at all.
type simConn struct {
	net.Conn // nil: nothing asks for an address
	run      *simRun
	other    *simConn
	changed  *sync.Cond

	flight   []*simPacket
	repeats  bool // the next packet arrives twice
	inbox    []byte
	ended    error // what Read gives once the inbox is empty
	closed   bool
	silent   bool // its machine has lost power
	deadline time.Time
}

type simPacket struct {
	sent time.Time
	data []byte
	last bool
}

func connect(a, b *simRun) (*simConn, *simConn) {
	near := &simConn{run: a, changed: sync.NewCond(&a.mu)}
	far := &simConn{run: b, changed: sync.NewCond(&a.mu), other: near}
	near.other = far
	a.conns = append(a.conns, near)
	b.conns = append(b.conns, far)
	return near, far
}

func (r *simRun) eachConn(do func(*simConn)) {
	r.conns = slices.DeleteFunc(r.conns, func(c *simConn) bool { return c.closed })
	for _, c := range r.conns {
		do(c)
	}
}

func (c *simConn) Read(p []byte) (int, error) {
	c.run.mu.Lock()
	defer c.run.mu.Unlock()
	for len(c.inbox) == 0 || c.closed {
		switch {
		case c.closed:
			return 0, net.ErrClosed
		case c.ended != nil:
			return 0, c.ended
		case c.deadline.IsZero():
			c.changed.Wait()
		case time.Now().After(c.deadline):
			return 0, os.ErrDeadlineExceeded
		default:
			alarm := time.AfterFunc(time.Until(c.deadline)+1, c.changed.Broadcast)
			c.changed.Wait()
			alarm.Stop()
		}
	}
	n := copy(p, c.inbox)
	c.inbox = c.inbox[n:]
	return n, nil
}

func (c *simConn) Write(p []byte) (int, error) {
	c.run.mu.Lock()
	defer c.run.mu.Unlock()
	if now := time.Now(); !c.run.lastSent.Equal(now) {
		c.run.lastSent = now
		c.run.step()
	}
	if c.closed {
		return 0, net.ErrClosed
	}
	packet := c.packet()
	packet.data = append(packet.data, p...)
	return len(p), nil
}

func (c *simConn) packet() *simPacket {
	if n := len(c.flight); n == 0 || !c.flight[n-1].sent.Equal(time.Now()) {
		c.flight = append(c.flight, &simPacket{sent: time.Now()})
		if n == 0 {
			c.carry(0)
		}
	}
	return c.flight[len(c.flight)-1]
}

func (c *simConn) carry(after time.Duration) {
	time.AfterFunc(after+c.run.delay(c.other.run.station), c.deliver)
}

func (c *simConn) deliver() {
	c.run.mu.Lock()
	defer c.run.mu.Unlock()
	switch to := c.other; {
	case len(c.flight) == 0 || to.silent:
		return
	case !c.run.reaches(to.run.station):
		c.carry(300 * time.Millisecond)
		return
	case to.closed:
		c.reset()
		return
	}
	packet := c.flight[0]
	c.other.inbox = append(c.other.inbox, packet.data...)
	if c.repeats {
		c.other.inbox = append(c.other.inbox, packet.data...)
		c.repeats = false
	}
	if packet.last {
		c.other.ended = io.EOF
	}
	c.other.changed.Broadcast()
	c.flight = c.flight[1:]
	if len(c.flight) > 0 {
		c.carry(0)
	}
}

func (c *simConn) Close() error {
	c.run.mu.Lock()
	defer c.run.mu.Unlock()
	c.hangUp()
	return nil
}

// hangUp closes this end. What it has sent still arrives.
func (c *simConn) hangUp() {
	if !c.closed {
		c.closed, c.packet().last = true, true
		c.changed.Broadcast()
	}
}

// reset breaks this end. The other finds out when it next sends.
func (c *simConn) reset() {
	c.closed, c.flight = true, nil
	c.changed.Broadcast()
}

// vanish breaks this end, and the other hears nothing ever again.
func (c *simConn) vanish() {
	c.reset()
	c.silent = true
}

func (c *simConn) SetReadDeadline(deadline time.Time) error {
	c.run.mu.Lock()
	defer c.run.mu.Unlock()
	c.deadline = deadline
	return nil
}

func (c *simConn) SetDeadline(deadline time.Time) error { return c.SetReadDeadline(deadline) }

// SetWriteDeadline has nothing to do, since a write never waits.
func (c *simConn) SetWriteDeadline(time.Time) error { return nil }
