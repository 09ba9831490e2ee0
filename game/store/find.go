package store

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"slices"

	"flotilla/game/record"
)

// readGroup reads a group's files, but for those that have gone meanwhile.
func (s *Store) readGroup(g group) (logs, secrets []rawFile) {
	read := func(names []string, path func(string) string, limit int64) (files []rawFile) {
		for _, name := range names {
			data, err := s.read(path(name), limit)
			if !errors.Is(err, fs.ErrNotExist) {
				files = append(files, rawFile{name, data, err})
			}
		}
		return files
	}
	return read(g.logs, s.Path, record.MaxFileBytes+1), read(g.secrets, s.secretPath, maxSecretBytes)
}

func readFully(data []byte) (record.Log, error) { return record.Read(bytes.NewReader(data)) }

// lookup is the save that a name stands for, among the others of its group.
type lookup struct {
	saved
	all    []saved
	copies copies
}

// find takes the name of a save, or of any copy of its log.
func (s *Store) find(name string, parseLog func([]byte) (record.Log, error)) (lookup, error) {
	f, folderErr := s.readFolder(context.Background())
	logs, secrets := s.readGroup(f.groups[f.groupOf(name)])
	found := lookup{copies: parseCopies(logs, secrets, parseLog)}
	found.all = found.copies.saves()
	i := slices.IndexFunc(found.all, func(each saved) bool { return each.Name == name })
	if i < 0 {
		i = slices.IndexFunc(found.all, func(each saved) bool { return slices.Contains(each.aliases, name) })
	}
	switch {
	case i >= 0:
		found.saved = found.all[i]
		return found, nil
	case folderErr != nil:
		return lookup{}, folderErr
	}
	return lookup{}, &fs.PathError{Op: "open", Path: s.Path(name), Err: fs.ErrNotExist}
}

// party names the save, and then those of its fellow guests at this machine.
func (l lookup) party() []string {
	names := []string{l.Name}
	for _, other := range l.all {
		if other.Name != l.Name && sameParty(l.Entry, other.Entry) {
			names = append(names, other.Name)
		}
	}
	return names
}
