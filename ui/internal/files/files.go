// Package files brings match files in, and hands copies out. It asks with the
// system's own dialog, and where there is none falls back on the opener and the
// downloads folder.
package files

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"

	"flotilla/game"
	"flotilla/ui/internal/downloads"
	"flotilla/ui/internal/filedialog"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/words"
)

// Suffix ends the name of a match file.
const Suffix = ".flotilla"

// Dialogs is the system's, as in package filedialog.
type Dialogs struct {
	Open, Save func(context.Context, filedialog.Request) (path string, err error)
}

// Window is what files need of the shell. Its tasks outlast any screen, as a
// dialog may.
type Window interface {
	Visit(shell.Route)
	Ask(shell.Question)
	Task(work func(ctx context.Context, post func(step func()))) (stop func())
}

// Files has one dialog open at a time.
type Files struct {
	window      Window
	dialogs     Dialogs
	closeDialog func()
}

// New returns the files of a window.
func New(window Window, dialogs Dialogs) *Files {
	return &Files{window: window, dialogs: dialogs, closeDialog: func() {}}
}

// ask opens a dialog in the place of any that is still open, which may be one that
// never appeared.
func (f *Files) ask(title, name string, work func(context.Context, filedialog.Request, func(func()))) {
	request := filedialog.Request{Title: text.T(title), Kind: text.T("files.kind"), Suffix: Suffix, Name: name}
	f.closeDialog()
	f.closeDialog = f.window.Task(func(ctx context.Context, post func(func())) {
		request.Folder = downloads.Folder()
		work(ctx, request, post)
	})
}

// Open asks for a match file, and reviews it.
func (f *Files) Open() {
	f.ask("menu.open", "", func(ctx context.Context, request filedialog.Request, post func(func())) {
		switch path, err := f.dialogs.Open(ctx, request); {
		case err == nil:
			post(func() { f.window.Visit(route.Review{Path: path, You: game.NoSeat}) })
		case errors.Is(err, filedialog.ErrUnavailable):
			post(func() { f.window.Visit(route.Opener{}) })
		}
	})
}

// SaveCopy saves what a function reads, and says where it went.
func (f *Files) SaveCopy(name string, read func() ([]byte, error)) {
	f.ask("copy.button", name, func(ctx context.Context, request filedialog.Request, post func(func())) {
		path, err := f.save(ctx, request, read)
		if !errors.Is(err, filedialog.ErrCancelled) {
			post(func() { f.window.Ask(f.report(path, err)) })
		}
	})
}

func (f *Files) save(ctx context.Context, request filedialog.Request, read func() ([]byte, error)) (path string, err error) {
	content, err := read()
	if err != nil {
		return "", err
	}
	path, err = f.dialogs.Save(ctx, request)
	switch {
	case errors.Is(err, filedialog.ErrUnavailable):
		return downloads.Save(request.Name, Suffix, bytes.NewReader(content))
	case err != nil:
		return "", err
	}
	return path, os.WriteFile(path, content, 0o666) // a copy is for sharing
}

func (f *Files) report(path string, err error) shell.Question {
	if err != nil {
		return shell.Notice("copy.failed", words.Because("copy.failed.detail", err))
	}
	q := shell.Notice("copy.saved", text.Later("copy.saved.detail", "Path", path))
	q.No, q.OnNo = "copy.show", func() {
		f.window.Task(func(context.Context, func(func())) {
			_ = downloads.Show(filepath.Dir(path)) // the path has been shown
		})
	}
	return q
}
