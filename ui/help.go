package ui

import (
	"flotilla/game"
	"flotilla/ui/board"
	"flotilla/ui/internal/control"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/text"
)

// help is the How to play screen.
type help struct {
	fewKeys
	w          *window
	done, back *control.Button
}

func newHelp(w *window) *help {
	return &help{w: w, done: w.kit.Button(control.Main, "", w.goHome), back: w.newBackButton(w.goHome)}
}

func (h *help) enter()  { h.w.goHome() }
func (h *help) escape() { h.w.goHome() }

// lesson is one step of the rules, with a small board as its picture.
type lesson struct {
	id    string
	scene board.Scene
}

func lessons() []lesson {
	ships := game.Classic().Ships
	at := func(row, col int) game.Cell { return game.Cell{Row: row, Col: col} }
	submarine := board.Hull{Ship: ships[2], Place: game.Place{At: at(2, 1)}, Alpha: sunkAlpha}
	misses := []board.Peg{{Cell: at(0, 4), Mark: board.Miss}, {Cell: at(4, 0), Mark: board.Miss}, {Cell: at(3, 2), Mark: board.Miss}}
	return []lesson{
		{"hide", board.Scene{Size: 6, Hulls: []board.Hull{
			{Ship: ships[0], Place: game.Place{At: at(0, 0)}, Alpha: 1},
			{Ship: ships[1], Place: game.Place{At: at(2, 5), Vertical: true}, Alpha: 1},
			{Ship: ships[2], Place: game.Place{At: at(2, 1), Vertical: true}, Alpha: 1},
			{Ship: ships[3], Place: game.Place{At: at(4, 2)}, Alpha: 1},
		}}},
		{"fire", board.Scene{
			Size: 6, Aim: &board.Aim{Cells: []game.Cell{at(2, 3)}},
			Pegs: append(misses[:3:3], board.Peg{Cell: at(2, 2), Mark: board.Hit, Letter: text.Ship(game.Submarine, text.Letter)}),
		}},
		{"sink", board.Scene{
			Size: 6, Hulls: []board.Hull{submarine},
			Pegs: append(misses[:3:3], []board.Peg{{Cell: at(2, 1), Mark: board.Sunk}, {Cell: at(2, 2), Mark: board.Sunk}, {Cell: at(2, 3), Mark: board.Sunk}}...),
		}},
	}
}

func (h *help) draw(s *paint.Sheet, area paint.Box) {
	body := header{title: text.T("help.title"), line: text.T("help.line")}.draw(s, area, 0)
	body = body.Inset(max(body.W-1036, 0)/2, 0)
	body.CutTop(4)
	steps := lessons()
	for i, card := range body.CutTop(372).Columns(len(steps), gap) {
		s.Draw(card, paint.Panel)
		card = card.Inset(18, 10)
		picture := card.CutTop(200)
		steps[i].scene.Draw(s, board.Fit(paint.Around(picture.Middle(), 200, 200).Shifted(-9, 0), steps[i].scene.Size))
		s.Text(card.CutTop(36), text.T("help."+steps[i].id), paint.Strong)
		s.Paragraph(&card, text.T("help."+steps[i].id+".detail"), paint.Aside)
	}
	body.CutTop(gap)
	body.H = min(body.H, 170)
	h.done.Label = text.T("help.done")
	corner := body.CutRight(150)
	s.Put(h.done, corner.CutBottom(buttonHeight))
	body.CutRight(gap)
	for i, column := range body.Columns(3, 24) {
		id := "help.keys." + []string{"anywhere", "placing", "battle"}[i]
		s.Text(column.CutTop(26), text.T(id), paint.Caption)
		s.Paragraph(&column, text.T(id+".detail", "Ctrl", commandName("")), paint.Aside.Sized(13))
	}
	putBack(s, area, h.back)
}
