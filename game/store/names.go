package store

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"flotilla/game"
)

// A save is named STEM-seatN, where the stem is its match's date and the start of
// its id, and N is 0 for a host who does not play. A copy has words around that, as in "STEM-seat1 (1)".

const (
	dateLayout = "20060102-150405"
	stemLength = len(dateLayout + "-01234567")
	// sharedSuffix ends the name of a match that several people play here. Their
	// secrets will be gone when the history asks whose it was.
	sharedSuffix = "-shared"
)

// GroupOf returns the [File.Group] of the match that began with a setup, which is its stem.
func GroupOf(setup game.Setup) string {
	return fmt.Sprintf("%s-%x", setup.Date.UTC().Format(dateLayout), setup.ID[:4])
}

// nameOf has the seat, since two copies of the program may be in one match.
func nameOf(setup game.Setup, seat game.Seat) string {
	return fmt.Sprintf("%s-seat%d", GroupOf(setup), seat+1)
}

func isShared(secrets []Secret, link Link) bool {
	people := slices.DeleteFunc(slices.Clone(secrets), func(s Secret) bool { return s.Player.Level != "" })
	return link.Shared || len(people) > 1
}

// stemIn returns the stem in a file's name and its date, or "" if it has been
// renamed. It runs on every name in the folder, and so uses no pattern.
func stemIn(name string) (stem string, date time.Time) {
	end := strings.Index(name, "-seat")
	if end < stemLength {
		return "", time.Time{}
	}
	stem = name[end-stemLength : end]
	date, err := time.Parse(dateLayout, stem[:len(dateLayout)])
	if err != nil {
		return "", time.Time{}
	}
	return stem, date
}

var seatInName = regexp.MustCompile(`-seat([0-4])(-shared)?(-\d+)?\b`)

// originalOf returns the name that a file is a copy of, or else its own.
func originalOf(name string) string {
	stem, _ := stemIn(name)
	seat := seatInName.FindString(name)
	if stem == "" || seat == "" {
		return name
	}
	return stem + seat
}

// seatIn returns the seat that a name has in it, or NoSeat.
func seatIn(name string) (seat game.Seat, shared bool) {
	found := seatInName.FindStringSubmatch(name)
	if found == nil {
		return game.NoSeat, false
	}
	return game.Seat(found[1][0] - '1'), found[2] != ""
}

// IsOf reports whether a name is that of a seat's save or a copy of it, shared or not.
func IsOf(name string, seat game.Seat) bool {
	named, _ := seatIn(name)
	return named == seat
}

// SeatOf returns the seat whose save a name is, or is a copy of. It is NoSeat for
// one that several people share or that has been renamed.
func SeatOf(name string) game.Seat {
	seat, shared := seatIn(name)
	if shared {
		return game.NoSeat
	}
	return seat
}
