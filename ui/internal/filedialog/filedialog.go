// Package filedialog asks for a file with the system's own dialog. It knows
// nothing of Fyne, and reads and writes no file.
//
// [Open] and [Save] wait for the player, so call them off the main goroutine. No
// system's dialog needs the main thread: the window goes on drawing behind it.
package filedialog

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Open and Save fail with one of these, or with the error of a context that has ended.
var (
	ErrCancelled   = errors.New("the dialog was cancelled")
	ErrUnavailable = errors.New("the system has no file dialog that works")
)

// Request is what a dialog shows. Its words are in the player's language.
type Request struct {
	Title  string
	Kind   string  // what the files are called, as in "Flotilla matches"
	Suffix string  // that of their names, as in ".flotilla"
	Folder string  // where the dialog starts, or empty for the system's choice
	Name   string  // what Save suggests, without the suffix
	Owner  uintptr // the window that it belongs to: an X11 id or an HWND, or 0
}

// purpose is which of the two dialogs is wanted.
type purpose int

const (
	toOpen purpose = iota
	toSave
)

// asker shows one system's dialog, and takes it away when the context ends.
type asker func(context.Context, purpose, Request) (path string, err error)

// Open asks for a file that exists, and returns its path.
func Open(ctx context.Context, r Request) (string, error) { return choose(ctx, ask, toOpen, r) }

// Save asks where to write a file. If one is there, the player has agreed to replace it.
func Save(ctx context.Context, r Request) (string, error) { return choose(ctx, ask, toSave, r) }

func choose(ctx context.Context, ask asker, p purpose, r Request) (string, error) {
	if info, err := os.Stat(r.Folder); err != nil || !info.IsDir() {
		r.Folder = "" // macOS would fail on one that is gone
	}
	path, err := ask(ctx, p, r)
	switch {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case errors.Is(err, ErrCancelled):
		return "", ErrCancelled
	case err != nil:
		return "", fmt.Errorf("%w: %w", ErrUnavailable, err)
	case !filepath.IsAbs(path):
		return "", fmt.Errorf("%w: it gave %q for a path", ErrUnavailable, path)
	case p == toSave:
		return withSuffix(path, r.Suffix), nil
	}
	return path, nil
}

// withSuffix completes a name that was typed bare, unless that leads to a file
// that the dialog did not ask about.
func withSuffix(path, suffix string) string {
	if strings.EqualFold(filepath.Ext(path), suffix) || exists(path) || exists(path+suffix) {
		return path
	}
	return path + suffix
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return !errors.Is(err, fs.ErrNotExist)
}

// filter is one entry of a dialog's list of file types.
type filter struct{ label, pattern string }

// filters offers every file too, since a match that was mailed may have been renamed.
func (r Request) filters() []filter {
	return []filter{{r.Kind, "*" + r.Suffix}, {"*", "*"}}
}
