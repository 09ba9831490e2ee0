package words

import (
	"math"
	"strconv"
	"strings"

	"flotilla/ui/internal/judge"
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
func Marks(sum judge.Summary) string {
	luck := text.T("review.luck.line", "Luck", Luck(sum.Luck))
	if !sum.HasSkill {
		return luck
	}
	return text.T("review.skill.line", "Skill", text.Percent(sum.Skill)) + " · " + luck
}

// Cost says how many shots one has added to a hunt.
func Cost(cost float64) string {
	switch {
	case cost < judge.Fine:
		return text.T("cost.none")
	case text.Tenths(cost) == text.Tenths(1):
		return text.T("cost.whole")
	}
	return text.T("cost.part", "Shots", text.Tenths(cost))
}

var faults = map[judge.Fault]string{
	judge.AsGood: "fault.as-good", judge.NoShip: "fault.no-ship", judge.LeftLine: "fault.left-line", judge.LessRoom: "fault.less-room",
	judge.OffLattice: "fault.off-lattice", judge.BesideMisses: "fault.beside-misses", judge.OnEdge: "fault.on-edge",
	judge.FewShips: "fault.few-ships", judge.LessLikely: "fault.less-likely", judge.SlowerSearch: "fault.slower-search",
}

// checkerboard is the step of the lattice that has a name.
const checkerboard = 2

// Fault says why a shot cost what it did.
func Fault(r judge.Reason) string {
	id := faults[r.Fault]
	switch {
	case id == "":
		return ""
	case r.Fault == judge.OffLattice && r.Step == checkerboard:
		id = "fault.off-checkerboard"
	case r.Fault == judge.BesideMisses && r.Misses == 1:
		id = "fault.beside-miss"
	}
	return text.T(id, "Chance", text.Percent(r.Chance), "Better", r.Better.String(), "BetterChance", text.Percent(r.BetterChance),
		"Step", strconv.Itoa(r.Step), "Misses", strconv.Itoa(r.Misses))
}

var merits = map[judge.Merit]string{
	judge.Likeliest: "merit.likeliest", judge.ContinuesLine: "merit.continues-line", judge.BesideHit: "merit.beside-hit",
	judge.NearHit: "merit.near-hit", judge.OnLattice: "merit.on-lattice", judge.BestSearch: "merit.best-search",
}

// Hint gives the best shot, and its reason.
func Hint(h judge.Hint) string {
	if len(h.Cells) > 1 {
		return text.T("coach.best.many", "Cells", Cells(h.Cells), "Hits", text.Tenths(h.Chance))
	}
	id := merits[h.Merit]
	if h.Merit == judge.OnLattice && h.Step == checkerboard {
		id = "merit.on-checkerboard"
	}
	return text.T("coach.best", "Cell", Cells(h.Cells), "Chance", text.Percent(h.Chance), "Reason", text.T(id, "Step", strconv.Itoa(h.Step)))
}

// Hiding says how well a fleet was hidden.
func Hiding(h judge.Hiding) string {
	said := text.T("review.hiding", "Shots", strconv.Itoa(int(math.Round(h.Shots))))
	if h.Ranked {
		said += " " + text.T("review.hiding.rank", "Share", text.Percent(min(max(h.Easier, 0.01), 0.99)))
	}
	return said
}
