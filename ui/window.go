package ui

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/game/history"
	"flotilla/game/store"
	"flotilla/ui/internal/control"
	"flotilla/ui/internal/motion"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/settings"
	"flotilla/ui/internal/sound"
	"flotilla/ui/internal/text"
)

var (
	// firstSize leaves room for a title bar and a task bar at 1366 × 768.
	firstSize    = fyne.NewSize(1100, 680)
	smallestSize = fyne.NewSize(800, 560)
)

// zoomFor scales everything with the window, but stops short of tiny text: in
// the smallest window the screens have about 930 × 650 design units to fill.
func zoomFor(size fyne.Size) float32 {
	return max(min(size.Width/firstSize.Width, size.Height/firstSize.Height), 0.86)
}

// platform is what Fyne's test driver cannot imitate, so tests bring their own.
type platform struct {
	do      func(func())           // runs on the main goroutine, later
	hurry   func(done func() bool) // runs those steps now, for a moment at most
	animate func(*fyne.Animation)
	now     func() time.Time
	theme   *paint.Theme
	play    func(e sound.Effect, volume float64)
	notify  func(message string) // outside the window
	locale  string               // the system's
}

// window shows one screen at a time and owns what the screens share.
type window struct {
	platform
	frame    fyne.Window
	root     *paint.Widget
	kit      *control.Kit
	clock    *motion.Clock
	keyboard keyboard
	store    *store.Store
	history  *history.History
	settings *settings.File
	listen   string    // where a hosted match listens
	language string    // as chosen, or empty for the system's
	size     fyne.Size // the last that was not full screen
	unseen   bool      // another window has the focus
	cues     []sound.Effect

	// Each screen is built once and shown many times: Fyne holds on to a widget
	// for a minute after its last frame.
	home      *home
	placement *placement
	battle    *battle
	help      *help
	choices   *settingsScreen
	house     *houseRules
	finder    *finder
	lobby     *lobby
	cover     *cover
	chat      *chat
	matches   *matches
	review    *reviewScreen
	opener    *opener

	screen  screen
	visits  []screen // screens that lie over it, until each is left
	dialog  *dialog
	menu    *menu
	session *session // the open match, or nil

	banner        string // a problem that stays on every screen until dismissed
	dismissBanner *control.Button
	saidUnsaved   bool
}

func newWindow(frame fyne.Window, saves *store.Store, chosen *settings.File, options Options, p platform) *window {
	w := &window{
		platform: p, frame: frame, store: saves, history: history.New(saves), settings: chosen,
		listen: options.Listen, language: cmp.Or(options.Lang, chosen.Language),
	}
	w.keyboard.w = w
	w.kit = &control.Kit{Keys: &w.keyboard, Now: p.now}
	w.clock = &motion.Clock{Speed: cmp.Or(motion.Speed(options.Motion), w.settings.Motion), Start: p.animate, Redraw: w.redraw}
	w.root = paint.NewRoot(frame.Canvas(), smallestSize, zoomFor, w.draw)
	w.dismissBanner = w.kit.Button(control.Link, "", func() { w.warn("") })
	w.dialog, w.menu = newDialog(w), newMenu(w)
	w.home, w.placement, w.battle = newHome(w), newPlacement(w), newBattle(w)
	w.help, w.choices = newHelp(w), newSettingsScreen(w)
	w.matches, w.review, w.opener = newMatches(w), newReview(w), newOpener(w)
	w.house, w.finder, w.lobby, w.cover, w.chat = newHouseRules(w), newFinder(w), newLobby(w), newCover(w), newChat(w)

	switch path := w.settings.Path; {
	case errors.Is(w.settings.Problem, settings.ErrDamaged):
		w.banner = text.T("settings.damaged", "Path", path)
	case errors.Is(w.settings.Problem, settings.ErrNewer):
		w.banner = text.T("settings.newer", "Path", path)
	}
	w.goHome()

	w.keyboard.listen(frame.Canvas())
	frame.SetPadded(false)
	frame.Resize(w.rememberedSize())
	frame.SetContent(w.root)
	frame.SetOnDropped(w.dropped)
	w.menu.giveToSystem()
	if options.File != "" {
		w.review.openFile(options.File)
	}
	return w
}

// task starts work off the main goroutine. Its steps come back through hear, and
// are dropped once the task is stopped.
func (w *window) task(work func(ctx context.Context, hear func(step func()))) (stop func()) {
	ctx, stop := context.WithCancel(context.Background())
	go work(ctx, func(step func()) {
		w.do(func() {
			if ctx.Err() == nil {
				step()
				w.redraw()
			}
		})
	})
	return stop
}

func (w *window) redraw() {
	if w.battle.isOpen {
		w.battle.attend()
	}
	w.playCue()
	w.root.Refresh()
	// Fyne would go on sending keys to a widget that has left the screen.
	if focused, ok := w.frame.Canvas().Focused().(fyne.CanvasObject); ok && w.attention() == w.front() && !slices.Contains(w.root.Objects(), focused) {
		w.frame.Canvas().Unfocus()
	}
}

const bannerHeight = 34

func (w *window) draw(s *paint.Sheet) {
	inMatch := w.session != nil && w.session.state.Phase >= game.Placing
	w.theme.Zoom, w.theme.Dark = w.root.Zoom(), inMatch && w.front() == w.battle && w.session.state.Rules.Signals == game.Lamps
	s.Larger, w.theme.Larger = w.settings.Larger, w.settings.Larger
	if !w.frame.FullScreen() {
		w.size = w.root.Size()
	}

	area := s.Bounds
	var banner, bar paint.Box
	if w.banner != "" {
		banner = area.CutTop(bannerHeight)
	}
	if inMatch && w.session.table != nil {
		bar = area.CutBottom(barHeight)
		area.H += 14 // the bar takes the place of some of the margin
	}
	w.front().draw(s, area)
	w.menu.putButton(s, area)
	if !bar.Empty() {
		w.chat.drawBar(s, bar)
	}
	if !banner.Empty() {
		w.drawBanner(s, banner)
	}
}

func (w *window) drawBanner(s *paint.Sheet, strip paint.Box) {
	s.Fill(strip, paint.Wine)
	strip = strip.Inset(16, 3)
	w.dismissBanner.Label = text.T("button.dismiss")
	s.Put(w.dismissBanner, strip.CutRight(w.dismissBanner.WidthOn(s)))
	s.Picture(paint.Around(strip.CutLeft(28).Middle(), 16, 16), "marks/warning", 1)
	s.Text(strip, w.banner, paint.Body.Sized(14))
}

// warn shows a problem above whatever screen is up, without stopping play.
func (w *window) warn(message string) {
	w.banner = message
	w.redraw()
}

// noteUnsaved says, once in a run, that the data folder cannot be written.
func (w *window) noteUnsaved(err error) {
	if err != nil && !w.saidUnsaved {
		w.saidUnsaved = true
		w.warn(text.T("unsaved", "Cause", text.Cause(err)))
	}
}

func (w *window) saveSettings() {
	w.noteUnsaved(w.settings.Save())
	w.redraw()
}

// close lets go of the open match as it stands.
func (w *window) close() {
	w.rememberSize()
	w.finder.stopBrowsing()
	w.matches.stop()
	w.review.stop()
	if s := w.session; s != nil && s.table == nil {
		s.match.Close()
	}
	w.leaveMatch()
	w.screen, w.visits = w.home, nil // Fyne may draw once more
}
