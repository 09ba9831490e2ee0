package history

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/gob"
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
)

// The index's file is a journal: a row of gzip members, each with a gob of entries.
// A member is added in one write, and its checksum tells damage.

// journalVersion changes whenever [summarise] does, so that an older index is made
// again.
const journalVersion = "5"

// maxJournalBytes, unpacked, is room for about 150,000 matches.
const maxJournalBytes = 64 << 20

// readJournal returns the entries up to the first damage, and whether there is none.
func readJournal(path string) (entries []indexed, whole bool) {
	file, err := os.Open(path)
	if err != nil {
		return nil, errors.Is(err, fs.ErrNotExist)
	}
	defer file.Close()
	in := bufio.NewReader(file)
	var member gzip.Reader
	var data bytes.Buffer
	for room := int64(maxJournalBytes); room > 0; {
		err := member.Reset(in)
		if err != nil || member.Comment != journalVersion {
			return entries, errors.Is(err, io.EOF)
		}
		member.Multistream(false)
		data.Reset()
		n, err := data.ReadFrom(io.LimitReader(&member, room))
		room -= n
		var batch []indexed
		if err == nil {
			err = gob.NewDecoder(&data).Decode(&batch)
		}
		if err != nil || slices.ContainsFunc(batch, func(e indexed) bool { return e.Summary == nil }) {
			break
		}
		entries = append(entries, batch...)
	}
	return entries, false
}

// writeJournal adds to the journal, or begins it afresh.
func writeJournal(path string, entries []indexed, afresh bool) error {
	var data bytes.Buffer
	member, _ := gzip.NewWriterLevel(&data, gzip.BestSpeed) // the level is valid
	member.Comment = journalVersion
	if err := errors.Join(gob.NewEncoder(member).Encode(entries), member.Close()); err != nil {
		return err
	}
	flag := os.O_WRONLY | os.O_CREATE | os.O_APPEND
	if afresh {
		flag |= os.O_TRUNC
	}
	file, err := os.OpenFile(path, flag, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(data.Bytes())
	return errors.Join(err, file.Close())
}
