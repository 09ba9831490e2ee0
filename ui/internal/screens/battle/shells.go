package battle

import (
	"slices"

	"flotilla/game"
	"flotilla/ui/board"
	"flotilla/ui/internal/form"
	"flotilla/ui/internal/paint"
)

// shellState is what has become of one ship's shot in a salvo.
type shellState int

const (
	loaded shellState = iota
	spent
	forfeit // with its ship (S2)
)

type shells []shellState

// shells returns one for each ship of the seat that fires a salvo.
func (b *Screen) shells() shells {
	p := &b.playback
	state, flying := p.Settled(), len(b.sights.Called())
	if p.ShowingShot() {
		flying = len(p.Shot.Fire.Cells)
	}
	if firing := state.Rules.Firing; state.Phase != game.Battle || firing != game.Salvo && firing != game.Volley {
		return nil
	}
	left, afloat := max(state.ShotsLeft-flying, 0), state.Sides[state.Turn].Target.Afloat()
	return slices.Concat(slices.Repeat(shells{loaded}, left), slices.Repeat(shells{spent}, afloat-left),
		slices.Repeat(shells{forfeit}, len(state.Rules.Ships)-afloat))
}

func (all shells) width() float32 { return form.Sign * float32(len(all)) }

func (all shells) draw(s *paint.Sheet, box paint.Box) {
	for _, state := range all {
		place, art := paint.Around(box.CutLeft(form.Sign).Middle(), form.Gap, form.Icon), paint.Art("marks/shell-spent")
		if state == loaded {
			art = "marks/shell"
		}
		s.Picture(place, art, 1)
		if state == forfeit {
			s.Picture(paint.Around(place.Middle(), form.Wide, form.Wide), paint.Art(board.Cross), 1)
		}
	}
}
