package monkey_test

import (
	"slices"
	"time"

	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/store/storetest"
	"flotilla/game/table"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/session"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/uitest"
	"flotilla/ui/internal/words"
)

// covers returns the seats that a cover on the screen waits for. Namesakes make several.
func (w *window) covers() (seats []game.Seat) {
	for _, c := range w.Controls() {
		for _, seat := range w.Session.Match().People() {
			if c.Name() == text.T("cover.lift", "Name", words.Player(w.State(), seat)) {
				seats = append(seats, seat)
			}
		}
	}
	return seats
}

// expectNoHiddenFleet judges by the rules alone. Anyone may see a ship that has been hit
// all over, or that the log reveals. Any other may be seen only in the first window, by
// the person whose ship it is. If people share that, the last cover must have been theirs.
func (m *monkey) expectNoHiddenFleet(w *window) {
	state, looking := w.State(), w.Session.Match().People()
	if covers := w.covers(); len(covers) > 0 {
		w.seen.cover, w.seen.coverIn = covers, state.ID
	}
	if len(looking) > 1 {
		looking = slices.DeleteFunc(looking, func(s game.Seat) bool { return w.seen.coverIn != state.ID || !slices.Contains(w.seen.cover, s) })
	}
	switch _, at := w.Front(); at := at.(type) {
	case route.Review, route.Help: // their boards are of other matches
	case route.Placement:
		require.Contains(m.t, looking, at.Seat, "window %d shows a draft with no cover before it", w.number)
	default:
		for _, hull := range hiddenHulls(w.Player, state) {
			require.True(m.t, slices.ContainsFunc(looking, func(seat game.Seat) bool {
				view, _ := w.Session.Match().View(seat)
				return state.Sides[seat].Level == "" && slices.Contains(view.Fleet, hull.Place)
			}), "window %d shows %v to seats %v: %s", w.number, hull.Place, looking, w.Reads())
			m.reached[ownFleet]++
		}
	}
	if w.Big.IsOpen() {
		require.Empty(m.t, hiddenHulls(w.Audience(), state), "on the big screen of window %d", w.number)
	}
}

func hiddenHulls(p *uitest.Player, state game.State) (hidden []board.Hull) {
	for _, b := range p.Boards() {
		for _, hull := range b.Scene.Hulls {
			public := slices.ContainsFunc(state.Sides, func(side game.Side) bool {
				unhit := func(c game.Cell) bool { return side.Target.At(c).Peg != game.Hit }
				return slices.Contains(side.Fleet, hull.Place) || !slices.ContainsFunc(slices.Collect(hull.Place.Cells(hull.Ship.Length)), unhit)
			})
			if !public {
				hidden = append(hidden, hull)
			}
		}
	}
	return hidden
}

// waitedFor reports whether the match needs a move from a person at the window.
func (w *window) waitedFor() bool {
	match := w.Session.Match()
	if match.Paused() || w.Session.Table().Link != table.Linked {
		return false
	}
	return w.Session.Stage().Step == session.Placing || slices.ContainsFunc(match.People(), func(seat game.Seat) bool {
		return match.Awaits(seat) && !slices.Contains(match.StandIns(), seat)
	})
}

// endEvening checks that no window is stuck: whoever is waited for can move, and then
// everyone can go Home.
func (m *monkey) endEvening() {
	const patience = 30 * time.Second
	for range 8 {
		for _, w := range m.windows {
			stage, shots := w.Session.Stage(), len(w.State().Shots)
			for start := time.Now(); w.waitedFor() && w.Session.Stage() == stage && len(w.State().Shots) == shots; m.play(w) {
				require.Less(m.t, time.Since(start), patience, "window %d takes no move: %s", w.number, w.Reads())
			}
		}
	}
	for _, w := range m.windows {
		m.do(w, "goes Home", func() {
			w.Do(func() { w.Go(route.Home{}) })
			w.Agree()
			w.On(route.Home{})
			w.Press(input.Tab)
			require.NotNil(m.t, w.Frame.Canvas().Focused(), "window %d takes no key", w.number)
		})
	}
}

func (m *monkey) expectSoundMatches(w *window) {
	w.Close()
	for _, file := range storetest.Files(w.T, w.Store) {
		log, err := w.Store.Read(file.Name)
		require.NoError(m.t, err, file.Name)
		verdict, _ := log.State().Verdict()
		require.NotEqual(m.t, game.False, verdict, file.Name)
	}
	for _, entry := range w.Store.List().Unfinished {
		require.NoError(m.t, entry.Err, entry.Name)
	}
}
