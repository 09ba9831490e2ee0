package history

import (
	"context"
	"fmt"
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
	const savedEvery = 20 // which bounds the work that a kill undoes
	file := figures{filepath.Join(saves.Dir(), "skill.index"), noSkill, 1}
	known, fresh := file.read(), map[string]float64{}
	defer file.add(fresh)
	for _, m := range c {
		if ctx.Err() != nil {
			return
		}
		content, _ := saves.Content(m.Name) // a file that cannot be read has no setup
		setup, found := record.PeekSetup(content)
		if !found || !review.Offers(setup.Rules).Costs {
			continue
		}
		key := fmt.Sprintf("%x/%d", setup.ID[:], m.Seat)
		skill, found := known[key]
		if !found {
			log, err := saves.Read(m.Name)
			if err != nil || log.State().Phase != game.Over {
				continue
			}
			if skill, found = review.SkillOf(log.State(), m.Seat); !found {
				skill = noSkill
			}
			if fresh[key] = skill; len(fresh)%savedEvery == 0 {
				file.add(fresh)
			}
		}
		if skill >= 0 {
			report(m, skill)
		}
	}
}

// noSkill is kept for a match that is too short to have one.
const noSkill = -1
