package ui

import (
	"io"
	"net/url"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"flotilla/ui/internal/downloads"
	"flotilla/ui/internal/settings"
	"flotilla/ui/internal/text"
)

// The window's dealings with the desktop around it: its size, and files that
// come in and go out.

const matchSuffix = ".flotilla"

// largestSize keeps a settings file from asking for a window that no screen has.
var largestSize = fyne.NewSize(7680, 4320)

func (w *window) rememberedSize() fyne.Size {
	size := w.settings.Window
	if size == (settings.Size{}) {
		return firstSize
	}
	return fyne.NewSize(float32(size.Width), float32(size.Height)).Max(smallestSize).Min(largestSize)
}

func (w *window) rememberSize() {
	// Fyne rounds a size to whole pixels, which must not make it creep.
	if off := w.size.Subtract(w.rememberedSize()); !w.size.IsZero() && max(off.Width, -off.Width, off.Height, -off.Height) > 2 {
		w.settings.Window = settings.Size{Width: int(w.size.Width), Height: int(w.size.Height)}
		_ = w.settings.Save() // the window is closing, and has nowhere to say so
	}
}

func (w *window) showAbout() {
	w.dialog.tell(text.T("about.title", "Version", fyne.CurrentApp().Metadata().Version), text.T("about.detail", "Folder", w.store.Dir()))
}

func (w *window) dropped(_ fyne.Position, files []fyne.URI) {
	if len(files) > 0 {
		w.review.openFile(files[0].Path())
	}
}

func (w *window) tellUnopened(err error) {
	w.dialog.tell(text.T("open.failed"), text.T("open.failed.detail", "Cause", text.Damage(err)))
}

// saveCopy exports a match with one press, and says where it went.
func (w *window) saveCopy(name string, content io.Reader) {
	path, err := downloads.Save(name, matchSuffix, content)
	if err != nil {
		w.tellNoCopy(err)
		return
	}
	w.dialog.ask(question{
		title: text.T("copy.saved"), detail: text.T("copy.saved.detail", "Path", path),
		yes: text.T("button.ok"), onYes: func() {},
		no: text.T("copy.show"), onNo: func() {
			folder, _ := url.Parse(storage.NewFileURI(filepath.Dir(path)).String())
			if folder != nil {
				_ = fyne.CurrentApp().OpenURL(folder) // the path has been shown
			}
		},
	})
}

func (w *window) tellNoCopy(err error) {
	w.dialog.tell(text.T("copy.failed"), text.T("copy.failed.detail", "Cause", text.Cause(err)))
}
