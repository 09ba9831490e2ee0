package store

import (
	"crypto/ed25519"
	"errors"
	"io/fs"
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

// Tables returns the tables that no running program is at, the latest first. It also says
// which files it cannot read, being damaged or newer, and leaves those alone.
func (s *Store) Tables() (tables []Table, unreadable []*fs.PathError) {
	// Two who try a lock at once would each take the other for a running program.
	s.tryingTables.Lock()
	defer s.tryingTables.Unlock()
	names, _ := s.names("tables", secretSuffix)
	consider := func(table Table, path string, err error) {
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			unreadable = append(unreadable, &fs.PathError{Op: "read", Path: path, Err: err})
		}
		if err == nil && !s.tableInUse(table) {
			tables = append(tables, table)
		}
	}
	for _, name := range names {
		if table, err := s.readTable(name); err != nil || table.name() == name { // else it is a copy
			consider(table, s.tablePath(name, secretSuffix), err)
		}
	}
	if table, err := s.readEvening(); err != nil || !slices.Contains(names, table.name()) {
		consider(table, s.eveningPath(), err)
	}
	slices.SortStableFunc(tables, func(a, b Table) int { return b.When.Compare(a.When) })
	return tables, unreadable
}

// HostedElsewhere reports whether a running program hosts the table with that key.
func (s *Store) HostedElsewhere(key ed25519.PrivateKey) bool {
	table := Table{Seed: key.Seed()}
	table.Host = table.publicKey()
	s.tryingTables.Lock()
	defer s.tryingTables.Unlock()
	_, err := s.readTable(table.name())
	return err == nil && s.tableInUse(table)
}

func (s *Store) tableInUse(table Table) bool {
	var lock fileLock
	defer lock.release()
	return errors.Is(lock.hold(s.disk, s.tablePath(table.name(), lockSuffix)), ErrOpenElsewhere)
}

func (s *Store) readTable(name string) (Table, error) {
	data, err := s.disk.Read(s.tablePath(name, secretSuffix), maxTableBytes)
	if err != nil {
		return Table{}, err
	}
	return s.decodeTable(data)
}

// deleteTable fails quietly: the worst is that a table is offered which has closed.
func (s *Store) deleteTable(table Table) {
	if evening, err := s.readEvening(); err == nil && evening.Host == table.Host {
		_ = s.disk.Delete(s.eveningPath())
	}
	_ = s.disk.Delete(s.tablePath(table.name(), secretSuffix))
	_ = s.disk.Remove(s.tablePath(table.name(), lockSuffix))
}

// TableSave is the file of a table that this program is at.
type TableSave struct {
	store *Store

	mu     sync.Mutex // never held during a call to the disk
	wanted Table

	writing sync.Mutex // guards the rest
	written Table
	onDisk  []byte // what its file held then
	dated   time.Time
	lock    fileLock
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

// Sync writes the table, unless its file is there and has it as it stands. A table is
// offered for a day after it was left, so its date must be recent too.
func (t *TableSave) Sync() error {
	t.writing.Lock()
	defer t.writing.Unlock()
	table := t.latest()
	if table.Host == "" {
		return nil
	}
	path := t.store.tablePath(table.name(), secretSuffix)
	same := t.store.disk.Holds(path, t.onDisk) && reflect.DeepEqual(table, t.written)
	if same && time.Since(t.dated) < time.Minute {
		return nil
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
	if err := t.store.disk.Replace(path, text); err != nil && same {
		return nil // only its date is old
	} else if err != nil {
		return err
	}
	t.written, t.onDisk, t.dated = table, []byte(text), dated.When
	return nil
}

func (t *TableSave) acquire(name string) error {
	path := t.store.tablePath(name, lockSuffix)
	if t.lock.held != nil {
		return t.lock.hold(t.store.disk, path)
	}
	switch _, err := t.store.readTable(name); {
	case errors.Is(err, record.ErrNewer):
		return err
	case errors.Is(err, ErrBadTable):
		if err := t.store.disk.SetAside(t.store.tablePath(name, secretSuffix), maxTableBytes); err != nil {
			return err
		}
	}
	if err := t.lock.hold(t.store.disk, path); err != nil {
		return err
	}
	_ = t.store.disk.SyncDir(t.store.dir) // for the folder, which may be new; a match syncs it again
	others, _ := t.store.Tables()
	for _, old := range others[min(len(others), maxTables-1):] {
		t.store.deleteTable(old)
	}
	return nil
}

// Close writes the table a last time, and lets another run of the program take it up. If
// the disk refuses, the store keeps trying, unless the table has been written since.
func (t *TableSave) Close() {
	if t.close() == nil {
		return
	}
	name, closed := t.latest().name(), time.Now()
	t.store.Write(UnsavedTable+name, func() error {
		if later, err := t.store.readTable(name); err == nil && later.When.After(closed) {
			return nil
		}
		return t.close()
	})
}

// UnsavedTable begins the [Unsaved.Name] of what belongs to a table.
const UnsavedTable = "tables/"

// close returns an error only if trying again could help.
func (t *TableSave) close() error {
	err := t.Sync()
	t.writing.Lock()
	defer t.writing.Unlock()
	t.lock.release()
	if errors.Is(err, record.ErrNewer) || errors.Is(err, ErrOpenElsewhere) {
		return nil
	}
	return err
}

// Forget deletes the table, in the place of Close.
func (t *TableSave) Forget() {
	t.writing.Lock()
	defer t.writing.Unlock()
	table := t.latest()
	if table.Host == "" || t.acquire(table.name()) != nil {
		return
	}
	t.Set(Table{}) // so that nothing writes it again
	t.lock.release()
	t.store.deleteTable(table)
}

// ForgetTable deletes what is kept of a table, unless a running program is at it.
func (s *Store) ForgetTable(forgotten Table) {
	tables, _ := s.Tables()
	for _, table := range tables {
		if table.Host == forgotten.Host && table.Role == forgotten.Role {
			s.deleteTable(table)
		}
	}
}
