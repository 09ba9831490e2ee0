package history

import (
	"crypto/sha256"
	"maps"
	"os"
	"slices"
	"sync"
	"time"

	"flotilla/game/store"
)

// savePause bounds the work that a kill undoes.
const savePause = 250 * time.Millisecond

type digest = [sha256.Size]byte

// indexed is one file as it was when it was checked.
type indexed struct {
	Name     string
	Size     int64
	Modified time.Time
	Content  digest
	Summary  *summary
}

// index remembers the files that have been checked, in memory and in a journal.
type index struct {
	path    string
	loading sync.Once
	saving  sync.Mutex // held while the journal is written

	// mu is never held during a call to the disk.
	mu       sync.Mutex
	files    map[string]indexed
	contents map[digest]*summary
	loaded   bool
	early    []indexed // checked before it was loaded
	unsaved  []indexed
	savedAt  time.Time
	written  int  // how many entries the journal has, superseded ones included
	outdated bool // the journal is to be written afresh
}

func newIndex(path string) *index {
	return &index{path: path, files: map[string]indexed{}, contents: map[digest]*summary{}}
}

// slowToLoad reports whether reading the journal would take longer than checking a
// screenful of matches.
func (x *index) slowToLoad() bool {
	const quickBytes = 100 << 10
	info, err := os.Stat(x.path)
	return err == nil && info.Size() > quickBytes
}

// load reads the journal, once.
func (x *index) load() {
	x.loading.Do(func() {
		entries, whole := readJournal(x.path)
		x.mu.Lock()
		defer x.mu.Unlock()
		for _, e := range entries {
			x.files[e.Name], x.contents[e.Content] = e, e.Summary
		}
		x.written, x.outdated, x.savedAt = len(entries), !whole, time.Now()
		for _, e := range x.early {
			if known := x.files[e.Name]; known.Content != e.Content || !known.Modified.Equal(e.Modified) {
				x.remember(e)
			}
		}
		x.early, x.loaded = nil, true
	})
}

// byFile returns nil unless a file has kept its size and time.
func (x *index) byFile(file store.File) *summary {
	x.mu.Lock()
	defer x.mu.Unlock()
	known := x.files[file.Name]
	if file.Modified.IsZero() || known.Size != file.Size || !known.Modified.Equal(file.Modified) {
		return nil
	}
	return known.Summary
}

func (x *index) byContent(content digest) *summary {
	x.mu.Lock()
	defer x.mu.Unlock()
	return x.contents[content]
}

func (x *index) add(e indexed) {
	x.mu.Lock()
	defer x.mu.Unlock()
	if x.loaded {
		x.remember(e)
	} else {
		x.early = append(x.early, e)
	}
}

func (x *index) remember(e indexed) {
	x.files[e.Name], x.contents[e.Content] = e, e.Summary
	x.unsaved = append(x.unsaved, e)
}

// retain forgets the files that are gone. The journal does so too, since a summary
// has the players' names and fleets in it.
func (x *index) retain(files []store.File) {
	x.load()
	x.mu.Lock()
	defer x.mu.Unlock()
	before := len(x.files)
	kept := make(map[string]indexed, len(files))
	clear(x.contents)
	for _, file := range files {
		if e, known := x.files[file.Name]; known {
			kept[e.Name], x.contents[e.Content] = e, e.Summary
		}
	}
	x.files = kept
	const slack = 100 // superseded entries that are not worth a rewrite
	x.outdated = x.outdated || len(kept) < before || x.written+len(x.unsaved) > len(kept)+slack
}

func (x *index) saveIfDue() {
	x.mu.Lock()
	due := len(x.unsaved) > 0 && time.Since(x.savedAt) >= savePause
	x.mu.Unlock()
	if due {
		x.save()
	}
}

// save leaves the work to another scan that is at it, which saves again as it ends.
// A write that fails costs only the time to check the files again.
func (x *index) save() {
	if !x.saving.TryLock() {
		return
	}
	defer x.saving.Unlock()
	x.mu.Lock()
	entries, afresh := x.unsaved, x.outdated
	if afresh {
		entries, x.written = slices.Collect(maps.Values(x.files)), 0
	}
	x.written += len(entries)
	x.unsaved, x.outdated = nil, false
	x.mu.Unlock()

	var err error
	if afresh || len(entries) > 0 {
		err = writeJournal(x.path, entries, afresh)
	}
	x.mu.Lock()
	defer x.mu.Unlock()
	x.outdated = x.outdated || err != nil
	x.savedAt = time.Now()
}
