package pencil

import (
	"encoding/hex"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"flotilla/game"
	"flotilla/game/store"
)

const (
	format   = 1
	folder   = "pencil"
	maxBytes = 64 << 10 // more than a note on every cell of every ocean takes
)

// owner is one seat of one match.
type owner struct {
	match game.MatchID
	seat  game.Seat
}

func (o owner) name() string {
	return fmt.Sprintf("%s-seat%d.json", hex.EncodeToString(o.match[:]), o.seat+1)
}

func (o owner) path(saves *store.Store) string { return filepath.Join(saves.Dir(), folder, o.name()) }

func (o owner) writeName() string { return folder + "/" + o.name() }

// Wrote reports whether something that the store has not saved is pencil notes.
func Wrote(unsaved store.Unsaved) bool { return strings.HasPrefix(unsaved.Name, folder+"/") }

// Forget removes the notes on a match that is being deleted.
func Forget(saves *store.Store, match game.MatchID) (err error) {
	for seat := range game.Seat(game.MaxSeats) {
		err = errors.Join(err, store.RemoveFile(owner{match, seat}.path(saves)))
	}
	return err
}

type file struct {
	Format int `json:"format"`
	// Oceans has, for each seat, the note on each marked cell.
	Oceans [game.MaxSeats]map[string]note `json:"oceans"`
}

// read returns what can be read of a file. Notes are only an aid, so a match opens
// without them.
func read(path string) notes {
	pad := notes{}
	saved := store.ReadJSON[file](path, maxBytes)
	if saved.Format != format {
		return pad
	}
	for ocean, cells := range saved.Oceans {
		for name, n := range cells {
			if c, err := game.ParseCell(name, game.MaxSize); err == nil && marks[n] != "" {
				pad[spot{game.Seat(ocean), c}] = n
			}
		}
	}
	return pad
}

func write(path string, pad notes) error {
	saved := file{Format: format}
	for ocean := range saved.Oceans {
		saved.Oceans[ocean] = map[string]note{}
	}
	for at, n := range pad {
		if n != blank {
			saved.Oceans[at.ocean][at.cell.String()] = n
		}
	}
	return store.WriteJSON(path, saved)
}
