package form

import (
	"strings"

	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/paint"
)

// Page is a header over a body.
type Page struct {
	Header
	Back *control.Button
	// Width, unless 0, is the most that the body takes of a wide window.
	Width float32
}

// tallest is the most that a body takes of a tall window.
const tallest = 760

// NewBack returns the button for [Page.Back].
func NewBack(kit *control.Kit, action func()) *control.Button {
	return kit.Icon("marks/back", "name.back", action)
}

// Draw has a function fill the body. The header comes after it, so that it lies
// over whatever spills out, and Tab reaches it last.
func (p Page) Draw(s *paint.Sheet, area paint.Box, fill func(body paint.Box)) {
	body := area
	body.CutTop(s.Measure(area.W, p.drawHeader))
	body.CutBottom(Wide)
	body = body.Inset(Margin, 0)
	if p.Width > 0 {
		body = Centred(body, p.Width)
	}
	body.H = min(body.H, tallest)
	fill(body)
	back := BackCorner(area)
	p.drawHeader(s, &area)
	s.Put(p.Back, back)
}

// Centred narrows a box to at most some width, about its middle.
func Centred(box paint.Box, width float32) paint.Box { return box.Inset(max(box.W-width, 0)/2, 0) }

func titleRow(area paint.Box) paint.Box {
	return paint.Box{X: area.X, Y: area.Y + Gap, W: area.W, H: LowRow}.Inset(Pad, 0)
}

// BackCorner is where the button that leads back goes.
func BackCorner(area paint.Box) paint.Box {
	row := titleRow(area)
	return row.CutLeft(LowRow)
}

// MenuCorner is where the shell puts the menu's button. Every screen keeps it free.
func MenuCorner(area paint.Box) paint.Box {
	row := titleRow(area)
	return row.CutRight(LowRow)
}

// Header is the top of a page.
type Header struct {
	Title   string
	Lit     bool     // the title calls for action
	Line    []string // sentences under it
	Refusal string   // takes their place, unless it is empty
	Context string   // at the right, if there is room
	Links   []*control.Button

	// Badge, unless nil, draws something of that width after the title.
	Badge      func(*paint.Sheet, paint.Box)
	BadgeWidth float32
}

// drawHeader always leaves room for two lines, so that a board does not move under the
// pointer as the news changes.
func (h Header) drawHeader(s *paint.Sheet, area *paint.Box) {
	row := titleRow(*area)
	row.CutLeft(LowRow + Tight)
	lines := row
	row.CutRight(LowRow)
	links := row.CutRight(LinksWidth(s, h.Links...))

	pen := paint.Title
	if h.Lit {
		pen.Color = paint.Brass
	}
	title := row.CutLeft(min(s.Width(h.Title, pen), row.W-h.BadgeWidth-Pad))
	title.H = max(title.H, s.Height(h.Title, title.W, pen))
	s.Label(title, h.Title, pen)
	row.CutLeft(Pad)
	if h.Badge != nil {
		h.Badge(s, row.CutLeft(h.BadgeWidth))
	}
	row.CutRight(Tight)
	if s.Fits(h.Context, row.W, paint.Aside) {
		s.Text(row, h.Context, paint.Aside.Right())
	}
	Links(s, links, h.Links...)

	lines.Y = title.Bottom()
	least := lines.Y + 2*s.Line(paint.Aside)
	h.drawLines(s, &lines)
	area.CutTop(max(lines.Y, least) - area.Y)
}

func (h Header) drawLines(s *paint.Sheet, box *paint.Box) {
	if h.Refusal != "" {
		Note(s, box, "marks/warning", h.Refusal, paint.Small.In(paint.Rose))
		return
	}
	// Fyne keeps a texture of each text for a minute. Sentences recur; whole lines
	// of them do not.
	needed := float32(-Gap)
	for _, sentence := range h.Line {
		needed += s.Width(sentence, paint.Aside) + Gap
	}
	if needed > box.W {
		s.Paragraph(box, strings.Join(h.Line, " "), paint.Aside)
		return
	}
	line := box.CutTop(s.Line(paint.Aside))
	for _, sentence := range h.Line {
		line.CutLeft(s.Text(line, sentence, paint.Aside) + Gap)
	}
}

// Split divides a body into a square board and a column of at least some width
// beside it, in the middle of a window that is wider than they need.
func Split(body paint.Box, leastColumn float32) (square, column paint.Box) {
	const widestColumn, leastHeight = Column + 2*Wide, 540
	side := min(body.H, body.W-Margin-leastColumn)
	body = Centred(body, side+Margin+max(widestColumn, leastColumn))
	body.H = min(body.H, max(side, leastHeight))
	square = body.CutLeft(side)
	body.CutLeft(Margin)
	return square, body
}
