package store

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"

	"flotilla/game"
	"flotilla/game/record"
)

// This file makes saves out of a group's files, whatever has been copied, renamed
// or deleted among them. It touches no disk.

// ErrNoLog means that the secret of a match on this machine alone is all that is
// left of it.
var ErrNoLog = errors.New("this folder holds no log for the match")

// rawFile is a file as it was read.
type rawFile struct {
	name string
	data []byte
	err  error
}

type logFile struct {
	rawFile
	log record.Log
}

type secretsFile struct {
	rawFile
	secretSet
}

// copies is the files of one group, read and checked.
type copies struct {
	logs    []logFile
	secrets []secretsFile
}

func parseCopies(logs, secrets []rawFile, parseLog func([]byte) (record.Log, error)) (c copies) {
	for _, raw := range logs {
		file := logFile{rawFile: raw}
		if raw.err == nil {
			file.log, file.err = parseLog(raw.data)
		}
		c.logs = append(c.logs, file)
	}
	for _, raw := range secrets {
		file := secretsFile{rawFile: raw}
		if raw.err == nil {
			file.secretSet, file.err = decodeSecrets(raw.data)
		}
		c.secrets = append(c.secrets, file)
	}
	return c
}

// saved is one save, made of the best of its copies.
type saved struct {
	Entry
	log     record.Log
	secrets []Secret
	aliases []string // the names of the files that stand for it
}

// playable reports whether the folder has a part in the match: a seat, or the table's key.
func (e Entry) playable() bool { return len(e.Seats) > 0 || e.Link.Role == Host }

// sameMatch goes by the whole first line, since a host could reuse an id.
func sameMatch(a, b record.Log) bool { return a.Len() > 0 && b.Len() > 0 && a.Line(0) == b.Line(0) }

// saves returns each save once, and then each damaged log that is none's own.
func (c copies) saves() (all []saved) {
	var playable, others []saved
	for _, name := range c.originals() {
		switch found, exists := c.load(name); {
		case found.playable():
			playable = append(playable, found)
		case exists:
			others = append(others, found)
		}
	}
	for _, found := range slices.Concat(playable, others) {
		if i := slices.IndexFunc(all, found.repeats); i >= 0 {
			all[i].aliases = append(all[i].aliases, found.aliases...)
		} else {
			all = append(all, found)
		}
	}
	for _, file := range c.logs {
		if file.err != nil && !slices.ContainsFunc(all, func(s saved) bool { return s.Name == file.name }) {
			all = append(all, saved{Entry: Entry{Name: file.name, Err: file.err}, aliases: []string{file.name}})
		}
	}
	return all
}

// originals names the saves that the files may be copies of, first those that the
// store has named.
func (c copies) originals() (names []string) {
	for _, file := range c.secrets {
		names = append(names, originalOf(file.name))
	}
	for _, file := range c.logs {
		names = append(names, originalOf(file.name))
	}
	slices.SortFunc(names, func(a, b string) int {
		stemA, _ := stemIn(a)
		stemB, _ := stemIn(b)
		return cmp.Or(cmp.Compare(len(stemB), len(stemA)), cmp.Compare(a, b))
	})
	return slices.Compact(names)
}

// repeats reports whether a save is an earlier one under another name.
func (s saved) repeats(earlier saved) bool {
	if !sameMatch(s.log, earlier.log) {
		return false
	}
	if s.playable() {
		return earlier.playable() && slices.EqualFunc(s.secrets, earlier.secrets, func(a, b Secret) bool { return a.Key.Equal(b.Key) })
	}
	seat, _ := seatIn(s.Name)
	earlierSeat, _ := seatIn(earlier.Name)
	if len(earlier.Seats) > 0 {
		earlierSeat = earlier.Seats[0]
	}
	return seat == game.NoSeat || seat == earlierSeat
}

// load puts together the save of one name.
func (c copies) load(name string) (found saved, exists bool) {
	secrets := slices.DeleteFunc(slices.Clone(c.secrets), func(file secretsFile) bool { return originalOf(file.name) != name })
	base := c.baseLog(name, secrets)
	if errors.Is(base.err, fs.ErrNotExist) {
		return saved{}, false
	}
	if base.err != nil {
		return saved{Entry: Entry{Name: name, Played: base.log.State().Date, Err: base.err}, aliases: []string{name}}, true
	}
	log := base.log
	for _, file := range c.logs {
		if file.err == nil && file.log.Extends(log) && (len(secrets) == 0 || anyOwns(secrets, file.log)) {
			log = file.log
		}
	}
	set, err := bestSecrets(name, secrets, log)
	entry := Entry{Name: name, Played: log.State().Date, State: log.State(), Seats: seatsOf(set.secrets), Link: set.link}
	if fleet := set.quarry(); fleet != nil && entry.State.Rules.Hunt {
		entry.State.Day = game.HuntDay(entry.Played, fleet)
	}
	found = saved{Entry: entry, log: log, secrets: set.secrets, aliases: []string{name}}
	if !found.State.Closed() {
		found.Err = err
	}
	if len(secrets) == 0 {
		found.Name = base.name // there may be no file of the original's name
	}
	for _, file := range c.logs {
		if file.err == nil && originalOf(file.name) == name {
			found.aliases = append(found.aliases, file.name)
		}
	}
	return found, true
}

// baseLog returns the log that says which way a save's match went: its own file,
// or else the longest copy, or else what its secret remembers.
func (c copies) baseLog(name string, secrets []secretsFile) logFile {
	base := logFile{rawFile: rawFile{name: name, err: fs.ErrNotExist}}
	if i := slices.IndexFunc(c.logs, func(file logFile) bool { return file.name == name }); i >= 0 {
		base = c.logs[i]
	}
	if !replaceable(base.err) {
		return base
	}
	for _, file := range c.logs {
		if file.log.Len() > base.log.Len() && (originalOf(file.name) == name || anyOwns(secrets, file.log)) {
			base = file
		}
	}
	for _, file := range secrets {
		switch {
		case !errors.Is(base.err, fs.ErrNotExist) || file.opening.Len() == 0:
		case file.link.Role != Alone:
			base.log, base.err = file.opening, nil
		case file.readySeats() > 0: // before that, a crash may have kept its first log from the disk
			base.log, base.err = file.opening, ErrNoLog
		}
	}
	return base
}

// replaceable reports whether a copy may stand in for a file: for one that is
// missing or damaged, but not for one that is newer or could not be read.
func replaceable(err error) bool {
	_, damaged := errors.AsType[record.DamageError](err)
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, ErrBadSecret) || damaged && !errors.Is(err, record.ErrNewer)
}

func anyOwns(files []secretsFile, log record.Log) bool {
	return slices.ContainsFunc(files, func(file secretsFile) bool { return file.err == nil && file.owns(log) })
}

// bestSecrets returns, of the copies that fit a log, the one that has come
// furthest, and among equals the save's own.
func bestSecrets(name string, files []secretsFile, log record.Log) (best secretSet, err error) {
	err = ErrNoSecret
	for _, file := range files {
		own := file.name == name
		switch {
		case own && file.err != nil && !replaceable(file.err):
			return secretSet{}, file.err
		case file.err != nil || !file.fits(log):
			if err != nil {
				err = ErrBadSecret
			}
		case err != nil || file.readySeats() > best.readySeats() || own && file.readySeats() == best.readySeats():
			best, err = file.secretSet, nil
		}
	}
	return best, err
}

// sameParty reports whether two saves are of guests who share this machine in one
// match. They are listed, opened and put away as one.
func sameParty(a, b Entry) bool {
	return a.Link.Shared && b.Link.Shared && a.Err == nil && b.Err == nil && a.State.ID == b.State.ID
}
