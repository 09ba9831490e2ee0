package history

import (
	"context"
	"fmt"
	"maps"
	"path/filepath"

	"flotilla/game"
	"flotilla/game/record"
	"flotilla/game/review"
	"flotilla/game/store"
)

// Unaided keeps the newest matches under some rules that had no coach.
func (c Career) Unaided(rules game.Rules, most int) Career {
	kept := c.where(func(m Match) bool { return unaided(m) && m.Rules.Equal(rules) })
	return kept[:min(len(kept), most)]
}

// Skills reports the Skill of each match that has one, in order, on the caller's
// goroutine. It leaves out a match that is unfinished, damaged, too short or under
// rules that offer no costs. Each is worked out once, and kept in the store's folder
// if that can be written.
func (c Career) Skills(ctx context.Context, saves *store.Store, report func(m Match, skill float64)) {
	index := skillIndex{saves: saves, path: filepath.Join(saves.Dir(), "skill.index")}
	index.ratings = index.read()
	defer index.save()
	for _, m := range c {
		if ctx.Err() != nil {
			return
		}
		if r := index.rate(m); r.Known {
			report(m, r.Skill)
		}
	}
}

type skillFile struct {
	Version string            `json:"version"`
	Ratings map[string]rating `json:"ratings"` // by match and seat
}

type rating struct {
	Skill float64 `json:"skill"`
	Known bool    `json:"known"`
}

type skillIndex struct {
	saves   *store.Store
	path    string
	ratings map[string]rating
	unsaved int
}

// read takes a file that is missing, damaged or of another version to be empty.
func (x *skillIndex) read() map[string]rating {
	const maxBytes = 8 << 20 // about 100,000 matches
	file := store.ReadJSON[skillFile](x.path, maxBytes)
	if file.Version != review.SkillVersion() || file.Ratings == nil {
		return map[string]rating{}
	}
	maps.DeleteFunc(file.Ratings, func(_ string, r rating) bool { return r.Skill < 0 || r.Skill > 1 })
	return file.Ratings
}

func (x *skillIndex) rate(m Match) (r rating) {
	content, _ := x.saves.Content(m.Name) // a file that cannot be read has no setup
	setup, found := record.PeekSetup(content)
	if !found || !review.Offers(setup.Rules).Costs {
		return r
	}
	key := fmt.Sprintf("%x/%d", setup.ID[:], m.Seat)
	if r, found = x.ratings[key]; found {
		return r
	}
	log, err := x.saves.Read(m.Name)
	if err != nil || log.State().Phase != game.Over {
		return r
	}
	r.Skill, r.Known = review.SkillOf(log.State(), m.Seat)
	x.ratings[key] = r
	const savedEvery = 20 // which bounds the work that a kill undoes
	if x.unsaved++; x.unsaved == savedEvery {
		x.save()
	}
	return r
}

// save adds to the file as it is now, since another window may have written it. What
// is lost, to a failure or to that window, is only worked out again.
func (x *skillIndex) save() {
	if x.unsaved > 0 {
		maps.Copy(x.ratings, x.read())
		_ = store.WriteJSON(x.path, skillFile{review.SkillVersion(), x.ratings})
		x.unsaved = 0
	}
}
