package aim

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"flotilla/game"
)

const (
	// longestCell is longer than any way to write one.
	longestCell = 8
	separators  = " ,.-;"
)

// errNotACell is the error for typing that names no cell of the grid.
var errNotACell = errors.New("not a cell")

// Char is a key that has typed something.
type Char struct {
	Typed rune // what the keyboard's layout gives
	Meant rune // the key's Latin letter as a capital, or its digit
}

// typing is cells being typed, up to the Enter that ends them.
type typing []Char

// with returns the text after one more character. A letter more than there may be
// cells begins afresh, so that a change of mind needs no Backspace.
func (t typing) with(char Char, mostCells int) typing {
	letter := unicode.IsLetter(char.Meant)
	switch {
	case letter && t.letters() >= mostCells:
		return typing{char}
	case len(t) == 0 && !letter && !unicode.IsDigit(char.Meant), len(t) >= longestCell*mostCells:
		return t
	}
	return append(t, char)
}

func (t typing) letters() (n int) {
	for _, char := range t {
		if unicode.IsLetter(char.Meant) {
			n++
		}
	}
	return n
}

// String reads the characters as they were meant. A French keyboard's hyphen
// shares the key of the 6: beside a digit it is a hyphen, since no grid has a
// column 16 or 60, and elsewhere the digit.
func (t typing) String() string {
	read := make([]rune, len(t))
	for i, char := range slices.Backward(t) {
		read[i] = char.Meant
		besideDigit := i+1 < len(t) && unicode.IsDigit(read[i+1]) || i > 0 && unicode.IsDigit(t[i-1].Meant) && !separates(t[i-1])
		if separates(char) && besideDigit {
			read[i] = char.Typed
		}
	}
	return string(read)
}

func separates(char Char) bool { return strings.ContainsRune(separators, char.Typed) }

// cells returns the cells that have been typed whole, and an error for the rest.
func (t typing) cells(size int) (cells []game.Cell, err error) {
	for _, word := range split(t.String()) {
		cell, err := game.ParseCell(strings.Trim(word, separators), size)
		if err != nil {
			return cells, errNotACell
		}
		cells = append(cells, cell)
	}
	return cells, nil
}

// split cuts text into one word for each letter: before it, or where the number
// comes first, after it.
func split(typed string) (words []string) {
	numberFirst := strings.IndexFunc(typed, unicode.IsLetter) > 0
	word := ""
	for _, r := range typed {
		letter := unicode.IsLetter(r)
		if letter && !numberFirst && word != "" {
			words, word = append(words, word), ""
		}
		word += string(r)
		if letter && numberFirst {
			words, word = append(words, word), ""
		}
	}
	if strings.Trim(word, separators) != "" {
		words = append(words, word)
	}
	return words
}
