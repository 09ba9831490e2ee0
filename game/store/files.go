package store

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"flotilla/game/record"
)

// File is one log in the store, finished or not, sound or not.
type File struct {
	Name string
	// Played is the match's date, as its name or else its first line gives it. A
	// file with neither has its own time.
	Played time.Time
	Size   int64
	// Modified is the file's own time, and zero while the disk refuses the match.
	Modified time.Time
	// Group is the same for files that seem to be copies of one match.
	Group string
}

// Files lists every log, newest first, with each group together. It opens only
// those that have been renamed. With an error, it returns what it could list.
func (s *Store) Files(ctx context.Context) ([]File, error) {
	found, err := s.readDir("matches")
	files := make([]File, 0, len(found))
	for _, entry := range found {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		name, isLog := strings.CutSuffix(entry.Name(), logSuffix)
		if !isLog || entry.IsDir() {
			continue
		}
		if info, err := entry.Info(); err == nil {
			files = append(files, s.describeFile(File{Name: name, Size: info.Size(), Modified: info.ModTime()}))
		}
	}
	sortFiles(files)
	return files, err
}

// sortFiles lets file times decide only between matches begun in the same second.
func sortFiles(files []File) {
	written := make(map[string]time.Time, len(files))
	for _, file := range files {
		if file.Modified.After(written[file.Group]) {
			written[file.Group] = file.Modified
		}
	}
	slices.SortFunc(files, func(a, b File) int {
		if order := b.Played.Compare(a.Played); order != 0 {
			return order
		}
		return cmp.Or(written[b.Group].Compare(written[a.Group]), cmp.Compare(b.Group, a.Group), cmp.Compare(a.Name, b.Name))
	})
}

func (s *Store) describeFile(file File) File {
	file.Group, file.Played = stemIn(file.Name)
	if file.Group == "" {
		file.Group, file.Played = s.peekLog(file.Name)
		file.Played = file.Played.Truncate(time.Second) // as in a name
	}
	if strings.HasPrefix(file.Group, unknownGroup) {
		file.Played = file.Modified
	}
	return file
}

// Content returns a log's file, unchecked, and cut short if it is larger than any
// match. While the disk refuses a match, it comes from memory.
func (s *Store) Content(name string) ([]byte, error) {
	return s.read(s.Path(name), record.MaxFileBytes+1)
}

// Read checks a log's [Store.Content], without opening the match.
func (s *Store) Read(name string) (record.Log, error) {
	data, err := s.Content(name)
	if err != nil {
		return record.Log{}, err
	}
	return readFully(data)
}

// NamesOf lists the logs that seem to be of the match whose id is given in hex. It
// opens none.
func (s *Store) NamesOf(id string) []string {
	names, _ := s.names("matches", logSuffix)
	ending := fmt.Sprintf("-%.8s", id)
	return slices.DeleteFunc(names, func(name string) bool {
		stem, _ := stemIn(name)
		return !strings.HasSuffix(stem, ending)
	})
}
