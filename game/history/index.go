package history

import (
	"bytes"
	"compress/gzip"
	"encoding/gob"
	"io"
	"os"
)

// The index is a gob of matches inside a gzip, whose checksum tells damage.

// indexVersion changes whenever [summarise] does, so that an older index is
// made again.
const indexVersion = "1"

// maxIndexBytes, unpacked, is room for about 200,000 matches.
const maxIndexBytes = 64 << 20

// readIndex returns an empty index in the place of one that is missing or damaged.
func readIndex(path string) map[string]Match {
	file, err := os.Open(path)
	if err != nil {
		return byName(nil)
	}
	defer file.Close()
	packed, err := gzip.NewReader(file)
	if err != nil || packed.Comment != indexVersion {
		return byName(nil)
	}
	var known []Match
	data, err := io.ReadAll(io.LimitReader(packed, maxIndexBytes))
	if err != nil || gob.NewDecoder(bytes.NewReader(data)).Decode(&known) != nil {
		return byName(nil)
	}
	return byName(known)
}

// writeIndex may fail, or be torn: that costs only the time to read the files again.
func writeIndex(path string, known []Match) {
	var data bytes.Buffer
	packed, _ := gzip.NewWriterLevel(&data, gzip.BestSpeed) // the level is valid
	packed.Comment = indexVersion
	if gob.NewEncoder(packed).Encode(known) == nil && packed.Close() == nil {
		_ = os.WriteFile(path, data.Bytes(), 0o600)
	}
}

func byName(known []Match) map[string]Match {
	index := make(map[string]Match, len(known))
	for _, m := range known {
		index[m.Name] = m
	}
	return index
}
