package ui

import (
	"sync"
	"time"
)

// mailbox brings steps from any goroutine to the main one, in order. Unlike
// fyne.Do alone, it lets the main goroutine fetch them before its next frame.
type mailbox struct {
	wake    func(deliver func()) // fyne.Do
	arrived chan struct{}

	mu     sync.Mutex
	steps  []func()
	closed bool
}

func newMailbox(wake func(func())) *mailbox {
	return &mailbox{wake: wake, arrived: make(chan struct{}, 1)}
}

func (m *mailbox) post(step func()) {
	m.mu.Lock()
	closed := m.closed
	if !closed {
		m.steps = append(m.steps, step)
	}
	m.mu.Unlock()
	if closed {
		return
	}
	select {
	case m.arrived <- struct{}{}:
	default:
	}
	m.wake(func() { m.deliver() })
}

// deliver runs the oldest step, and reports whether there was one.
func (m *mailbox) deliver() bool {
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

// hurryTime is less than a frame, and more than an answer takes from a disk or a
// LAN that is well.
const hurryTime = 12 * time.Millisecond

// hurry runs steps as they arrive, until something is done or a moment has passed.
// A frame drawn in that moment would only hold the next one up.
func (m *mailbox) hurry(done func() bool) {
	for late := time.After(hurryTime); !done(); {
		select {
		case <-late:
			return
		default:
		}
		if m.deliver() {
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
