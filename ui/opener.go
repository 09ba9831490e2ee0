package ui

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/ui/internal/control"
	"flotilla/ui/internal/downloads"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/text"
)

// opener finds a match file to review. Fyne's file dialog cannot be used, or
// left, with the keyboard, and speaks the system's language only.
type opener struct {
	fewKeys
	w       *window
	folder  string
	entries []folderEntry // the way up, the matches, and then the folders
	problem error         // why the folder cannot be read, or nil

	list       *rowList
	main, back *control.Button
}

type folderEntry struct {
	name    string
	isMatch bool
}

const parentFolder = ".."

func newOpener(w *window) *opener {
	o := &opener{w: w, back: w.newBackButton(w.back)}
	o.list = newRowList(w, o.enter)
	o.main = w.kit.Button(control.Main, "", func() { o.enter(); w.redraw() })
	return o
}

func (o *opener) open() {
	o.show(cmp.Or(o.folder, downloads.Folder()))
	o.w.visit(o)
}

func (o *opener) show(folder string) {
	var matches, folders []folderEntry
	found, err := os.ReadDir(folder)
	for _, entry := range found {
		isFolder := entry.IsDir()
		if entry.Type()&os.ModeSymlink != 0 {
			target, err := os.Stat(filepath.Join(folder, entry.Name()))
			isFolder = err == nil && target.IsDir()
		}
		switch name := entry.Name(); {
		case strings.HasPrefix(name, "."):
		case isFolder:
			folders = append(folders, folderEntry{name: name})
		case strings.EqualFold(filepath.Ext(name), matchSuffix):
			matches = append(matches, folderEntry{name, true})
		}
	}
	o.folder, o.problem = folder, err
	o.entries = slices.Concat([]folderEntry{{name: parentFolder}}, matches, folders)
	o.list.chosen = min(len(matches), 1)
	o.list.resize(len(o.entries))
}

func (o *opener) enter() {
	entry := o.entries[o.list.chosen]
	if path := filepath.Join(o.folder, entry.name); entry.isMatch {
		o.w.review.openFile(path)
	} else {
		o.show(path)
	}
}

func (o *opener) escape() { o.w.back() }

func (o *opener) key(name fyne.KeyName) {
	if name == fyne.KeyBackspace {
		o.show(filepath.Dir(o.folder))
	}
	o.list.key(name)
}

// shownName makes a file's name or path safe to show, like any player's text.
func shownName(name string) string { return game.CleanText(name, 200) }

func (o *opener) draw(s *paint.Sheet, area paint.Box) {
	h := header{title: text.T("menu.open"), line: shownName(o.folder)}
	if o.problem != nil {
		h.line, h.refusal = text.T("opener.unreadable", "Cause", text.Cause(o.problem)), true
	}
	body := h.draw(s, area, 0)
	body = body.Inset(max(body.W-900, 0)/2, 0)
	body.H = min(body.H, 700)
	last := body.CutBottom(buttonHeight)
	body.CutBottom(10)
	o.list.draw(s, body, func(s *paint.Sheet, row paint.Box, i int) {
		art, name := paint.Art("marks/folder"), shownName(o.entries[i].name)
		if o.entries[i].isMatch {
			art = "icon"
		} else if i == 0 {
			art, name = "marks/back", text.T("opener.up")
		}
		s.Picture(paint.Around(row.CutLeft(36).Shifted(-6, 0).Middle(), 28, 28), art, 1)
		s.Text(row, name, paint.Body)
	})
	if o.main.Label = text.T("opener.open"); o.entries[o.list.chosen].isMatch {
		o.main.Label = text.T("review.button")
	}
	s.Put(o.main, last.CutRight(220))
	s.Text(last, text.T("opener.drop"), paint.Aside)
	putBack(s, area, o.back)
}
