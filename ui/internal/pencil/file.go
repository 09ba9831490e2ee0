package pencil

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/natefinch/atomic"

	"flotilla/game"
	"flotilla/game/store"
)

const (
	format = 1
	folder = "pencil"
	// maxBytes is more than notes on every cell of every ocean take.
	maxBytes = 64 << 10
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
		err = errors.Join(err, remove(owner{match, seat}.path(saves)))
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
	opened, err := os.Open(path)
	if err != nil {
		return pad
	}
	defer opened.Close()
	var saved file
	if json.NewDecoder(io.LimitReader(opened, maxBytes)).Decode(&saved) != nil || saved.Format != format {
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
	data, err := json.Marshal(saved)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return atomic.WriteFile(path, bytes.NewReader(append(data, '\n')))
}

func remove(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, syscall.ENOTDIR) {
		return err
	}
	return nil
}
