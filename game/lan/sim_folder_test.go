package lan

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"flotilla/game"
)

// folderLife is what other programs have done to a station's data folder.
type folderLife struct {
	backups      []map[string]*simFile // oldest first
	disturbances int
	disturbed    bool
	// healedFrom is the first entry that is sure to be saved after the last
	// disturbance. Until then the disk is held to no promise.
	healedFrom int

	taken            map[secretID]bool    // secrets that were removed, and not written again
	hadEntries       map[game.MatchID]int // the most that the disk had before a disturbance
	begunHere, ended map[game.MatchID]bool
}

func newFolderLife() folderLife {
	return folderLife{taken: map[secretID]bool{}, hadEntries: map[game.MatchID]int{}, begunHere: map[game.MatchID]bool{}, ended: map[game.MatchID]bool{}}
}

// copy is a file as another program writes it: a new one, and synced.
func (f *simFile) copy() *simFile {
	copied := *f
	copied.Data = slices.Clip(f.Data)
	copied.synced = copied.Data
	return &copied
}

func (d *simDisk) put(path string, file *simFile) { d.names[path], d.syncedNames[path] = file, file }

func (d *simDisk) remove(path string) {
	within := func(other string, _ *simFile) bool { return other == path || filepath.Dir(other) == path }
	maps.DeleteFunc(d.names, within)
	maps.DeleteFunc(d.syncedNames, within)
}

// paths lists what has one of some extensions. Folders and "last" have none.
func (d *simDisk) paths(extensions ...string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(d.names)), func(path string) bool {
		return filepath.Dir(path) == "." || !slices.Contains(extensions, filepath.Ext(path))
	})
}

func (st *station) backUpNowAndThen() {
	if st.faultsLeft == 0 || st.fate.IntN(12) > 0 {
		return
	}
	backup := map[string]*simFile{}
	for path, file := range st.disk.names {
		if filepath.Ext(path) != ".draft" {
			backup[path] = file.copy()
		}
	}
	st.backups = append(st.backups, backup)
}

// rollBack restores a backup, mostly a recent one.
func (st *station) rollBack() {
	if len(st.backups) == 0 {
		return
	}
	st.backups = st.backups[:len(st.backups)-st.fate.IntN(1+st.fate.IntN(len(st.backups)))]
	st.disk = newSimDisk()
	for path, file := range st.backups[len(st.backups)-1] {
		st.disk.put(path, file.copy())
	}
	st.noteRestoredLogs()
}

// deleteFile deletes a log, a secret, or now and then "last" or a whole folder.
func (st *station) deleteFile() {
	paths := st.disk.paths(".flotilla", ".json")
	if st.fate.IntN(4) == 0 {
		paths = st.disk.paths("")
	}
	if len(paths) > 0 {
		path := paths[st.fate.IntN(len(paths))]
		st.trace("%s is deleted", path)
		st.disk.remove(path)
	}
}

// makeConflictCopy gives a file a second name. Half the time an older version takes
// the first, as when a sync program sides with another computer.
func (st *station) makeConflictCopy() {
	paths := st.disk.paths(".flotilla", ".json")
	if len(paths) == 0 {
		return
	}
	path := paths[st.fate.IntN(len(paths))]
	ext, pattern := filepath.Ext(path), []string{"%s (%d)%s", "%s.sync-conflict-%d%s"}[st.fate.IntN(2)]
	copied := fmt.Sprintf(pattern, strings.TrimSuffix(path, ext), st.disturbances, ext)
	st.trace("%s appears", copied)
	st.disk.put(copied, st.disk.names[path].copy())
	if len(st.backups) == 0 || st.fate.IntN(2) == 0 {
		return
	}
	if older := st.backups[st.fate.IntN(len(st.backups))][path]; older != nil {
		st.disk.put(path, older.copy())
		st.noteRestoredLogs()
	}
}

func (st *station) shiftFileTimes() {
	for _, path := range st.disk.paths(".flotilla", ".json", "") {
		st.disk.names[path].ModTime = time.Now().Add(upTo(st.fate, 48*time.Hour) - 24*time.Hour)
	}
}

// disturb changes the folder behind the program's back, and notes what that took.
func (st *station) disturb(change func()) {
	st.disturbances++
	st.disturbed = true
	st.suspendPromises()
	entries := map[game.MatchID]int{}
	for id, log := range st.logs {
		entries[id] = st.disk.entries(log)
		st.hadEntries[id] = max(st.hadEntries[id], entries[id])
	}
	missing := slices.Collect(maps.Keys(st.taken))
	for path, file := range st.disk.names {
		for _, secret := range secretsIn(path, file.Data) {
			st.taken[secret] = true
		}
	}

	change()

	st.noteSyncedSecrets()
	st.everTaken = slices.AppendSeq(st.everTaken, maps.Keys(st.taken))
	// Whoever has got a secret or entries back goes Home, to open the match with them.
	st.run.restless = st.run.restless || slices.ContainsFunc(missing, func(secret secretID) bool { return !st.taken[secret] })
	st.run.restless = st.run.restless || st.number == 0 && st.run.atTable && st.run.match == nil && len(st.ended) > 0
	for id, log := range st.logs {
		if st.disk.entries(log) > entries[id] && st.run.atTable && !st.run.dead {
			st.run.restless, st.mayFork = true, true
		}
	}
	st.forgetLostEntries()
}

// suspendPromises holds the disk to nothing until an entry has been saved afresh.
func (st *station) suspendPromises() {
	clear(st.shown)
	longest := max(st.run.update.Log.Len(), 1+game.MaxSeats)
	for _, log := range st.logs {
		longest = max(longest, log.Len())
	}
	for _, text := range st.disk.logs() {
		longest = max(longest, strings.Count(text, "\n"))
	}
	st.healedFrom = longest + 2 // the next entry may be on its way to the disk already
}
