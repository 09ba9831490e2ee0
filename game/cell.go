package game

import (
	"errors"
	"fmt"
	"iter"
	"regexp"
	"strconv"
	"strings"
)

// Cell is one square of a grid, counted from 0 at the top left.
type Cell struct{ Row, Col int }

// NoCell stands where the rules give no cell away.
var NoCell = Cell{-1, -1}

// ErrNotACell is the error for text that names no cell of the grid.
var ErrNotACell = errors.New("not a cell")

// String gives the row's letter and the column's number, as in "F3" (C1).
func (c Cell) String() string {
	return fmt.Sprintf("%c%d", 'A'+c.Row, c.Col+1)
}

// Plus returns the cell that lies step away from c.
func (c Cell) Plus(step Cell) Cell { return Cell{c.Row + step.Row, c.Col + step.Col} }

// Minus returns the step that leads from other to c.
func (c Cell) Minus(other Cell) Cell { return Cell{c.Row - other.Row, c.Col - other.Col} }

// In reports whether c lies on a grid of size × size cells.
func (c Cell) In(size int) bool {
	return c.Row >= 0 && c.Row < size && c.Col >= 0 && c.Col < size
}

// Cells yields every cell of a size × size grid, row by row.
func Cells(size int) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for i := range size * size {
			if !yield(Cell{i / size, i % size}) {
				return
			}
		}
	}
}

var cellPattern = regexp.MustCompile(`^(?:([A-Z])[ ,.-]*(\d{1,3})|(\d{1,3})[ ,.-]*([A-Z]))$`)

// ParseCell reads a cell of a size × size grid as people type one: in either
// case and either order, with or without a separator, in full-width forms too.
func ParseCell(text string, size int) (Cell, error) {
	loggable := strings.ToUpper(strings.TrimSpace(strings.Map(narrow, text)))
	if m := cellPattern.FindStringSubmatch(loggable); m != nil {
		letter := m[1] + m[4]
		number, _ := strconv.Atoi(m[2] + m[3]) // the pattern admits only digits
		if c := (Cell{int(letter[0] - 'A'), number - 1}); c.In(size) {
			return c, nil
		}
	}
	return NoCell, fmt.Errorf("%q: %w", text, ErrNotACell)
}

// narrow turns the full-width forms of East Asian keyboards into ASCII.
func narrow(r rune) rune {
	switch {
	case r == '\u3000':
		return ' '
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	}
	return r
}

// MarshalText writes the cell as [Cell.String] does.
func (c Cell) MarshalText() ([]byte, error) {
	if !c.In(MaxSize) {
		return nil, fmt.Errorf("row %d, column %d: %w", c.Row, c.Col, ErrNotACell)
	}
	return []byte(c.String()), nil
}

// UnmarshalText reads any cell of the largest grid.
func (c *Cell) UnmarshalText(text []byte) (err error) {
	*c, err = ParseCell(string(text), MaxSize)
	return err
}
