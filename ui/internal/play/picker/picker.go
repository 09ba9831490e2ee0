// Package picker is the cards from which a game is chosen, on Home and at a table: the named
// games, the way to the editor of house rules, and the house rules that the player has kept.
package picker

import (
	"slices"

	"flotilla/game"
	"flotilla/ui/internal/play/sea"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/settings"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/words"
)

const abreast = 2

// Picker shows which rules are chosen, and reports each new choice.
type Picker struct {
	host     shell.Host
	settings *settings.File
	chosen   func() game.Rules
	choose   func(game.Rules)

	families [][]game.Preset
	variants []*form.ChoiceRow // for each family
	buttons  control.Pool
	scroll   *form.Scroll
	revealed revealed
}

// revealed is the card that was last scrolled to, and the height that the list had.
type revealed struct {
	card   int
	height float32
}

// card is one game. That of the editor has no rules.
type card struct {
	name, about string
	rules       game.Rules
	variants    *form.ChoiceRow // or nil
}

// New returns a picker.
func New(host shell.Host, kept *settings.File, chosen func() game.Rules, choose func(game.Rules)) *Picker {
	kit := host.Kit()
	p := &Picker{host: host, settings: kept, chosen: chosen, choose: choose, families: words.Families(), scroll: form.NewScroll(kit)}
	p.buttons = kit.Pool(control.Choice, p.press)
	for _, family := range p.families {
		var names []string
		for _, variant := range family {
			names = append(names, variant.Name)
		}
		row := form.NewChoiceRow(kit, names, words.Variant, func() string { return words.Preset(chosen()) },
			func(name string) { choose(family[slices.Index(names, name)].Rules) })
		row.Small = true
		if len(family) == 1 {
			row = nil
		}
		p.variants = append(p.variants, row)
	}
	return p
}

// chosenIn returns the variant that a family's card stands for: the chosen one, or else its first.
func (p *Picker) chosenIn(family []game.Preset) int {
	name := words.Preset(p.chosen())
	return max(slices.IndexFunc(family, func(variant game.Preset) bool { return variant.Name == name }), 0)
}

func (p *Picker) cards() (all []card) {
	for i, family := range p.families {
		shown := family[p.chosenIn(family)]
		all = append(all, card{words.PresetName(shown.Name), words.AboutGame(shown.Name), shown.Rules, p.variants[i]})
	}
	all = append(all, card{name: words.PresetName(""), about: words.AboutGame("")})
	for _, set := range p.settings.Sets {
		all = append(all, card{name: game.CleanName(set.Name), about: text.T("games.saved"), rules: set.Rules})
	}
	if last := p.settings.House; last != nil && p.settings.SetOf(*last) == "" {
		all = append(all, card{name: text.T("games.last"), about: text.T("games.unsaved"), rules: *last})
	}
	return all
}

func (p *Picker) press(i int) {
	if i == len(p.families) {
		p.host.Visit(route.HouseRules{From: p.chosen(), Then: p.choose})
	} else {
		p.choose(p.cards()[i].rules)
	}
}

// Step chooses the game before or after the chosen one, by an arrow key.
func (p *Picker) Step(key input.Key) {
	var games []game.Rules
	add := func(rules game.Rules) {
		if rules.Ships != nil && !slices.ContainsFunc(games, rules.Equal) {
			games = append(games, rules)
		}
	}
	for _, preset := range slices.Concat(p.families...) {
		add(preset.Rules)
	}
	for _, c := range p.cards() {
		add(c.rules)
	}
	down, _ := key.Step()
	p.host.Kit().Canvas.Unfocus() // so that Enter goes on
	p.choose(games[(max(slices.IndexFunc(games, p.chosen().Equal), min(-down, 0))+down+len(games))%len(games)])
}

// Draw fills a box with the cards, in as many rows as they take.
func (p *Picker) Draw(s *paint.Sheet, box paint.Box) {
	cards := p.cards()
	rows := (len(cards) + abreast - 1) / abreast
	height := (box.H - form.Tight*float32(rows-1)) / float32(rows)
	width := box.Columns(abreast, form.Tight)[0].W
	for _, c := range cards {
		height = max(height, s.Measure(width-2*form.Pad, c.drawWords)+form.ListRow+2*form.Tight)
	}
	chosen := slices.IndexFunc(cards, func(c card) bool { return c.rules.Equal(p.chosen()) })
	if chosen < 0 {
		chosen = len(p.families)
		cards[chosen].rules = p.chosen()
	}
	if now := (revealed{chosen, box.H}); now != p.revealed {
		p.revealed = now
		top := float32(chosen/abreast) * (height + form.Tight)
		p.scroll.Reveal(top, top+height)
	}
	p.scroll.Rows(s, box, rows, height+form.Tight, form.Tight, func(s *paint.Sheet, row paint.Box, r int) {
		for column, place := range row.Columns(abreast, form.Tight) {
			if i := r*abreast + column; i < len(cards) {
				cards[i].draw(s, place, p.buttons.At(i), i == chosen)
			}
		}
	})
}

func (c card) drawWords(s *paint.Sheet, box *paint.Box) {
	s.Paragraph(box, c.name, paint.Strong)
	s.Paragraph(box, c.about, paint.Aside)
}

// draw has a card that is chosen offer its variants. Where one row is too narrow for
// them, they take two, and the card's own button keeps only its name.
func (c card) draw(s *paint.Sheet, box paint.Box, button *control.Button, chosen bool) {
	inside := box.Inset(form.Tight, form.Tight)
	offers := chosen && c.variants != nil
	cramped := offers && c.variants.Width(s) > inside.W
	if cramped {
		form.Frame(s, box)
		c.about, box.H = "", s.Line(paint.Strong)+2*form.Tight
	}
	button.Chosen, button.Face = chosen, func(s *paint.Sheet, box paint.Box) { c.drawWords(s, new(box.Inset(form.Pad, form.Tight))) }
	s.Put(button, box)
	switch {
	case cramped:
		inside.CutTop(box.H - form.Tiny)
		c.variants.DrawInTwoRows(s, inside)
	case offers:
		c.variants.Draw(s, inside.CutBottom(form.ListRow))
	default:
		sea.Fleet(s, inside.CutBottom(form.ListRow).Inset(form.Tight, 0), c.rules.Ships)
	}
}
