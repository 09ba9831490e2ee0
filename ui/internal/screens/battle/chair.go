package battle

import (
	"slices"

	"flotilla/game"
	"flotilla/ui/internal/play/aim"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/play/cover"
	"flotilla/ui/internal/play/playback"
	"flotilla/ui/internal/play/viewpoint"
	"flotilla/ui/internal/words"
)

func (b *Screen) view() viewpoint.Viewpoint {
	return viewpoint.Of(b.session.Match(), b.rules(), b.chair)
}

func (b *Screen) teller() words.Teller { return b.view().Teller(b.playback.Shown) }

func (b *Screen) viewer() playback.Viewer {
	view := b.view()
	return playback.Viewer{Seat: view.Own, Fleet: view.Fleet, Ripples: b.settings.Ripples}
}

func (b *Screen) teams() bool { return b.view().Layout == viewpoint.Teams }

// covers is false for a lone team at a host's screen, whose cover would never drop again.
func (b *Screen) covers() bool { return b.settings.Cover && len(b.session.Match().People()) > 1 }

// sit turns the screen to a seat, with no cover lifted and nothing aimed.
func (b *Screen) sit(seat game.Seat) {
	b.cover.Remove()
	b.chair = viewpoint.Chair{Seat: seat, Covers: b.covers()}
	b.trigger = aim.NewTrigger(seat, b.session.Match(), aim.Screen{
		Shown: func() game.State { return b.playback.Shown }, Settled: b.playback.Settled, Skip: b.playback.Skip,
		Fire: func(shot game.Fire) {
			b.endPeek()
			b.session.Match().Fire(shot)
		},
	})
	b.pencil.Give(b.playback.Shown.ID, seat)
}

// followChair gives the screen to the person on turn, where several share it, and takes it
// from one who fires no more.
func (b *Screen) followChair() {
	people := b.session.Match().People()
	if i := slices.IndexFunc(people, b.fires); i >= 0 && !b.playback.Busy() && !b.fires(b.chair.Seat) {
		b.sit(people[i])
	}
	if b.playback.Busy() || !b.session.Match().Shared() {
		return
	}
	if b.chair.Covers != b.covers() {
		b.sit(b.chair.Seat)
	}
	switch turn, open := b.playback.Shown.Turn, b.view().InTheOpen; {
	case !b.session.Match().IsHere(turn) || slices.Contains(b.session.Match().StandIns(), turn):
	case turn == b.chair.Seat && (b.chair.Lifted || open):
	case open:
		b.sit(turn)
	case !b.cover.Down():
		b.handOver(turn)
	}
}

// handOver drops the cover between two turns, with the one that has ended on it.
func (b *Screen) handOver(to game.Seat) {
	b.sit(to)
	state, reason := b.playback.Shown, cover.Reason{Detail: "cover.turn", OnLeave: b.goHome}
	if turns := words.Turns(state.Shots); len(turns) > 0 {
		last, charts := turns[len(turns)-1], playback.Charts{}
		reason.News = func() string { return words.Teller{State: state, You: game.NoSeat}.Shot(last) }
		reason.Pegs = func() board.Scene {
			chart := charts.Of(state, last.Fire.Ocean, playback.Viewer{Seat: last.Fire.Seat})
			return board.Scene{Size: state.Rules.Size, Pegs: chart.Pegs, Last: chart.Last}
		}
	}
	clear(b.callouts[:])
	b.dropCover(reason)
}

// dropCover is the only way to the fleet of someone who shares the screen.
func (b *Screen) dropCover(reason cover.Reason) {
	reason.State, reason.Seat = b.playback.Shown, b.chair.Seat
	reason.Game = func() string { return b.settings.Game(b.rules()) }
	reason.OnLift = func() { b.chair.Lifted = true }
	b.trigger.LetGo()
	b.cover.Drop(reason)
}

func (b *Screen) canPeek() bool { return b.view().InTheOpen }

// togglePeek shows someone who plays in the open their own fleet, or hides it again.
func (b *Screen) togglePeek() {
	if !b.endPeek() {
		b.dropCover(cover.Reason{Detail: "cover.peek", OnLeave: b.cover.Remove})
	}
}

// endPeek hides that fleet, and reports whether it was shown.
func (b *Screen) endPeek() bool {
	peeking := b.chair.Lifted && b.canPeek()
	if peeking {
		b.chair.Lifted = false
	}
	return peeking
}
