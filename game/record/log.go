// Package record turns the events of a match into signed lines of text, and
// back. It checks every line against its signature, the line before it and the
// rules. It knows nothing of files or sockets, and sees no fleet before the
// end. docs/protocol.md and docs/formats.md specify the format.
package record

import (
	"crypto/ed25519"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"flotilla/game"
)

// Every format version opens with the magic and its number.
const (
	magic        = "flotilla/"
	newestFormat = 2
)

// maxLineBytes is twice the longest entry that house rules need.
const maxLineBytes = 2048

// Why a line or a file is refused.
var (
	ErrNotAMatch = errors.New("not a Flotilla match")
	ErrNewer     = errors.New("written by a newer Flotilla")
	ErrTooLarge  = errors.New("larger than any match")
	ErrMalformed = errors.New("not a well-formed entry")
	ErrChain     = errors.New("the entry does not follow the one before it")
	ErrSignature = errors.New("the signature does not match the entry")
	ErrRules     = errors.New("the rules have no place for the entry")
)

// Log is a sound chain of entries and the state they lead to. The zero value
// is the empty log. Adding to a log returns a new one and leaves the old as it
// was.
type Log struct {
	lines []string
	head  [sha256.Size]byte
	state game.State
}

// State returns the match as the log tells it.
func (l Log) State() game.State { return l.state }

// Stop returns the same entries, with the state of a match that its host has stopped (L14).
func (l Log) Stop() Log {
	l.state = l.state.Stop()
	return l
}

// Len counts the entries.
func (l Log) Len() int { return len(l.lines) }

// Line returns an entry, counted from 0, without its line end.
func (l Log) Line(n int) string { return l.lines[n] }

// Text returns the entries from the given one on, each with its newline.
func (l Log) Text(from int) string {
	var text strings.Builder
	for _, line := range l.lines[from:] {
		text.WriteString(line)
		text.WriteByte('\n')
	}
	return text.String()
}

// Sign adds an event of one's own. It goes through the same text and the same
// checks as a line from a file, so what can be played can be loaded.
func (l Log) Sign(e game.Event, key ed25519.PrivateKey) (Log, error) {
	encoded, err := encodeEvent(e)
	if err != nil {
		return l, fmt.Errorf("%w: %w", ErrMalformed, err)
	}
	signed := fmt.Sprintf("%s %x", encoded, l.head)
	return l.Add(fmt.Sprintf("%s %x", signed, ed25519.Sign(key, []byte(signed))))
}

// Add checks one line, without its line end, and appends it.
func (l Log) Add(line string) (Log, error) { return l.add(line, verify) }

// Extends reports whether the log is another, or that one with more entries.
// Each entry names the hash of the one before, so one line decides.
func (l Log) Extends(other Log) bool {
	last := other.Len() - 1
	return last < 0 || last < l.Len() && l.lines[last] == other.lines[last]
}

// Authentic reports whether a line has the signature that it needs in this match,
// whatever entry it follows.
func (l Log) Authentic(line string) bool {
	e, err := Peek(line)
	if err != nil {
		return false
	}
	key, known := l.signer(e)
	return known && verify(key, line)
}

func verify(key game.Key, line string) bool {
	signed, signature := cutLast(line)
	signatureBytes, err := hex.DecodeString(signature)
	return err == nil && ed25519.Verify(key[:], []byte(signed), signatureBytes)
}

// verifier judges the signature of a line.
type verifier func(key game.Key, line string) bool

func (l Log) add(line string, signedBy verifier) (Log, error) {
	signed, signature := cutLast(line)
	_, previous := cutLast(signed)
	signatureBytes, err := hex.DecodeString(signature)
	if err != nil || len(signatureBytes) != ed25519.SignatureSize || signature != strings.ToLower(signature) {
		return l, ErrMalformed
	}
	// A peer must not be able to sign what a file could not give back.
	if len(line) > maxLineBytes || strings.ContainsAny(line, "\r\n") || !utf8.ValidString(line) {
		return l, ErrMalformed
	}
	e, err := Peek(line)
	if err != nil {
		return l, err
	}
	if previous != hex.EncodeToString(l.head[:]) {
		return l, ErrChain
	}
	key, known := l.signer(e)
	if !known || !signedBy(key, line) {
		return l, ErrSignature
	}
	state, err := l.state.Apply(e)
	if err != nil {
		return l, fmt.Errorf("%w: %w", ErrRules, err)
	}
	return Log{append(slices.Clip(l.lines), line), sha256.Sum256([]byte(line)), state}, nil
}

// Peek returns the event that a line claims to hold. It checks nothing else.
func Peek(line string) (game.Event, error) {
	signed, _ := cutLast(line)
	encoded, _ := cutLast(signed)
	word, data, _ := strings.Cut(encoded, " ")
	e, err := decodeEvent(word, data)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrMalformed, err)
	}
	return e, nil
}

func cutLast(text string) (before, lastWord string) {
	i := strings.LastIndexByte(text, ' ')
	return text[:max(i, 0)], text[i+1:]
}

// signer returns the key that must have signed an event.
func (l Log) signer(e game.Event) (game.Key, bool) {
	switch e := e.(type) {
	case game.Setup:
		return e.Host, true
	case game.Join:
		return e.Key, true
	case game.PutOut:
		return l.state.Host, l.Len() > 0
	}
	if seat := e.By(); seat >= 0 && int(seat) < len(l.state.Sides) {
		return l.state.Sides[seat].Key, true
	}
	return game.Key{}, false
}
