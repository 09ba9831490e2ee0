package history

import (
	"maps"

	"flotilla/game/review"
	"flotilla/game/store"
)

// figures is a file of the review's figures, which are slow to work out. What is lost
// from it, to a failure or to another window, is only worked out again.
type figures struct {
	path        string
	least, most float64 // anything else is damage
}

type figureFile struct {
	Version string             `json:"version"`
	Figures map[string]float64 `json:"figures"`
}

// read takes a file that is missing, damaged or of another version to be empty.
func (f figures) read() map[string]float64 {
	const maxBytes = 8 << 20 // about 100,000 matches
	file := store.ReadJSON[figureFile](f.path, maxBytes)
	if file.Version != review.SkillVersion() || file.Figures == nil {
		return map[string]float64{}
	}
	maps.DeleteFunc(file.Figures, func(_ string, figure float64) bool { return figure < f.least || figure > f.most })
	return file.Figures
}

// add adds to the file as it is now, since another window may have written it.
func (f figures) add(fresh map[string]float64) {
	if len(fresh) > 0 {
		all := f.read()
		maps.Copy(all, fresh)
		_ = store.WriteJSON(f.path, figureFile{review.SkillVersion(), all})
	}
}
