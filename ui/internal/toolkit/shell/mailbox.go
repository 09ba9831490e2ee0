package shell

import (
	"sync"
	"time"
)

// mailbox brings steps from any goroutine to the main one, in order. Unlike
// fyne.Do alone, it lets the main goroutine fetch them before its next frame, and
// a crowd of steps costs one redraw.
type mailbox struct {
	wake    func(deliver func()) // fyne.Do
	arrived chan struct{}

	mu     sync.Mutex
	steps  []func()
	woken  bool // a delivery is on its way
	closed bool
}

func newMailbox(wake func(func())) *mailbox {
	return &mailbox{wake: wake, arrived: make(chan struct{}, 1)}
}

func (m *mailbox) post(step func()) {
	m.mu.Lock()
	if m.closed {
		m.mu.Unlock()
		return
	}
	m.steps = append(m.steps, step)
	asleep := !m.woken
	m.woken = true
	m.mu.Unlock()

	select {
	case m.arrived <- struct{}{}:
	default:
	}
	if asleep {
		m.wake(m.deliver)
	}
}

// deliver runs the steps that are there. Later ones get a delivery of their own,
// so that a flood cannot keep the window from drawing.
func (m *mailbox) deliver() {
	m.mu.Lock()
	waiting := len(m.steps)
	m.woken = false
	m.mu.Unlock()
	for range waiting {
		m.runOldest()
	}
}

// runOldest runs the oldest step, and reports whether there was one.
func (m *mailbox) runOldest() bool {
	m.mu.Lock()
	if len(m.steps) == 0 {
		m.mu.Unlock()
		return false
	}
	step := m.steps[0]
	m.steps = m.steps[1:]
	m.mu.Unlock()
	step()
	return true
}

// awaitTime is less than a frame, and more than an answer takes from a disk or a
// LAN that is well.
const awaitTime = 12 * time.Millisecond

// await runs steps as they arrive, until something is done or a moment has passed.
// A frame drawn in that moment would only hold the next one up.
func (m *mailbox) await(done func() bool) {
	late := time.After(awaitTime)
	for !done() {
		select {
		case <-late:
			return
		default:
		}
		if m.runOldest() {
			continue
		}
		select {
		case <-m.arrived:
		case <-late:
			return
		}
	}
}

// close drops every step from now on, and reports whether the mailbox was open.
// Once its loop has ended, Fyne would run them on the caller's goroutine.
func (m *mailbox) close() (wasOpen bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	wasOpen, m.closed, m.steps = !m.closed, true, nil
	return wasOpen
}

func (m *mailbox) isClosed() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.closed
}
