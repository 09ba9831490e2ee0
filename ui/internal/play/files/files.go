// Package files brings match files in and hands copies out, through Fyne's file dialog.
package files

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/storage/repository"

	"flotilla/game"
	"flotilla/game/store"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/words"
)

// Suffix ends the name of a match file.
const Suffix = ".flotilla"

// Files asks for the files of one window.
type Files struct {
	shell *shell.Shell
	frame fyne.Window
}

// New returns the files of a window.
func New(sh *shell.Shell, frame fyne.Window) *Files {
	stock, _ := repository.ForScheme("file") // which every driver has
	if _, done := stock.(namesOnly); !done {
		repository.Register("file", namesOnly{stock.(folders)})
	}
	return &Files{sh, frame}
}

// folders is what the dialog needs of Fyne's access to the disk.
type folders interface {
	repository.ListableRepository
	repository.HierarchicalRepository
	repository.WritableRepository
}

// namesOnly makes the dialog only name the file to be saved. Left alone, Fyne empties
// the file first, so that a write which fails would lose the old one too.
type namesOnly struct{ folders }

func (namesOnly) Writer(uri fyne.URI) (fyne.URIWriteCloser, error) { return named{uri: uri}, nil }

// named is a file that has not been opened.
type named struct {
	io.WriteCloser
	uri fyne.URI
}

func (n named) URI() fyne.URI { return n.uri }

// Open asks for a match file, and reviews it.
func (f *Files) Open() {
	f.show("menu.open", "files.open", dialog.NewFileOpen(func(file fyne.URIReadCloser, _ error) {
		f.shell.Act(func() {
			if file != nil {
				_ = file.Close() // the review reads it, or says why it cannot
				f.shell.Visit(route.Review{Path: pathOf(file.URI()), You: game.NoSeat})
			}
		})
	}, f.frame))
}

// SaveCopy asks where to save what a function reads.
func (f *Files) SaveCopy(name string, read func() ([]byte, error)) {
	d := dialog.NewFileSave(func(file fyne.URIWriteCloser, _ error) {
		if file != nil {
			f.shell.Task(func(_ context.Context, post func(func())) {
				path, err := write(pathOf(file.URI()), read)
				post(func() { f.report(path, err) })
			})
		}
	}, f.frame)
	d.SetFileName(name + Suffix)
	f.show("copy.button", "files.save", d)
}

// write saves a copy whole or not at all, and returns its path.
func write(path string, read func() ([]byte, error)) (string, error) {
	content, err := read()
	if err != nil {
		return "", err
	}
	if _, err := os.Stat(filepath.Dir(path)); err != nil { // a mistyped folder is not to be made
		return "", err
	}
	// A name that was typed bare is completed, unless that leads to another file.
	_, taken := os.Lstat(path + Suffix)
	if !strings.EqualFold(filepath.Ext(path), Suffix) && errors.Is(taken, fs.ErrNotExist) {
		path += Suffix
	}
	if err := store.WriteFile(path, content); err != nil {
		return "", err
	}
	_ = os.Chmod(path, 0o644) // a copy is for others to read, and a memory stick has no modes
	return path, nil
}

func pathOf(uri fyne.URI) string { return filepath.FromSlash(uri.Path()) }

func (f *Files) report(path string, err error) {
	if err != nil {
		f.shell.Ask(shell.Notice("copy.failed", words.Because("copy.failed.detail", err)))
	} else {
		f.shell.Ask(shell.Notice("copy.saved", text.Later("copy.saved.detail", "Path", path)))
	}
}

// show gives a dialog the words that Fyne lets us choose. The rest follow the
// system's language.
func (f *Files) show(title, confirm string, d *dialog.FileDialog) {
	const share = 0.9 // of the window
	d.SetTitleText(text.T(title))
	d.SetConfirmText(text.T(confirm))
	d.SetDismissText(text.T("button.cancel"))
	d.SetFilter(storage.NewExtensionFileFilter([]string{Suffix}))
	d.SetView(dialog.ListView) // the names of matches are too long for its grid
	size := f.frame.Canvas().Size()
	d.Resize(fyne.NewSize(size.Width*share, size.Height*share))
	f.shell.ShowStock(d)
}
