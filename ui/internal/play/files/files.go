// Package files brings match files in and hands copies out, through Fyne's file dialog.
package files

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"

	"flotilla/game"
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
func New(sh *shell.Shell, frame fyne.Window) *Files { return &Files{sh, frame} }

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

// SaveCopy asks where to save what a function reads. It reads first, since the dialog
// empties the file that is chosen.
func (f *Files) SaveCopy(name string, read func() ([]byte, error)) {
	f.shell.Task(func(_ context.Context, post func(func())) {
		content, err := read()
		post(func() {
			if err != nil {
				f.report("", err)
			} else {
				f.askWhere(name, content)
			}
		})
	})
}

func (f *Files) askWhere(name string, content []byte) {
	d := dialog.NewFileSave(func(file fyne.URIWriteCloser, err error) {
		f.shell.Act(func() {
			if err != nil {
				f.report("", err)
			} else if file != nil {
				f.save(file, content)
			}
		})
	}, f.frame)
	d.SetFileName(name + Suffix)
	f.show("copy.button", "files.save", d)
}

func (f *Files) save(file fyne.URIWriteCloser, content []byte) {
	f.shell.Task(func(_ context.Context, post func(func())) {
		path, err := write(file, content)
		post(func() { f.report(path, err) })
	})
}

// write fills the file that the dialog has made, and returns its path.
func write(file fyne.URIWriteCloser, content []byte) (path string, err error) {
	path = pathOf(file.URI())
	_, err = file.Write(content)
	if err := errors.Join(err, file.Close()); err != nil {
		if found, _ := os.Lstat(path); found != nil && found.Mode().IsRegular() {
			_ = os.Remove(path) // half a match is worse than none
		}
		return "", err
	}
	// A name that was typed bare is completed, unless that leads to another file.
	_, taken := os.Lstat(path + Suffix)
	if !strings.EqualFold(filepath.Ext(path), Suffix) && errors.Is(taken, fs.ErrNotExist) && os.Rename(path, path+Suffix) == nil {
		path += Suffix
	}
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
