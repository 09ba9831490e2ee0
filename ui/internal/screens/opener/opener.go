// Package opener is the screen that finds a match file where the system has no
// dialog for that. Fyne's own cannot be used, or left, with the keyboard.
package opener

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"flotilla/game"
	"flotilla/ui/internal/downloads"
	"flotilla/ui/internal/files"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/shell"
)

// Screen lists one folder at a time.
type Screen struct {
	host    shell.Host
	folder  string
	entries []entry // the way up, the matches, and then the folders
	problem error   // why the folder cannot be read, or nil
	stop    func()  // ends the reading of a folder

	path       *control.Entry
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
	o.path = kit.Entry(text.Later("opener.path"), nil)
	o.path.OnEnter = o.openTyped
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

// Typed implements [shell.Typist]. Typing begins a path.
func (o *Screen) Typed(char input.Char) {
	o.host.Kit().Canvas.Focus(o.path)
	o.path.TakeChar(char)
}

// openTyped takes a path as people paste one, of a folder or a file.
func (o *Screen) openTyped(typed string) {
	path := strings.Trim(typed, ` "'`)
	if home, err := os.UserHomeDir(); err == nil && (path == "~" || strings.HasPrefix(path, "~/")) {
		path = filepath.Join(home, path[1:])
	}
	if !filepath.IsAbs(path) && filepath.VolumeName(path) == "" {
		path = filepath.Join(o.folder, path)
	}
	o.host.Task(func(_ context.Context, post func(func())) {
		found, err := os.Stat(path)
		post(func() {
			o.problem = err
			if err != nil {
				return
			}
			o.path.Fill("")
			o.host.Kit().Canvas.Unfocus()
			o.open(path, !found.IsDir())
		})
	})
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
		case strings.EqualFold(filepath.Ext(name), files.Suffix):
			matches = append(matches, entry{name, true})
		}
	}
	return matches, folders, err
}

func (o *Screen) enter() {
	chosen := o.entries[o.list.Chosen()]
	o.open(filepath.Join(o.folder, chosen.name), chosen.isMatch)
}

func (o *Screen) open(path string, isMatch bool) {
	if isMatch {
		o.host.Visit(route.Review{Path: path, You: game.NoSeat})
	} else {
		o.show(path)
	}
}
