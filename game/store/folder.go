package store

import (
	"cmp"
	"context"
	"strings"
	"time"

	"flotilla/game/record"
)

// folder is the names in the data folder at one moment, by their group: the stem
// of the match that they seem to be of.
type folder struct {
	groups  map[string]group
	renamed map[string]string // the group of each name that has no stem
}

// group is the names of a match's files, copies included.
type group struct{ logs, secrets []string }

// unknownGroup opens the group of a file that tells nothing of its match.
const unknownGroup = "?"

// readFolder opens only files that have been renamed. It returns what it could
// read even with an error.
func (s *Store) readFolder(ctx context.Context) (folder, error) {
	f := folder{groups: map[string]group{}, renamed: map[string]string{}}
	logs, logsErr := s.names("matches", logSuffix)
	for _, name := range logs {
		if ctx.Err() != nil {
			return f, ctx.Err()
		}
		key, _ := stemIn(name)
		if key == "" {
			key, _ = s.peekLog(name)
			f.renamed[name] = key
		}
		g := f.groups[key]
		g.logs = append(g.logs, name)
		f.groups[key] = g
	}
	secrets, secretsErr := s.names("secrets", secretSuffix)
	for _, name := range secrets {
		key := f.groupOf(name)
		if key == "" {
			key = s.peekSecret(name)
			f.renamed[name] = key
		}
		g := f.groups[key]
		g.secrets = append(g.secrets, name)
		f.groups[key] = g
	}
	return f, cmp.Or(logsErr, secretsErr)
}

// groupOf returns "" for a name that has no stem and no file.
func (f folder) groupOf(name string) string {
	stem, _ := stemIn(name)
	return cmp.Or(stem, f.renamed[name])
}

// peekLog returns the group and date that a log's first line gives.
func (s *Store) peekLog(name string) (key string, date time.Time) {
	const room = 8 << 10 // for the longest line, as UTF-16
	beginning, _ := s.read(s.Path(name), room)
	setup, found := record.PeekSetup(beginning)
	if !found {
		return unknownGroup + name, time.Time{}
	}
	return GroupOf(setup), setup.Date
}

// peekSecret returns the group that a secret's opening gives.
func (s *Store) peekSecret(name string) string {
	data, _ := s.read(s.secretPath(name), maxSecretBytes)
	set, _ := decodeSecrets(data)
	if set.opening.Len() == 0 {
		return unknownGroup + name
	}
	return GroupOf(set.opening.State().Setup)
}

// names lists the files of one kind, without their suffix.
func (s *Store) names(subfolder, suffix string) (names []string, err error) {
	found, err := s.readDir(subfolder)
	for _, file := range found {
		if name, fits := strings.CutSuffix(file.Name(), suffix); fits && !file.IsDir() {
			names = append(names, name)
		}
	}
	return names, err
}
