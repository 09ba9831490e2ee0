// Package opener is the screen that finds a match file to review. Fyne's file
// dialog cannot be used, or left, with the keyboard, and speaks the system's
// language only.
package opener

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"flotilla/game"
	"flotilla/ui/internal/control"
	"flotilla/ui/internal/downloads"
	"flotilla/ui/internal/export"
	"flotilla/ui/internal/form"
	"flotilla/ui/internal/input"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/shell"
)

// Screen lists one folder at a time.
type Screen struct {
	host    shell.Host
	folder  string
	entries []entry // the way up, the matches, and then the folders
	problem error   // why the folder cannot be read, or nil
	stop    func()  // ends the reading of a folder

	list       *form.List
	main, back *control.Button
}

type entry struct {
	name    string
	isMatch bool
}

var parent = entry{name: ".."}

// New returns the screen.
func New(host shell.Host) *Screen {
	kit := host.Kit()
	o := &Screen{host: host, entries: []entry{parent}, stop: func() {}, back: form.NewBack(kit, host.Back)}
	o.list, o.main = form.NewList(kit, o.enter), kit.Button(control.Main, o.enter)
	o.list.Resize(len(o.entries))
	return o
}

// Open implements [shell.Routed].
func (o *Screen) Open(route.Opener) { o.show(o.folder) }

// Commands implements [shell.Screen].
func (o *Screen) Commands() shell.Group {
	return shell.Group{Commands: []shell.Command{
		shell.On(input.Enter, "", o.enter),
		shell.On(input.Escape, "", o.host.Back),
		shell.On(input.Backspace, "", func() { o.show(filepath.Dir(o.folder)) }),
		shell.OnAny(form.Keys, "", o.list.Key),
	}}
}

// show lists a folder, or with none the downloads.
func (o *Screen) show(folder string) {
	o.stop()
	listed := false
	o.stop = o.host.Task(func(_ context.Context, post func(func())) {
		folder := cmp.Or(folder, downloads.Folder())
		matches, folders, err := read(folder)
		post(func() {
			listed, o.folder, o.problem = true, folder, err
			o.entries = slices.Concat([]entry{parent}, matches, folders)
			o.list.Resize(len(o.entries))
			o.list.Choose(min(len(matches), 1))
		})
	})
	o.host.Await(func() bool { return listed }) // so that the next key finds the new list
}

func read(folder string) (matches, folders []entry, err error) {
	found, err := os.ReadDir(folder)
	for _, file := range found {
		isFolder := file.IsDir()
		if file.Type()&os.ModeSymlink != 0 {
			target, err := os.Stat(filepath.Join(folder, file.Name()))
			isFolder = err == nil && target.IsDir()
		}
		switch name := file.Name(); {
		case strings.HasPrefix(name, "."):
		case isFolder:
			folders = append(folders, entry{name: name})
		case strings.EqualFold(filepath.Ext(name), export.Suffix):
			matches = append(matches, entry{name, true})
		}
	}
	return matches, folders, err
}

func (o *Screen) enter() {
	chosen := o.entries[o.list.Chosen()]
	if path := filepath.Join(o.folder, chosen.name); chosen.isMatch {
		o.host.Visit(route.Review{Path: path, You: game.NoSeat})
	} else {
		o.show(path)
	}
}
