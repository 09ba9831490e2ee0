package record

import (
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"flotilla/game"
)

// MaxFileBytes is four times the longest match that house rules allow, saved
// as UTF-16.
const MaxFileBytes = 4 << 20

// DamageError says where and why a file is not a sound match.
type DamageError struct {
	Line  int // from 1
	Cause error
}

func (e DamageError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Cause) }

func (e DamageError) Unwrap() error { return e.Cause }

// Read checks a whole match file. It forgives what mail and editors do to text:
// other line ends, blank lines, spaces around a line, a byte-order mark, UTF-16.
// A last line that a crash tore is dropped. Anything else is a [DamageError],
// unless the reader itself fails.
func Read(r io.Reader) (Log, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxFileBytes+1))
	if err != nil {
		return Log{}, err
	}
	return parse(data, verify)
}

// Skim is [Read] for lists of many matches, and several times as quick. Of each
// key's signatures it checks only the last, which covers every line before it
// through their hashes. So it finds all damage but a bad signature that its own
// seat has signed on from.
func Skim(data []byte) (Log, error) {
	lastSigned := map[game.Key]string{}
	log, err := parse(data, func(key game.Key, line string) bool {
		lastSigned[key] = line
		return true
	})
	sound := err == nil
	for key, line := range lastSigned {
		sound = sound && verify(key, line)
	}
	if !sound {
		return parse(data, verify) // which names the first line at fault
	}
	return log, nil
}

// PeekSetup returns the Setup that the beginning of a file claims to hold. It
// checks nothing else.
func PeekSetup(beginning []byte) (setup game.Setup, found bool) {
	text, err := decode(beginning)
	if err != nil {
		return setup, false
	}
	line, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	e, _ := Peek(strings.TrimSpace(line))
	setup, found = e.(game.Setup)
	return setup, found
}

// decode returns a file as UTF-8 with plain newlines.
func decode(data []byte) (string, error) {
	text, _, err := transform.String(unicode.BOMOverride(encoding.Nop.NewDecoder()), string(data))
	if strings.Contains(text, "\r") {
		text = lineEnds.Replace(text)
	}
	return text, err
}

func parse(data []byte, signedBy verifier) (Log, error) {
	if len(data) > MaxFileBytes {
		return Log{}, DamageError{1, ErrTooLarge}
	}
	text, err := decode(data)
	if err != nil {
		return Log{}, DamageError{1, ErrNotAMatch}
	}
	var log Log
	number := 0
	for raw := range strings.Lines(text) {
		number++
		line := strings.TrimSpace(raw)
		if line == "" {
			continue
		}
		if log.Len() == 0 {
			err = checkVersion(line)
		}
		if err == nil {
			log, err = log.add(line, signedBy)
		}
		if err != nil && (log.Len() == 0 || !torn(raw, log.state.Format)) {
			return Log{}, DamageError{number, err}
		}
	}
	if log.Len() == 0 {
		return Log{}, DamageError{1, ErrNotAMatch}
	}
	return log, nil
}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

func checkVersion(firstLine string) error {
	word, _, _ := strings.Cut(firstLine, " ")
	if word == setup1Word || word == setup2Word {
		return nil
	}
	number, isMatch := strings.CutPrefix(word, magic)
	if version, err := strconv.Atoi(number); isMatch && err == nil && version > newestFormat {
		return fmt.Errorf("%w: format %d", ErrNewer, version)
	}
	return ErrNotAMatch
}

// wholeTail is the end of an entry that was written out in full.
var wholeTail = regexp.MustCompile(`\S{128}`)

// torn reports whether a line is the beginning of an entry, cut short before
// its newline. After a power cut the missing part may read as zeros.
func torn(raw string, format game.Format) bool {
	if strings.HasSuffix(raw, "\n") {
		return false
	}
	line := strings.TrimRight(raw, "\x00")
	if len(line) > maxLineBytes {
		return false
	}
	afterBody := line[strings.LastIndexByte(line, '}')+1:]
	if line == raw && wholeTail.MatchString(afterBody) {
		return false
	}
	for word := range bodies {
		if format == game.Format1 && (word == setup2Word || word == putOutWord) {
			continue
		}
		if opening := word + " {"; strings.HasPrefix(line, opening) || strings.HasPrefix(opening, line) {
			return true
		}
	}
	return false
}
