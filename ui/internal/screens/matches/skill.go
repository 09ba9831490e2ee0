package matches

import (
	"cmp"
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/history"
	"flotilla/game/review"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/words"
)

// mostCharted is how many of a game's newest matches the chart has.
const mostCharted = 100

// skillChart is the player's Skill over the matches of one game.
type skillChart struct {
	games   []game.Rules // that have a Skill, the most played first
	chosen  int
	points  []point // newest first
	working bool
	stop    func()
}

type point struct {
	skill float64
	won   bool
}

// chartGames lists the games anew, and charts the first.
func (m *Screen) chartGames() {
	m.skill.games = nil
	for _, row := range m.stats.Results {
		if review.Offers(row.Rules).Costs && !slices.ContainsFunc(m.skill.games, row.Rules.Equal) {
			m.skill.games = append(m.skill.games, row.Rules)
		}
	}
	m.chart(0)
}

func (m *Screen) chart(chosen int) {
	c := &m.skill
	if c.stop != nil {
		c.stop()
	}
	c.points, c.working = nil, len(c.games) > 0
	if !c.working {
		return
	}
	c.chosen = (chosen + len(c.games)) % len(c.games)
	matches := history.CareerOf(m.all).Unaided(c.games[c.chosen], mostCharted)
	c.stop = m.host.Task(func(ctx context.Context, post func(func())) {
		matches.Skills(ctx, m.store, func(match history.Match, skill float64) {
			post(func() { c.points = append(c.points, point{skill, match.Won()}) })
		})
		post(func() { c.working = false })
	})
}

func (m *Screen) drawSkill(s *paint.Sheet, box paint.Box) {
	c, heading := &m.skill, box.CutTop(form.ListRow)
	heading.CutLeft(s.Text(heading, text.T("review.skill"), paint.Caption) + form.Gap)
	if len(c.games) > 0 {
		m.nextGame.Label, m.nextGame.Small = m.settings.Game(c.games[c.chosen]), true
		if len(c.games) > 1 {
			m.nextGame.Label += " ›"
			s.Put(m.nextGame, heading.CutLeft(m.nextGame.WidthOn(s)))
		} else {
			s.Text(heading, m.nextGame.Label, paint.Small)
		}
	}
	if len(c.points) == 0 {
		s.Label(box, text.Either(c.working, "review.working", "stats.skill.none"), paint.Aside.Centred())
		return
	}
	legend := box.CutBottom(s.Line(paint.Aside))
	box.CutBottom(form.Tight)
	box.CutTop(form.Tight)
	plot := c.drawAxes(s, box)
	for i, p := range c.points {
		drawPoint(s, fyne.NewPos(plot.Right()-plot.W*(float32(i)+0.5)/float32(len(c.points)), c.height(plot, p.skill)), p.won)
	}
	legend.X, legend.W = plot.X, legend.Right()-plot.X
	form.Aside(s, &legend, text.N("stats.skill.span", len(c.points)))
	for _, won := range []bool{true, false} {
		drawPoint(s, legend.CutLeft(form.Sign).Middle(), won)
		legend.CutLeft(s.Text(legend, text.Either(won, "matches.won", "matches.lost"), paint.Aside) + form.Tight)
	}
}

func (c *skillChart) height(plot paint.Box, skill float64) float32 {
	return plot.Bottom() - plot.H*float32(skill)
}

// drawAxes has the scale on the left, and on the right each level beside its line.
// It returns the room between them.
func (c *skillChart) drawAxes(s *paint.Sheet, box paint.Box) paint.Box {
	pen := paint.Caption
	var widest float32
	for _, level := range ai.Levels() {
		widest = max(widest, s.Width(words.Rank(level), pen))
	}
	scale, names := box.CutLeft(s.Width(text.Percent(1), pen)+form.Tight), box.CutRight(widest+form.Tight)
	line := func(column paint.Box, y float32) paint.Box {
		return paint.Around(fyne.NewPos(column.Middle().X, y), column.W, pen.Size)
	}
	for _, mark := range []float64{0, 0.5, 1} {
		s.Text(line(scale, c.height(box, mark)), text.Percent(mark), pen)
	}
	s.Rule(paint.Box{X: box.X, Y: box.Y, H: box.H}, paint.GridLine)
	s.Rule(paint.Box{X: box.X, Y: box.Bottom(), W: box.W}, paint.GridLine)
	typical := func(level game.Level) float64 {
		skill, _ := review.TypicalSkill(c.games[c.chosen], level)
		return skill
	}
	highestFirst := slices.SortedFunc(slices.Values(ai.Levels()), func(a, b game.Level) int { return cmp.Compare(typical(b), typical(a)) })
	free := box.Y - form.Tight // two levels may be too close for their names
	for _, level := range highestFirst {
		if skill := typical(level); skill > 0 {
			y := c.height(box, skill)
			s.Rule(paint.Box{X: box.X, Y: y, W: box.W}, paint.Faint)
			y = max(y, free)
			s.Text(line(names, y), words.Rank(level), pen.Right())
			free = y + s.Line(pen)*0.8
		}
	}
	return box
}

// drawPoint tells a win from a loss by shape too.
func drawPoint(s *paint.Sheet, at fyne.Position, won bool) {
	dot := paint.Around(at, form.Tight, form.Tight)
	if won {
		s.Draw(dot, paint.Shape{Fill: paint.Brass, Radius: paint.Round})
	} else {
		s.Ring(dot, paint.Sky, 1.5)
	}
}
