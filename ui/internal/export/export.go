// Package export hands the player a copy of a match file.
package export

import (
	"bytes"
	"context"
	"net/url"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"flotilla/ui/internal/downloads"
	"flotilla/ui/internal/shell"
	"flotilla/ui/internal/text"
)

// Suffix ends the name of a match file.
const Suffix = ".flotilla"

// Copy saves what a function reads among the downloads, and says where it went.
func Copy(host shell.Host, name string, read func() ([]byte, error)) {
	host.Task(func(_ context.Context, post func(func())) {
		var path string
		content, err := read()
		if err == nil {
			path, err = downloads.Save(name, Suffix, bytes.NewReader(content))
		}
		post(func() { host.Ask(report(path, err)) })
	})
}

func report(path string, err error) shell.Question {
	if err != nil {
		return shell.Notice("copy.failed", text.Because("copy.failed.detail", err))
	}
	q := shell.Notice("copy.saved", text.Later("copy.saved.detail", "Path", path))
	q.No, q.OnNo = "copy.show", func() { showFolder(filepath.Dir(path)) }
	return q
}

func showFolder(path string) {
	if folder, err := url.Parse(storage.NewFileURI(path).String()); err == nil {
		_ = fyne.CurrentApp().OpenURL(folder) // the path has been shown
	}
}
