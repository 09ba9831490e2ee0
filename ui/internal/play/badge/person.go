package badge

import (
	"image/color"

	"flotilla/game/store"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/words"
)

var colours = [store.Colours]color.NRGBA{
	paint.Sky, paint.Green, paint.Rose, paint.Brass,
	{R: 0xC3, G: 0xA6, B: 0xF5, A: 0xFF}, {R: 0x6F, G: 0xDD, B: 0xD6, A: 0xFF}, {R: 0xF5, G: 0x9A, B: 0x5E, A: 0xFF}, {R: 0xD5, G: 0xDE, B: 0xE6, A: 0xFF},
}

// Colour returns a person's colour by its number.
func Colour(n int) color.NRGBA { return colours[uint(n)%store.Colours] }

// DrawInitials cuts a round token off the left of a row, for one of some names.
func DrawInitials(s *paint.Sheet, row *paint.Box, names []string, i int, fill color.NRGBA) {
	side := min(form.LowRow, row.H)
	token := paint.Around(row.CutLeft(side).Middle(), side, side)
	row.CutLeft(form.Gap)
	initials, pen := words.Initials(names, i), paint.Strong
	if !s.Fits(initials, side-form.Tight, pen) {
		pen = paint.Small.Heavy()
	}
	s.Draw(token, paint.Shape{Fill: fill, Radius: paint.Round})
	s.Text(token, initials, pen.Centred().In(paint.Night))
}

// DrawPerson is [DrawInitials] for one of this computer's people.
func DrawPerson(s *paint.Sheet, row *paint.Box, people []store.Person, i int) {
	var names []string
	for _, p := range people {
		names = append(names, p.Name)
	}
	DrawInitials(s, row, names, i, Colour(people[i].Colour))
}
