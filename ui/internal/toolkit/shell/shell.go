package shell

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"flotilla/ui/internal/sound"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/toolkit/paint"
)

// Driver is what Fyne's test driver cannot imitate, so tests bring their own.
type Driver struct {
	input.Desk
	Do      func(func()) // runs on the main goroutine, later
	Animate func(*fyne.Animation)
	Theme   *paint.Theme
	Notify  func(message string) // outside the window
}

// Config is what the program around the shell decides.
type Config struct {
	Menu   func() []Group // the commands that work on every screen
	Footer Footer
	// Warning stands above every screen for as long as it says anything.
	Warning text.Message
	Larger  func() bool               // whether small text is set larger
	Play    func(cued []sound.Effect) // since the last redraw
	Resized func(fyne.Size)

	// Follow runs before each redraw, and may show another screen.
	Follow func()
	// BeforeLeaving and Leave are for what is open besides the screens.
	BeforeLeaving func() *Question
	Leave         func()
}

// Shell shows one screen at a time in a window.
type Shell struct {
	driver Driver
	config Config
	frame  fyne.Window
	canvas fyne.Canvas
	root   *paint.Widget
	kit    *control.Kit
	clock  *motion.Clock
	mail   *mailbox
	alive  context.Context // until the shell is closed
	stop   context.CancelFunc

	background fyne.Widget

	rooms  []*room
	stack  []*room // the screen, and those that are visited over it
	dialog *dialog
	menu   *menu
	banner *banner
	cues   []sound.Effect

	size      fyne.Size // as last drawn
	composing bool      // an input method keeps the keys from the screen
	acting    bool      // a redraw is coming
}

// New returns the shell of a window, with no screen yet.
func New(frame fyne.Window, driver Driver) *Shell {
	sh := &Shell{driver: driver, frame: frame, canvas: frame.Canvas()}
	sh.alive, sh.stop = context.WithCancel(context.Background())
	sh.kit = &control.Kit{Door: input.NewDoor(driver.Desk, sh.canvas, sh), Canvas: sh.canvas, Act: sh.Act}
	sh.kit.Later = func() { sh.Post(func() {}) }
	sh.background = sh.kit.Background()
	sh.clock = &motion.Clock{Start: driver.Animate, Act: sh.Act}
	sh.mail = newMailbox(func(deliver func()) { driver.Do(func() { sh.Act(deliver) }) })
	sh.root = paint.NewRoot(sh.canvas, LeastSize, zoomFor, sh.draw)
	sh.dialog, sh.menu, sh.banner = newDialog(sh), newMenu(sh), newBanner(sh.kit)
	return sh
}

// Start fills the window with the screen that a function shows.
func (sh *Shell) Start(config Config, first func()) {
	sh.config = config
	sh.Act(first)
	sh.frame.SetPadded(false)
	sh.frame.SetContent(sh.root)
}

// Close leaves the screens and drops every step from now on. It reports whether
// the shell was open.
func (sh *Shell) Close() (wasOpen bool) {
	if !sh.mail.close() {
		return false
	}
	sh.leaveFrom(0)
	sh.stop()
	return true
}

// Act runs a step, and then redraws. However steps nest, there is one redraw.
func (sh *Shell) Act(step func()) {
	if sh.mail.isClosed() {
		return
	}
	if sh.acting {
		step()
		return
	}
	sh.acting = true
	step()
	if sh.mail.isClosed() {
		return
	}
	sh.redraw()
	sh.acting = false
}

func (sh *Shell) redraw() {
	sh.config.Follow()
	for _, r := range slices.Clone(sh.stack) {
		if follower, ok := r.screen.(Follower); ok {
			follower.Follow()
		}
	}
	sh.dialog.follow()
	sh.menu.follow()
	if len(sh.cues) > 0 {
		sh.config.Play(sh.cues)
		sh.cues = nil
	}
	sh.root.Refresh()
	sh.dropLostFocus()
}

// dropLostFocus is needed since Fyne would go on sending keys to a widget that has
// left the screen.
func (sh *Shell) dropLostFocus() {
	focused, ok := sh.canvas.Focused().(fyne.CanvasObject)
	if !ok || sh.canvas.Overlays().Top() != nil {
		return
	}
	if _, there := sh.root.Find(focused); there {
		return
	}
	sh.canvas.Unfocus()
	if _, typing := focused.(*control.Entry); typing {
		sh.kit.Door.DropLine()
	}
}

// SetFocused tells the shell that the window has gained or lost the focus.
func (sh *Shell) SetFocused(focused bool) { sh.Act(func() { sh.kit.Door.SetFocused(focused) }) }

// Post brings a step from any goroutine to the main one.
func (sh *Shell) Post(step func()) { sh.mail.post(step) }

// Await implements [Host].
func (sh *Shell) Await(done func() bool) { sh.mail.await(done) }

// Kit implements [Host].
func (sh *Shell) Kit() *control.Kit { return sh.kit }

// Clock implements [Host].
func (sh *Shell) Clock() *motion.Clock { return sh.clock }

// Warn implements [Host].
func (sh *Shell) Warn(message text.Message) { sh.banner.message = message }

// Notify implements [Host].
func (sh *Shell) Notify(message string) {
	if sh.kit.Door.Behind() {
		sh.driver.Notify(message)
	}
}

// Cue implements [Host].
func (sh *Shell) Cue(effect sound.Effect) { sh.cues = append(sh.cues, effect) }
