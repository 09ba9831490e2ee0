package app_test

import (
	"testing"
	"testing/cryptotest"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/uitest"
	"flotilla/ui/internal/words"
)

func TestEveryScreenFits(t *testing.T) {
	wide := uitest.LargestRules()
	wide.Seats = 2
	games := []game.Rules{uitest.LargestRules(), wide}
	for _, preset := range game.Presets() {
		games = append(games, preset.Rules)
	}
	cryptotest.SetGlobalRandom(t, 1) // from which the computers draw their luck
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		tourAside(p)
		for _, rules := range games {
			tour(p, rules)
		}
		p.Settings.Level = ai.Admiral
		tour(p, game.Classic())
		tourHistory(p)
	})
}

// lookAtEverySize resizes the window in mid-tour, since playing and judging the matches
// costs more than drawing them.
func lookAtEverySize(p *uitest.Player, screen string) {
	p.T.Helper()
	for _, size := range []fyne.Size{shell.FirstSize, fyne.NewSize(679, 1040), fyne.NewSize(3840, 2160), shell.SmallestSize} {
		p.Do(func() { p.Frame.Resize(size) })
		p.Look(screen)
	}
}

// tourAside visits the screens that are about no match.
func tourAside(p *uitest.Player) {
	p.Ctrl(fyne.KeyComma)
	lookAtEverySize(p, "settings")
	p.Press(input.Escape)
	p.Function(fyne.KeyF10)
	lookAtEverySize(p, "the menu")
	p.Press(input.Up, input.Up, input.Enter)
	lookAtEverySize(p, "about")
	p.Enter()
	p.Ctrl(fyne.KeyH)
	lookAtEverySize(p, "no matches")
	p.Press(input.Right)
	lookAtEverySize(p, "no statistics")
	p.Press(input.Escape)
	for _, who := range []string{"On the LAN", "Friends, here", "The computer"} {
		p.Tap(who)
		lookAtEverySize(p, who)
	}
	p.Function(fyne.KeyF1)
	for range 8 {
		lookAtEverySize(p, "help")
		p.Press(input.Right)
	}
	p.Press(input.Escape)
}

func tourHistory(p *uitest.Player) {
	p.Ctrl(fyne.KeyH)
	lookAtEverySize(p, "matches")
	p.Press(input.End, input.Delete)
	lookAtEverySize(p, "deleting")
	p.Press(input.Escape, input.Right)
	lookAtEverySize(p, "statistics")
}

// tour goes from Home through a match, and leaves another one unfinished.
func tour(p *uitest.Player, rules game.Rules) {
	look := func(screen string, on shell.Route) {
		p.On(on)
		lookAtEverySize(p, words.Game(rules)+": "+screen)
	}
	p.Settings.Rules = rules
	p.Do(func() { p.Go(route.Home{}) })
	p.Do(func() {
		p.Visit(route.HouseRules{From: rules, Then: func(game.Rules) { p.Show(route.Home{Picked: true}) }})
	})
	look("the editor", route.HouseRules{})
	p.Enter()
	look("home", route.Home{})
	p.Enter()
	p.Press(input.Enter)
	look("placement", route.Placement{})
	p.Enter()
	look("the first turn", route.Battle{})
	p.FireAt("A1 A3 C1 C3")
	for col := range len(rules.Ships) { // enough for a volley
		p.FireAt(game.Cell{Row: 5, Col: col}.String())
	}
	p.FireAt("O16")
	look("battle", route.Battle{})
	p.Ctrl(fyne.KeyK)
	look("asking for the coach", route.Battle{})
	p.Agree()
	p.Ctrl(fyne.KeyI)
	look("the coach", route.Battle{})
	p.Ctrl(fyne.KeyR)
	look("resigning", route.Battle{})
	p.Tap("Resign")
	look("the result", route.Result{})
	p.Ctrl(fyne.KeyR)
	look("the review", route.Review{})
	p.FireAt("J9")
	look("an answer in it", route.Review{})
	p.Press(input.Home)
	look("the whole match", route.Review{})
	p.Press(input.Down, input.Right)
	look("the review of a computer", route.Review{})
	p.Press(input.Escape)
	p.Pause()
	p.Press(input.Enter, input.Enter, input.Escape)
}
