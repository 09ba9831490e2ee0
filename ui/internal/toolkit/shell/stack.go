package shell

import (
	"context"
	"fmt"
	"slices"

	"flotilla/ui/internal/toolkit/control"
)

// room is a screen's place in the shell, and its [Host].
type room struct {
	*Shell
	accepts func(Route) bool
	build   func()
	open    func(Route)
	screen  Screen // nil until it is first needed

	// While it is open:
	route Route
	tasks context.Context
	end   context.CancelFunc
}

// Add makes routes of one type lead to a screen.
func Add[R Route](sh *Shell, build func(Host) Routed[R]) {
	r := &room{Shell: sh}
	r.accepts = func(to Route) bool {
		_, is := to.(R)
		return is
	}
	r.build = func() {
		screen := build(r)
		r.screen = screen
		r.open = func(to Route) { screen.Open(to.(R)) }
	}
	sh.rooms = append(sh.rooms, r)
}

func (r *room) built() Screen {
	if r.screen == nil {
		r.build()
	}
	return r.screen
}

// Back implements [Host].
func (r *room) Back() {
	if i := slices.Index(r.stack, r); i > 0 {
		r.keep(i)
	}
}

// InFront implements [Host].
func (r *room) InFront() bool { return r.front() == r && !r.covered() }

// Task implements [Host].
func (r *room) Task(work func(ctx context.Context, post func(step func()))) (stop func()) {
	return r.startTask(r.tasks, work)
}

// Task is [Host.Task] for work that lasts as long as the window.
func (sh *Shell) Task(work func(ctx context.Context, post func(step func()))) (stop func()) {
	return sh.startTask(sh.alive, work)
}

func (sh *Shell) startTask(within context.Context, work func(context.Context, func(func()))) (stop func()) {
	ctx, stop := context.WithCancel(within)
	go work(ctx, func(step func()) {
		sh.Post(func() {
			if ctx.Err() == nil {
				step()
			}
		})
	})
	return stop
}

func (sh *Shell) front() *room { return sh.stack[len(sh.stack)-1] }

// Front returns the screen that is seen, and the route that led to it.
func (sh *Shell) Front() (Screen, Route) { return sh.front().screen, sh.front().route }

// Visiting reports whether the screen in front lies over another.
func (sh *Shell) Visiting() bool { return len(sh.stack) > 1 }

// Show makes a screen the only one, and asks nothing.
func (sh *Shell) Show(to Route) {
	sh.keep(0)
	sh.Visit(to)
}

// Go implements [Host].
func (sh *Shell) Go(to Route) {
	sh.Confirm(func() {
		sh.keep(0)
		sh.config.Leave()
		sh.Visit(to)
	})
}

// Confirm does something that leaves all that is open, once the player has agreed
// to what that costs.
func (sh *Shell) Confirm(leave func()) {
	// Each question leads to the one before it, so the screen in front asks first.
	leave = sh.after(sh.config.BeforeLeaving(), leave)
	for _, r := range sh.stack {
		if guard, ok := r.screen.(Guard); ok {
			leave = sh.after(guard.BeforeLeaving(), leave)
		}
	}
	leave()
}

// after puts a question, unless it is nil, before a step.
func (sh *Shell) after(question *Question, step func()) func() {
	if question == nil {
		return step
	}
	question.OnYes = step
	if first := question.OnOther; first != nil { // another way of leaving
		question.OnOther = func() {
			first()
			step()
		}
	}
	return func() { sh.Ask(*question) }
}

// Visit implements [Host].
func (sh *Shell) Visit(to Route) {
	r := sh.roomFor(to)
	if open := slices.Index(sh.stack, r); open >= 0 {
		sh.keep(open)
	} else {
		sh.keep(len(sh.stack))
	}
	r.enter(to)
}

// Replace implements [Host].
func (r *room) Replace(to Route) {
	i := slices.Index(r.stack, r)
	over := slices.Clone(r.stack[i+1:])
	r.stack = r.stack[:i+1]
	r.leaveFrom(i)
	r.roomFor(to).enter(to)
	r.stack = append(r.stack, over...)
}

func (sh *Shell) roomFor(to Route) *room {
	i := slices.IndexFunc(sh.rooms, func(r *room) bool { return r.accepts(to) })
	if i < 0 {
		panic(fmt.Errorf("no screen has been added for %T", to))
	}
	return sh.rooms[i]
}

func (r *room) enter(to Route) {
	r.built()
	r.route = to
	r.tasks, r.end = context.WithCancel(r.alive)
	r.stack = append(r.stack, r)
	r.open(to) // last, since it may go on to another
}

// keep leaves all but the first n screens.
func (sh *Shell) keep(n int) {
	sh.interrupt()
	sh.composing = false
	// A text box keeps the keys if the next screen has it too.
	if _, typing := sh.canvas.Focused().(*control.Entry); !typing {
		sh.canvas.Unfocus()
	}
	sh.leaveFrom(n)
}

func (sh *Shell) leaveFrom(n int) {
	left := slices.Clone(sh.stack[n:])
	sh.stack = sh.stack[:n]
	for _, r := range slices.Backward(left) {
		r.end()
		if leaver, ok := r.screen.(Leaver); ok {
			leaver.Leave()
		}
	}
}

// interrupt ends whatever the player was in the middle of.
func (sh *Shell) interrupt() {
	sh.kit.Door.Cancel()
	sh.dialog.close()
	sh.menu.close()
	if overlays := sh.canvas.Overlays(); overlays.Top() != nil { // a text box's own menu
		overlays.Remove(overlays.List()[0])
	}
}
