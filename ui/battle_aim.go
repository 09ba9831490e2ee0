package ui

import (
	"slices"
	"unicode"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/ui/board"
	"flotilla/ui/internal/text"
)

// sights is a shot in the making.
type sights struct {
	ocean     game.Seat
	aim       game.Cell // the middle of a triple
	direction int       // of a triple, among tripleSteps
	volley    game.Fire // the cells called so far

	typing      typing
	aimedBefore game.Cell // where the aim returns to while the typing names no cell
	fired       bool      // a shot is on its way to the match
	notice      string    // why the last try fired nothing
	reminded    bool      // the notice is about the aimed cell
}

var tripleSteps = [...]game.Cell{{Col: 1}, {Row: 1, Col: 1}, {Row: 1}, {Row: 1, Col: -1}}

// resetSights aims where the seat last fired, or else at the middle.
func (b *battle) resetSights() {
	state := b.playback.shown
	middle := (state.Rules.Size - 1) / 2
	b.sights = sights{ocean: b.rivals[0], aim: game.Cell{Row: middle, Col: middle}}
	for _, shot := range state.Shots {
		if cells := shot.Fire.Cells; shot.Fire.Seat == b.seat {
			b.ocean, b.aim = shot.Fire.Ocean, cells[len(cells)/2]
		}
	}
}

func (b *battle) newBoard(ocean game.Seat) *board.Board {
	bd := board.New()
	bd.OnHover = func(c game.Cell) {
		b.moveAim(ocean, c)
		b.w.redraw()
	}
	bd.OnPress = func(at fyne.Position) bool { return !b.w.kit.Echo(at) && !b.skip() && b.myTurn() }
	bd.OnClick = func(c game.Cell) {
		switch b.moveAim(ocean, c); {
		case ocean == b.seat:
			b.refuse(text.T("battle.own-ocean"))
		case ocean != b.target():
			b.refuse(text.T("battle.engaged", "Name", text.Player(b.playback.shown, b.target())))
		default:
			b.fire()
		}
		b.w.redraw()
	}
	bd.OnTurn = func() {
		b.turnTriple()
		b.w.redraw()
	}
	return bd
}

// target is the ocean aimed at. All shots of one turn go to the same.
func (b *battle) target() game.Seat {
	switch state := b.playback.shown; {
	case state.Turn == b.seat && state.Engaged != game.NoSeat:
		return state.Engaged
	case len(b.volley.Cells) > 0:
		return b.volley.Ocean
	}
	return b.ocean
}

// aimed returns the cells under the aim. A triple never hangs off the grid.
func (b *battle) aimed() []game.Cell {
	rules := b.playback.shown.Rules
	if rules.Firing != game.Triple {
		return []game.Cell{b.aim}
	}
	step := tripleSteps[b.direction]
	within := func(at, reach int) int { return min(max(at, reach*reach), rules.Size-1-reach*reach) }
	middle := game.Cell{Row: within(b.aim.Row, step.Row), Col: within(b.aim.Col, step.Col)}
	return []game.Cell{middle.Minus(step), middle, middle.Plus(step)}
}

func (b *battle) moveAim(ocean game.Seat, c game.Cell) {
	state := b.playback.shown
	bound := len(b.volley.Cells) > 0 || state.Turn == b.seat && state.Engaged != game.NoSeat
	if ocean != b.seat && (!bound || ocean == b.target()) && c.In(state.Rules.Size) {
		b.ocean, b.aim, b.typing = ocean, c, nil
		b.refuse("")
	}
}

// aimAt moves the aim onto a shot: a cell, a triple, or the next cell of a volley.
func (b *battle) aimAt(cells []game.Cell) {
	if b.playback.shown.Rules.Firing == game.Triple {
		b.direction = slices.Index(tripleSteps[:], cells[1].Minus(cells[0]))
		cells = cells[1:]
	}
	if i := slices.IndexFunc(cells, func(c game.Cell) bool { return !slices.Contains(b.volley.Cells, c) }); i >= 0 {
		b.moveAim(b.target(), cells[i])
	}
}

func (b *battle) turnTriple() {
	b.direction = (b.direction + 1) % len(tripleSteps)
	b.refuse("")
}

func (b *battle) refuse(why string) { b.notice, b.reminded = why, false }

// fire shoots at the aim, or says why not. Out of turn it does nothing, then or
// later.
func (b *battle) fire() {
	if !b.myTurn() {
		return
	}
	state := b.playback.shown
	shot := game.Fire{Seat: b.seat, Ocean: b.target(), Cells: b.aimed()}
	b.refuse("")
	if !slices.ContainsFunc(shot.Cells, func(c game.Cell) bool { return state.Sides[shot.Ocean].Target.At(c).Peg == game.Unshot }) {
		b.remind(state.Sides[shot.Ocean].Target.At(b.aim).Peg)
		return
	}
	if state.Rules.Firing == game.Volley {
		if !b.call(shot) {
			return
		}
		shot, b.volley = b.volley, game.Fire{}
	}
	if b.fired = true; b.shared() && teamPlay(state.Rules) {
		b.exposed = false
	}
	session := b.w.session
	session.matchFor(shot.Seat).Fire(shot)
	b.w.hurry(func() bool { return len(session.state.Shots) > len(state.Shots) }) // so that the very next frame has the peg
}

// remind is C5: a cell that is spent costs nothing.
func (b *battle) remind(peg game.Peg) {
	switch {
	case b.playback.shown.Rules.Firing == game.Triple:
		b.notice = text.T("battle.repeat.triple")
	case peg == game.Water:
		b.notice = text.T("battle.repeat.water", "Cell", b.aim.String())
	default:
		b.notice = text.T("battle.repeat", "Cell", b.aim.String())
	}
	b.reminded = true
}

// call adds a cell to the volley, or takes it out again, and reports whether the
// volley is complete.
func (b *battle) call(shot game.Fire) bool {
	cells := b.volley.Cells
	if i := slices.Index(cells, b.aim); i >= 0 {
		cells = slices.Delete(cells, i, i+1)
	} else {
		cells = append(cells, b.aim)
	}
	b.volley = shot
	b.volley.Cells = cells
	return len(cells) == b.playback.shown.CellsToCall(shot.Ocean)
}

func (b *battle) enter() {
	typed := string(b.typing)
	b.typing = nil
	size := b.playback.shown.Rules.Size
	_, err := game.ParseCell(typed, size)
	switch {
	case b.skip():
	case b.playback.over():
		b.rematch.Press()
	case typed != "" && err != nil:
		last := game.Cell{Row: size - 1, Col: size - 1}.String()
		b.refuse(text.T("battle.not-a-cell", "Typed", typed, "Letter", last[:1], "Number", last[1:]))
	default:
		b.fire()
	}
}

func (b *battle) escape() {
	switch {
	case len(b.typing) > 0:
		b.retype(nil)
	case len(b.volley.Cells) > 0:
		b.volley = game.Fire{}
	default:
		b.w.goHome()
	}
}

func (b *battle) key(name fyne.KeyName) {
	switch step, isArrow := arrows[name]; {
	case isArrow:
		aimed := b.aimed()
		b.moveAim(b.target(), aimed[len(aimed)/2].Plus(step))
	case name == fyne.KeyPageDown:
		b.ocean = after(b.rivals, b.ocean, 1)
		b.refuse("")
	case name == fyne.KeyPageUp:
		b.ocean = after(b.rivals, b.ocean, -1)
		b.refuse("")
	case name == fyne.KeyBackspace && len(b.typing) > 0:
		b.retype(b.typing.backspace())
	}
}

func (b *battle) typed(r rune) {
	if unicode.ToUpper(r) == 'R' && b.playback.shown.Rules.Firing == game.Triple {
		b.turnTriple()
	} else if t := b.typing.with(r); len(t) > 0 && b.playback.shown.Phase != game.Over {
		b.w.frame.Canvas().Unfocus() // so that the space in "B 7" presses no button
		b.retype(t)
	}
}

// retype changes the typed cell. The aim follows it while it names a cell.
func (b *battle) retype(t typing) {
	if len(b.typing) == 0 {
		b.aimedBefore = b.aim
	}
	c, err := game.ParseCell(string(t), b.playback.shown.Rules.Size)
	if err != nil {
		c = b.aimedBefore
	}
	b.moveAim(b.target(), c)
	b.typing = t
}
