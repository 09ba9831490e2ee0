package store

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"time"
)

// Whatever looks for matches reads the folder through this file, and so finds an
// unsaved match as if the disk had taken it. Only a save's own writing sees the disk
// as it is. Memory is asked first: a file that leaves it meanwhile is on disk by then.

// pendingFile is a file as a save would have left it. It is an [fs.FileInfo] with no time.
type pendingFile struct {
	path    string
	content string
	deleted bool
}

func (f pendingFile) Name() string     { return filepath.Base(f.path) }
func (f pendingFile) Size() int64      { return int64(len(f.content)) }
func (pendingFile) Mode() fs.FileMode  { return 0 }
func (pendingFile) ModTime() time.Time { return time.Time{} }
func (pendingFile) IsDir() bool        { return false }
func (pendingFile) Sys() any           { return nil }

// pendingFiles returns the files of a save that the disk has refused. The caller holds mu.
func (s *Save) pendingFiles() []pendingFile {
	secrets, _ := encodeSecrets(s.secrets, s.link, s.log) // if that fails, the save's error says so
	files := []pendingFile{
		{path: s.store.Path(s.name), content: s.log.Text(0)},
		{path: s.store.secretPath(s.name), content: secrets, deleted: s.stage == finished},
	}
	if s.away != nil {
		files = append(files, pendingFile{path: s.store.awayPath(s.name), content: s.away.String(), deleted: s.away.since.IsZero()})
	}
	return files
}

func (s *Store) pendingFiles() (all []pendingFile) {
	for _, match := range s.keeper.matches() {
		all = append(all, match.files...)
	}
	return all
}

// read returns a file, or its first limit bytes.
func (s *Store) read(path string, limit int64) ([]byte, error) {
	for _, file := range s.pendingFiles() {
		switch {
		case file.path != path:
		case file.deleted:
			return nil, fs.ErrNotExist
		default:
			return []byte(file.content), nil
		}
	}
	return s.disk.Read(path, limit)
}

// readDir takes a subfolder that is missing to be empty. With an error, it returns
// what it could list.
func (s *Store) readDir(subfolder string) ([]fs.DirEntry, error) {
	dir, pending := filepath.Join(s.dir, subfolder), s.pendingFiles()
	entries, err := s.disk.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	for _, file := range pending {
		if filepath.Dir(file.path) != dir {
			continue
		}
		entries = slices.DeleteFunc(entries, func(entry fs.DirEntry) bool { return entry.Name() == file.Name() })
		if !file.deleted {
			entries = append(entries, fs.FileInfoToDirEntry(file))
		}
	}
	return entries, err
}
