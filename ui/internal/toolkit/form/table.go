package form

import "flotilla/ui/internal/toolkit/paint"

// TableRow is a name and its figures.
type TableRow struct {
	Name    string
	Figures []string
	Pen     paint.Pen
}

// Table sets each column of figures as wide as its widest, and gives the rest to
// the names, which wrap. Every row has as many figures as the first.
func Table(s *paint.Sheet, box *paint.Box, rows []TableRow) {
	widths := make([]float32, len(rows[0].Figures))
	var figures float32
	for i := range widths {
		for _, row := range rows {
			widths[i] = max(widths[i], s.Width(row.Figures[i], row.Pen))
		}
		figures += widths[i] + Gap
	}
	// In a wide box the columns stand further apart.
	space := Gap + min(max(box.W/2-figures, 0)/float32(len(widths)), Wide)
	names := box.W - figures - (space-Gap)*float32(len(widths))
	for _, row := range rows {
		if names < ButtonWidth/2 && !s.Fits(row.Name, names, row.Pen) { // it goes over its figures
			s.Paragraph(box, row.Name, row.Pen)
			row.Name = ""
		}
		line := box.CutTop(max(s.Height(row.Name, names, row.Pen), s.Line(row.Pen)) + Tiny)
		s.Label(line.CutLeft(names), row.Name, row.Pen)
		for i, figure := range row.Figures {
			s.Text(line.CutLeft(widths[i]+space), figure, row.Pen.Right())
		}
	}
}
