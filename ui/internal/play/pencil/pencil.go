// Package pencil is the notes that a player makes on the grids. They are private,
// stay out of the log, and are kept beside a match until it ends.
package pencil

import (
	"context"
	"maps"
	"slices"

	"flotilla/game"
	"flotilla/game/store"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/toolkit/shell"
)

// note is what a cell is marked as. Each is its word in the file.
type note string

const (
	blank    note = ""
	ruledOut note = "ruled-out"
	suspect  note = "suspect"
)

var (
	after = map[note]note{blank: ruledOut, ruledOut: suspect, suspect: blank}
	marks = map[note]board.Mark{ruledOut: board.RuledOut, suspect: board.Suspect}
)

type spot struct {
	ocean game.Seat
	cell  game.Cell
}

type notes map[spot]note

// Pencil marks the grids for whoever has the screen.
type Pencil struct {
	InHand bool // a click marks a cell, and does not fire

	host  shell.Host
	store *store.Store
	// pads outlive the screen, since the disk may not have taken them yet.
	pads     map[owner]notes
	owner    owner
	finished game.MatchID
	stroke   note // what the drag under way writes
}

// New returns a pencil that keeps its notes in a store's folder.
func New(host shell.Host, saves *store.Store) *Pencil {
	return &Pencil{host: host, store: saves, pads: map[owner]notes{}}
}

// Give hands the pencil to a seat of a match, with the notes that it has made.
func (p *Pencil) Give(match game.MatchID, seat game.Seat) {
	who := owner{match, seat}
	p.owner, p.InHand = who, false
	if p.pads[who] != nil {
		return
	}
	p.host.Task(func(_ context.Context, post func(func())) {
		saved := read(who.path(p.store))
		post(func() {
			maps.Copy(saved, p.pads[who]) // what was marked meanwhile
			p.pads[who] = saved
		})
	})
}

// Mark gives a cell its next note: ruled out, suspect, none.
func (p *Pencil) Mark(ocean game.Seat, c game.Cell) {
	p.stroke = after[p.pads[p.owner][spot{ocean, c}]]
	p.Sweep(ocean, c)
}

// Sweep gives a cell the note that the last Mark made.
func (p *Pencil) Sweep(ocean game.Seat, c game.Cell) {
	pad := notes{}
	maps.Copy(pad, p.pads[p.owner]) // a write may still be reading the old one
	pad[spot{ocean, c}] = p.stroke
	p.pads[p.owner] = pad
	path := p.owner.path(p.store)
	p.store.Write(p.owner.writeName(), func() error { return write(path, pad) })
}

// Draw adds the notes to the cells of a scene that have no peg.
func (p *Pencil) Draw(scene *board.Scene, ocean game.Seat) {
	pad := p.pads[p.owner]
	if len(pad) == 0 {
		return
	}
	pegs := scene.Pegs
	for c := range game.Cells(scene.Size) {
		mark, marked := marks[pad[spot{ocean, c}]]
		if marked && !slices.ContainsFunc(pegs, func(peg board.Peg) bool { return peg.Cell == c }) {
			scene.Pegs = append(scene.Pegs, board.Peg{Cell: c, Mark: mark})
		}
	}
}

// Finish drops every seat's notes on the match, which is over.
func (p *Pencil) Finish() {
	if p.finished == p.owner.match {
		return
	}
	p.finished = p.owner.match
	for seat := range game.Seat(game.MaxSeats) {
		who := owner{p.finished, seat}
		path := who.path(p.store)
		p.store.Write(who.writeName(), func() error { return store.RemoveFile(path) })
		delete(p.pads, who)
	}
}
