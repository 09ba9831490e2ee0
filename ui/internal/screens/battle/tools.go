package battle

import (
	"flotilla/game"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/input"
)

// tools returns the row of buttons under the lists. It is the same all through a match.
func (b *Screen) tools() []*control.Button {
	b.listShots.Saying("battle.list-shots").Chosen = b.listing
	b.takePencil.Saying("pencil.button").Chosen = b.pencil.InHand
	switch {
	case b.rules().Hunt: // where the shots are always listed
		return []*control.Button{b.takePencil}
	case len(b.session.Match().People()) == 0:
		return []*control.Button{b.listShots}
	}
	return append([]*control.Button{b.listShots, b.takePencil}, b.coach.buttons()...)
}

// peekButton is there for people who play with their fleets hidden.
func (b *Screen) peekButton() []*control.Button {
	if !b.canPeek() {
		return nil
	}
	b.peek.Label = text.Either(b.chair.Lifted, "battle.hide", "battle.peek")
	return []*control.Button{b.peek}
}

func (b *Screen) toggleList() {
	b.listing = !b.listing
	b.shots.Reset()
}

func (b *Screen) scrollList(key input.Key) {
	b.listing = true
	b.shots.Key(input.Key{Name: key.Name})
}

func (b *Screen) togglePencil() {
	b.pencil.InHand = !b.pencil.InHand
	b.trigger.Refuse(nil)
}

// markable reports whether the pencil has anything to say about a cell.
func (b *Screen) markable(ocean game.Seat, c game.Cell) bool {
	state := b.playback.Shown
	return b.playing() && ocean != b.chair.Seat && !b.cover.Down() && state.Sides[ocean].Target.AnyUnshot(c)
}

// pencilAimed marks the aimed cell.
func (b *Screen) pencilAimed() {
	switch ocean, c := b.trigger.Ocean(), b.trigger.Cell(); {
	case !b.trigger.Taken():
		b.trigger.Refuse(text.Later("battle.aim-first"))
	case b.markable(ocean, c):
		b.trigger.Point(ocean, c) // which ends any typing
		b.pencil.Mark(ocean, c)
	}
}

// takeStrokes lets the pointer pencil on a board: with the right button, unless
// that turns triples, and with the left while the pencil is in hand.
func (b *Screen) takeStrokes(grid *board.Board, ocean game.Seat) {
	var begun bool // the stroke has marked a cell, and so has its note
	stroke := func(c game.Cell) {
		switch {
		case !b.markable(ocean, c):
		case begun:
			b.pencil.Sweep(ocean, c)
		default:
			begun = true
			b.pencil.Mark(ocean, c)
		}
	}
	grid.OnStroke = func(c game.Cell, secondary bool) bool {
		if secondary && b.rules().Firing == game.Triple || !secondary && !b.pencil.InHand {
			return false
		}
		begun = false
		stroke(c)
		return true
	}
	grid.OnSweep = func(c game.Cell) { b.host.Kit().Act(func() { stroke(c) }) }
}
