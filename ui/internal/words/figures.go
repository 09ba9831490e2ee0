package words

import (
	"strconv"
	"strings"

	"flotilla/game"
	"flotilla/game/review"
	"flotilla/ui/internal/text"
)

// Term is a figure under its name, with a sentence that explains it.
type Term struct{ Number, Name, About string }

// Signed writes a number that is added to another.
func Signed(n int) string {
	if n < 0 {
		return "–" + strconv.Itoa(-n)
	}
	return "+" + strconv.Itoa(n)
}

// Mistakes is the term for what a hunt's poorer shots have cost.
func Mistakes(shots int) Term {
	term := Term{Signed(shots), text.T("sum.mistakes"), text.N("sum.mistakes.about", shots)}
	if shots == 0 {
		term.About = text.T("sum.mistakes.none")
	}
	return term
}

// Sum gives the four terms of a sum in their order. In a daily hunt the expert's is par.
func Sum(sum review.Sum, hunt bool) [4]Term {
	luck := Term{Signed(sum.Luck), text.T("sum.luck"), text.T("sum.luck.none")}
	if sum.Luck > 0 {
		luck.Name, luck.About = text.T("sum.luck.bad"), text.N("sum.luck.bad.about", sum.Luck)
	} else if sum.Luck < 0 {
		luck.Name, luck.About = text.T("sum.luck.good"), text.N("sum.luck.good.about", -sum.Luck)
	}
	expert := strconv.Itoa(sum.Expert)
	return [...]Term{
		{expert, text.Either(hunt, "sum.par", "sum.expert"), text.T("sum.expert.about", "Shots", expert)},
		Mistakes(sum.Mistakes), luck,
		{strconv.Itoa(sum.Shots), text.T("sum.shots"), text.N("result.sank", sum.Shots)},
	}
}

// Terms puts some terms in one line.
func Terms(terms ...Term) string {
	var parts []string
	for _, term := range terms {
		parts = append(parts, term.Name+" "+term.Number)
	}
	return strings.Join(parts, " · ")
}

// Cost says how many shots one has added to a hunt.
func Cost(cost float64) string {
	if text.Tenths(cost) == text.Tenths(1) {
		return text.T("cost.whole")
	}
	return text.T("cost.part", "Shots", text.Tenths(cost))
}

// faults has for each fault what was wrong, and what to try next time.
var faults = map[review.Fault]struct{ fact, tip string }{
	review.Unjudged:     {"", "tip.none"},
	review.NoNewHit:     {"fault.no-new-hit", "tip.fit"},
	review.NoShip:       {"fault.no-ship", "tip.fit"},
	review.LeftLine:     {"fault.left-line", "tip.line"},
	review.LessRoom:     {"fault.less-room", "tip.room"},
	review.OffLattice:   {"fault.off-lattice", "tip.pattern"},
	review.BesideMisses: {"fault.beside-miss", "tip.open-water"},
	review.OnEdge:       {"fault.on-edge", "tip.middle"},
	review.LessLikely:   {"fault.less-likely", "tip.open-water"},
	review.SlowerSearch: {"fault.slower-search", "tip.pattern"},
}

// checkerboard is the step of the lattice that has a name.
const checkerboard = 2

// Fault says what was wrong with a shot, or nothing.
func Fault(r review.Reason) string {
	id := faults[r.Fault].fact
	switch {
	case id == "":
		return ""
	case r.Fault == review.OffLattice && r.Step == checkerboard:
		id = "fault.off-checkerboard"
	}
	return text.T(id, "Step", strconv.Itoa(r.Step))
}

// Encouragement says what went well in a hunt, and gives one thing to try.
func Encouragement(hunt review.Summary) string {
	tip := text.T(faults[hunt.Costly].tip)
	if hunt.Good == 0 {
		return tip
	}
	return text.N("result.well-chosen", hunt.Good) + " " + tip
}

var merits = map[review.Merit]string{
	review.Likeliest: "merit.likeliest", review.ContinuesLine: "merit.continues-line", review.BesideHit: "merit.beside-hit",
	review.NearHit: "merit.near-hit", review.OnLattice: "merit.on-lattice", review.BestSearch: "merit.best-search",
}

// Hint gives the best shot and its reason. It owns up to a cell with a higher figure.
func Hint(p *review.Position) string {
	h := p.Hint
	if len(h.Cells) > 1 {
		return text.T("coach.best.many", "Cells", Cells(h.Cells))
	}
	id := merits[h.Merit]
	if h.Merit == review.OnLattice && h.Step == checkerboard {
		id = "merit.on-checkerboard"
	}
	said := text.T("coach.best", "Cell", Cells(h.Cells), "Chance", text.Percent(p.Promise(h.Cells...)), "Reason", text.T(id, "Step", strconv.Itoa(h.Step)))
	if h.Likelier != game.NoCell {
		said += " " + text.T("coach.likelier", "Cell", h.Likelier.String(), "Chance", text.Percent(p.Promise(h.Likelier)))
	}
	return said
}

// Chance says how likely a shot of one cell was to hit. The board says it for several.
func Chance(p *review.Position, cells []game.Cell) string {
	if len(cells) > 1 {
		return ""
	}
	return text.T("review.chance", "Cell", Cells(cells), "Chance", text.Percent(p.Promise(cells...)))
}
