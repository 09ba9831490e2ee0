package panels

import (
	"slices"

	"flotilla/game"
	"flotilla/ui/internal/play/playback"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
)

// shell is what has become of one ship's shot in a salvo.
type shell rune

const (
	loaded  shell = '|'
	spent   shell = '.'
	forfeit shell = 'x' // with its ship (S2)
)

// Shells counts a salvo down.
type Shells []shell

// ShellsOf returns one for each ship of the seat that fires a salvo, of which some
// cells have been called.
func ShellsOf(p *playback.Playback, called int) Shells {
	state, flying := p.Settled(), called
	if p.ShowingShot() {
		flying = len(p.Shot.Fire.Cells)
	}
	if firing := state.Rules.Firing; state.Phase != game.Battle || firing != game.Salvo && firing != game.Volley {
		return nil
	}
	left, afloat := max(state.ShotsLeft-flying, 0), state.Sides[state.Turn].Target.Afloat()
	return slices.Concat(slices.Repeat(Shells{loaded}, left), slices.Repeat(Shells{spent}, afloat-left),
		slices.Repeat(Shells{forfeit}, len(state.Rules.Ships)-afloat))
}

// Width returns the room that they need.
func (all Shells) Width() float32 { return form.Sign * float32(len(all)) }

// Draw sets them side by side.
func (all Shells) Draw(s *paint.Sheet, box paint.Box) {
	for _, state := range all {
		place, art := paint.Around(box.CutLeft(form.Sign).Middle(), form.Gap, form.Icon), paint.Art("marks/shell-spent")
		if state == loaded {
			art = "marks/shell"
		}
		s.Picture(place, art, 1)
		if state == forfeit {
			s.Picture(paint.Around(place.Middle(), form.Wide, form.Wide), "marks/struck-out", 1)
		}
	}
}
