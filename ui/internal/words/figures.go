package words

import (
	"math"
	"strconv"
	"strings"

	"flotilla/game/review"
	"flotilla/ui/internal/text"
)

// Luck writes hits beyond those that the odds promised, with a sign.
func Luck(hits float64) string {
	number, behind := strings.CutPrefix(text.Tenths(hits), "-")
	if number == text.Tenths(0) {
		return number
	}
	if behind {
		return "–" + number
	}
	return "+" + number
}

// Marks gives a hunt's Skill, if it has one, and its Luck.
func Marks(sum review.Summary) string {
	luck := text.T("review.luck.line", "Luck", Luck(sum.Luck))
	if !sum.HasSkill {
		return luck
	}
	return text.T("review.skill.line", "Skill", text.Percent(sum.Skill)) + " · " + luck
}

// Cost says how many shots one has added to a hunt.
func Cost(cost float64) string {
	switch {
	case cost < review.Fine:
		return text.T("cost.none")
	case text.Tenths(cost) == text.Tenths(1):
		return text.T("cost.whole")
	}
	return text.T("cost.part", "Shots", text.Tenths(cost))
}

var faults = map[review.Fault]string{
	review.AsGood: "fault.as-good", review.NoShip: "fault.no-ship", review.LeftLine: "fault.left-line", review.LessRoom: "fault.less-room",
	review.OffLattice: "fault.off-lattice", review.BesideMisses: "fault.beside-misses", review.OnEdge: "fault.on-edge",
	review.FewShips: "fault.few-ships", review.LessLikely: "fault.less-likely", review.SlowerSearch: "fault.slower-search",
}

// checkerboard is the step of the lattice that has a name.
const checkerboard = 2

// Fault says why a shot cost what it did.
func Fault(r review.Reason) string {
	id := faults[r.Fault]
	switch {
	case id == "":
		return ""
	case r.Fault == review.OffLattice && r.Step == checkerboard:
		id = "fault.off-checkerboard"
	case r.Fault == review.BesideMisses && r.Misses == 1:
		id = "fault.beside-miss"
	}
	return text.T(id, "Chance", text.Percent(r.Chance), "Better", r.Better.String(), "BetterChance", text.Percent(r.BetterChance),
		"Step", strconv.Itoa(r.Step), "Misses", strconv.Itoa(r.Misses))
}

var merits = map[review.Merit]string{
	review.Likeliest: "merit.likeliest", review.ContinuesLine: "merit.continues-line", review.BesideHit: "merit.beside-hit",
	review.NearHit: "merit.near-hit", review.OnLattice: "merit.on-lattice", review.BestSearch: "merit.best-search",
}

// Hint gives the best shot, and its reason.
func Hint(h review.Hint) string {
	if len(h.Cells) > 1 {
		return text.T("coach.best.many", "Cells", Cells(h.Cells), "Hits", text.Tenths(h.Chance))
	}
	id := merits[h.Merit]
	if h.Merit == review.OnLattice && h.Step == checkerboard {
		id = "merit.on-checkerboard"
	}
	return text.T("coach.best", "Cell", Cells(h.Cells), "Chance", text.Percent(h.Chance), "Reason", text.T(id, "Step", strconv.Itoa(h.Step)))
}

// Hiding says how well a fleet was hidden.
func Hiding(h review.Hiding) string {
	said := text.T("review.hiding", "Shots", strconv.Itoa(int(math.Round(h.Shots))))
	if h.Ranked {
		said += " " + text.T("review.hiding.rank", "Share", text.Percent(min(max(h.Easier, 0.01), 0.99)))
	}
	return said
}
