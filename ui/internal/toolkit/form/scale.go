// Package form is the parts that screens are made of: the page and its header,
// panels, tables, rows of choices, lists that scroll, and the scale that they
// share. It knows nothing of the game.
//
// A part that is given a *paint.Box cuts what it needs off the top, so that a box
// grows with its text.
package form

// The spaces, in design units.
const (
	Tiny   = 4
	Tight  = 8  // between things that belong together
	Gap    = 12 // between panels, and between buttons
	Pad    = 16 // inside a panel
	Wide   = 24 // between columns
	Margin = 32 // around a page
)

// The heights of controls.
const (
	ListRow = 30 // a line of a table
	LowRow  = 38 // a text box, a link, a row of choices
	Row     = 46 // a button
	TallRow = 52 // the button that starts something
)

// The widths.
const (
	ButtonWidth = 200  // the least for a main button that stands alone
	Column      = 400  // beside a board, and of a card in the middle of the window
	NarrowPage  = 900  // one list
	WidePage    = 1100 // two columns
)

// The sides of pictures.
const (
	Sign = 16 // beside a line of text
	Icon = 28
)
