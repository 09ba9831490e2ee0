package engine

import (
	"bufio"
	"errors"
	"fmt"
	"io"
)

// maxLine bounds a line in either direction. The longest, the odds of the largest
// grid, takes half of it.
const maxLine = 4096

// Serve answers each line with exactly one, until "quit" or the end of the input.
// It has explain put a refusal into words, on one line.
func (e *Engine) Serve(in io.Reader, out io.Writer, explain func(error) string) error {
	lines := bufio.NewReaderSize(in, maxLine)
	for quit := false; !quit; {
		line, tooLong, err := lines.ReadLine()
		var reply string
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		case tooLong:
			for tooLong {
				_, tooLong, _ = lines.ReadLine() // an error ends this line, and then the next
			}
			err = Refusal{Reason: LongLine}
		default:
			reply, quit, err = e.Reply(string(line))
		}
		if err != nil {
			reply = "error " + explain(err)
		}
		if _, err := fmt.Fprintln(out, reply); err != nil {
			return err
		}
	}
	return nil
}
