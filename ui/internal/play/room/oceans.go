package room

import (
	"cmp"

	"flotilla/game"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/words"
)

// Oceans is the boards of a window that shows a match.
type Oceans struct {
	Boards [game.MaxSeats]*board.Board // by seat
	Grids  [game.MaxSeats]board.Grid   // where they were last drawn

	scene  func(game.Seat) board.Scene
	owners [game.MaxSeats]string // as last drawn
}

// NewOceans returns boards that show what a function gives them.
func NewOceans(scene func(ocean game.Seat) board.Scene) *Oceans {
	o := &Oceans{scene: scene}
	for seat := range o.Boards {
		o.Boards[seat] = board.New(func() string { return text.T("name.ocean", "Name", o.owners[seat]) })
	}
	return o
}

func (o *Oceans) put(s *paint.Sheet, state game.State, ocean game.Seat, box paint.Box, scene board.Scene) {
	o.owners[ocean] = words.Player(state, ocean)
	o.Boards[ocean].Scene, o.Grids[ocean] = scene, board.Fit(box, scene.Size)
	s.Put(o.Boards[ocean], box)
}

// PutAll puts every board in its place in a room, with the light and the names.
func (o *Oceans) PutAll(s *paint.Sheet, area paint.Box, r Room) {
	r.drawLight(s, area)
	for seat := range game.Seat(r.Playback.Shown.Rules.Seats) {
		scene := o.scene(seat)
		scene.Edge = cmp.Or(scene.Edge, r.edge(seat))
		o.put(s, r.Playback.Shown, seat, r.boards[seat], scene)
	}
	r.drawPlates(s)
}

// PutTitled puts one board under its title, and returns what is left of the title's line.
func (o *Oceans) PutTitled(s *paint.Sheet, teller words.Teller, ocean game.Seat, box paint.Box) paint.Box {
	line, title := box.CutTop(s.Line(paint.Caption)), words.Ocean(teller.State, ocean)
	o.put(s, teller.State, ocean, box, o.scene(ocean))
	if ocean == teller.You {
		title = text.T("battle.your-ocean")
	}
	line.CutLeft(o.Grids[ocean].X - line.X)
	if !s.Fits(title, line.W, paint.Caption) {
		title = words.Player(teller.State, ocean)
	}
	line.CutLeft(s.Text(line, title, paint.Caption))
	return line
}

// Split is [form.Split] with room for a title over the board.
func Split(s *paint.Sheet, body paint.Box) (square, column paint.Box) {
	title := s.Line(paint.Caption)
	body.CutTop(title)
	square, column = form.Split(body, form.Column)
	square.CutTop(-title)
	column.CutTop(-title)
	return square, column
}
