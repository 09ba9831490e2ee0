package judge

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"

	"flotilla/game"
	"flotilla/game/record"
	"flotilla/game/store"
	"flotilla/ui/internal/judge/internal/model"
)

const (
	cacheName = "skill.index"
	// skillMethod must be raised when Skill changes by other means than new weights.
	skillMethod = 1
	// savedEvery bounds the work that is lost if the program is killed.
	savedEvery = 20
)

// Logs gives a match file's content by its name. A *store.Store does.
type Logs interface {
	Content(name string) ([]byte, error)
}

// Played is one seat of a saved match.
type Played struct {
	Name string
	Seat game.Seat
}

// Skills reports the Skill of each of the played that has one, by its index and in
// order, on the caller's goroutine. It leaves out a match that is unfinished, damaged,
// too short or under rules that offer no costs.
//
// Each is worked out once, and kept in a file in the folder, which may be deleted at
// any time. The error is the context's, or says why the file could not be written;
// every Skill has then been reported all the same.
func Skills(ctx context.Context, dir string, logs Logs, played []Played, report func(i int, skill float64)) error {
	path := filepath.Join(dir, cacheName)
	c := cache{path: path, kept: readCache(path), fresh: map[string]rating{}}
	for i, p := range played {
		if ctx.Err() != nil {
			break
		}
		if r := c.rate(logs, p); r.Known {
			report(i, r.Skill)
		}
	}
	return errors.Join(ctx.Err(), c.save())
}

// cacheFile is the file's JSON.
type cacheFile struct {
	Version string            `json:"version"`
	Ratings map[string]rating `json:"ratings"` // by match and seat
}

type rating struct {
	Skill float64 `json:"skill"`
	Known bool    `json:"known"`
}

func cacheVersion() string { return fmt.Sprintf("%d-%08x", skillMethod, model.Checksum()) }

// readCache takes a file that is missing, damaged or of another version to be empty.
func readCache(path string) map[string]rating {
	content := store.ReadJSON[cacheFile](path, 8<<20)
	if content.Version != cacheVersion() || content.Ratings == nil {
		return map[string]rating{}
	}
	maps.DeleteFunc(content.Ratings, func(_ string, r rating) bool { return r.Skill < 0 || r.Skill > 1 })
	return content.Ratings
}

type cache struct {
	path        string
	kept, fresh map[string]rating // fresh ones are kept too, and not yet saved
}

func (c *cache) rate(logs Logs, p Played) (r rating) {
	content, err := logs.Content(p.Name)
	if err != nil {
		return r
	}
	setup, found := record.PeekSetup(content)
	if !found || !Offers(setup.Rules).Costs {
		return r
	}
	key := fmt.Sprintf("%x/%d", setup.ID[:], p.Seat)
	if r, found = c.kept[key]; found {
		return r
	}
	log, err := record.Read(bytes.NewReader(content))
	if err != nil || log.State().Phase != game.Over {
		return r
	}
	r.Skill, r.Known = SkillOf(log.State(), p.Seat)
	c.kept[key] = r
	c.fresh[key] = r
	if len(c.fresh)%savedEvery == 0 {
		_ = c.save() // the last save tries again, and says why
	}
	return r
}

// save adds to the file as it is now, since another window may have written it. If
// both save at once, what one of them added is only worked out again.
func (c *cache) save() error {
	if len(c.fresh) == 0 {
		return nil
	}
	content := cacheFile{cacheVersion(), readCache(c.path)}
	maps.Copy(content.Ratings, c.fresh)
	if err := store.WriteJSON(c.path, content); err != nil {
		return err
	}
	clear(c.fresh)
	return nil
}
