package store

import (
	"errors"
	"path/filepath"
	"reflect"
	"slices"
	"sync"
	"time"

	"flotilla/game/record"
)

// maxTables is how many files of tables are kept. The oldest make way.
const maxTables = 32

func (s *Store) tablePath(name, suffix string) string {
	return filepath.Join(s.dir, "tables", name+suffix)
}

// Tables returns the tables that no running program is at, the latest first. A file
// that is damaged or newer is left out, and left alone.
func (s *Store) Tables() (tables []Table) {
	// Two who try a lock at once would each take the other for a running program.
	s.tryingTables.Lock()
	defer s.tryingTables.Unlock()
	names, _ := s.names("tables", secretSuffix)
	for _, name := range names {
		table, err := s.readTable(name)
		if err != nil || table.name() != name {
			continue
		}
		unlock, err := s.lockFile(s.tablePath(name, lockSuffix))
		if err == nil {
			unlock()
		}
		if !errors.Is(err, ErrOpenElsewhere) {
			tables = append(tables, table)
		}
	}
	slices.SortStableFunc(tables, func(a, b Table) int { return b.When.Compare(a.When) })
	return tables
}

func (s *Store) readTable(name string) (Table, error) {
	data, err := s.disk.Read(s.tablePath(name, secretSuffix), maxTableBytes)
	if err != nil {
		return Table{}, err
	}
	return decodeTable(data)
}

// deleteTable fails quietly: the worst is that a table is offered which has closed.
func (s *Store) deleteTable(name string) {
	_ = s.disk.Delete(s.tablePath(name, secretSuffix))
	_ = s.disk.Remove(s.tablePath(name, lockSuffix))
}

// TableSave is the file of a table that this program is at.
type TableSave struct {
	store *Store

	mu     sync.Mutex // never held during a call to the disk
	wanted Table

	writing sync.Mutex // guards the rest
	written Table
	onDisk  []byte // what its file held then
	unlock  func() // nil unless the lock is held
}

// NewTableSave returns a save that has no table yet.
func (s *Store) NewTableSave() *TableSave { return &TableSave{store: s} }

// Set notes how the table stands, and reports whether that is news. It never waits
// for the disk.
func (t *TableSave) Set(table Table) (changed bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	changed = !reflect.DeepEqual(table, t.wanted)
	t.wanted = table
	return changed
}

func (t *TableSave) latest() Table {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.wanted
}

// Sync writes the table, unless its file is there and has it as it stands.
func (t *TableSave) Sync() error {
	t.writing.Lock()
	defer t.writing.Unlock()
	table := t.latest()
	if table.ID == "" {
		return nil
	}
	path := t.store.tablePath(table.name(), secretSuffix)
	intact := t.store.disk.Holds(path, t.onDisk)
	if intact && reflect.DeepEqual(table, t.written) {
		return nil
	}
	if !intact {
		t.release() // the lock's file may have gone with it
	}
	if err := t.acquire(table.name()); err != nil {
		return err
	}
	dated := table
	dated.When = time.Now().UTC()
	text, err := encodeTable(dated)
	if err != nil {
		return err
	}
	if err := t.store.disk.Replace(path, text); err != nil {
		return err
	}
	t.written, t.onDisk = table, []byte(text)
	return nil
}

func (t *TableSave) acquire(name string) (err error) {
	if t.unlock != nil {
		return nil
	}
	if _, err := t.store.readTable(name); errors.Is(err, record.ErrNewer) {
		return err
	}
	t.unlock, err = t.store.lockFile(t.store.tablePath(name, lockSuffix))
	if err != nil {
		return err
	}
	_ = t.store.disk.SyncDir(t.store.dir) // for the folder, which may be new; a match syncs it again
	others := t.store.Tables()
	for _, old := range others[min(len(others), maxTables-1):] {
		t.store.deleteTable(old.name())
	}
	return nil
}

// Close writes the table a last time, and lets another run of the program take it up.
func (t *TableSave) Close() {
	_ = t.Sync() // a disk that refuses it is reported for the match
	t.writing.Lock()
	defer t.writing.Unlock()
	t.release()
}

// Forget deletes the table, in the place of Close.
func (t *TableSave) Forget() {
	t.writing.Lock()
	defer t.writing.Unlock()
	table := t.latest()
	if table.ID == "" || t.acquire(table.name()) != nil {
		return
	}
	t.Set(Table{}) // so that nothing writes it again
	t.release()
	t.store.deleteTable(table.name())
}

func (t *TableSave) release() {
	if t.unlock != nil {
		t.unlock()
		t.unlock = nil
	}
}

// ForgetTable deletes what is kept of a table, unless a running program is at it.
func (s *Store) ForgetTable(id string) {
	for _, table := range s.Tables() {
		if table.ID == id {
			s.deleteTable(table.name())
		}
	}
}
