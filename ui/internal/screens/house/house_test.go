package house_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/ui/internal/route"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/uitest"
	"flotilla/ui/internal/words"
)

// editing runs a test in the editor, started from Five Ships.
func editing(t *testing.T, script func(p *uitest.Player)) {
	t.Helper()
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Tap("Five Ships")
		p.Tap("House rules")
		p.On(route.HouseRules{})
		script(p)
	})
}

func shrinkGrid(p *uitest.Player) { p.Tap("Smaller, Grid") }

func saveAs(p *uitest.Player, name string) {
	p.Fill("A name", name+"\n")
	if !strings.Contains(p.Reads(), "?") {
		p.Press(input.Escape) // out of the box
	}
}

func names(p *uitest.Player) (all []string) {
	for _, set := range p.Settings.Sets {
		all = append(all, fmt.Sprint(set.Name, " ", set.Rules.Size))
	}
	return all
}

func TestNoChoiceLeavesTheRulesUndefined(t *testing.T) {
	fields := map[string][]string{
		"Players": {"2", "3", "4"}, "Ships may touch": {"Yes", "No"}, "Mark water": {"Yes", "No"}, "Signals": {"Pegs", "Lamps"},
		"Shots a turn": {"One", "Salvo", "Volley", "Triple"}, "Ships are named": {"On a hit", "When sunk", "Never"},
		"A hit earns": {"Yes", "No"}, "Winner": {"Fewest", "Most"},
	}
	editing(t, func(p *uitest.Player) {
		labels, rng, seen := slices.Sorted(maps.Keys(fields)), rand.New(rand.NewPCG(1, 2)), map[string]bool{}
		for range 200 {
			label := labels[rng.IntN(len(labels))]
			if label == "Winner" {
				p.Choose("Players", "3")
			}
			p.Choose(label, fields[label][rng.IntN(len(fields[label]))])
			require.False(t, p.Button("Use these").Off, p.Reads())
			seen[p.Reads()] = true
		}
		assert.Greater(t, len(seen), 40)
	})
}

func TestRulesAreSummedUpSavedAndRefusedIfTheFleetCannotFit(t *testing.T) {
	editing(t, func(p *uitest.Player) {
		p.Choose("Ships may touch", "No")
		for range 4 {
			shrinkGrid(p)
		}
		p.Sees("cannot fit on a 6 × 6 grid without touching")
		p.Enter()
		p.On(route.HouseRules{})

		p.Tap("Larger, Grid")
		p.Sees("The grid is 7 × 7.")
		saveAs(p, "Snug")
		p.Enter()
		snug := p.Settings.Rules
		assert.Equal(t, "Five Ships, except: The grid is 7 × 7. Ships may not touch, even at a corner. The water around a sunk ship is not marked.", words.Brief(snug))

		p = p.Restart()
		p.Tap("Classic")
		p.Tap("Snug")
		assert.Equal(t, snug, p.Settings.Rules)
	})
}

func TestTheRowsAboutTeamsAreHiddenInRulesForTwo(t *testing.T) {
	editing(t, func(p *uitest.Player) {
		assert.NotRegexp(t, "Next to play|Winner among teams", p.Reads())
		p.Choose("Players", "3")
		assert.Regexp(t, "Next to play.*Winner among teams", p.Reads())
	})
}

func TestNoEditIsThrownAwayWithoutAQuestion(t *testing.T) {
	for name, leave := range map[string]func(p *uitest.Player){
		"Escape":    func(p *uitest.Player) { p.Press(input.Escape) },
		"New match": func(p *uitest.Player) { p.Ctrl(fyne.KeyN) },
		"Matches":   func(p *uitest.Player) { p.Ctrl(fyne.KeyH) },
		"Quit":      func(p *uitest.Player) { p.Ctrl(fyne.KeyQ) },
	} {
		editing(t, func(p *uitest.Player) {
			shrinkGrid(p)
			leave(p)
			assert.Contains(t, p.Reads(), "Throw your changes away?", name)
			p.Press(input.Escape)
			p.Sees("9 × 9")
			leave(p)
			p.Agree()
			assert.True(t, p.Closed || !strings.Contains(p.Reads(), "9 × 9"), name)
		})
	}
}

func TestRulesThatWereUsedWithNoNameOutlastAnotherGame(t *testing.T) {
	editing(t, func(p *uitest.Player) {
		shrinkGrid(p)
		p.Enter()
		p.Tap("Classic")
		p = p.Restart()
		p.Tap("Your last rules")
		p.Tap("House rules")
		p.Sees("9 × 9")
	})
}

func TestRenamingMakesNoCopyAndNoSetIsLostWithoutAQuestion(t *testing.T) {
	editing(t, func(p *uitest.Player) {
		shrinkGrid(p)
		saveAs(p, "Snug")
		saveAs(p, "Cosy")
		assert.Equal(t, []string{"Cosy 9"}, names(p))
		shrinkGrid(p)
		saveAs(p, "Tiny")
		assert.Equal(t, []string{"Cosy 9", "Tiny 8"}, names(p))

		saveAs(p, "cosy")
		p.Sees("Replace “Cosy”?")
		p.Press(input.Escape)
		p.Tap("Forget")
		p.Sees("Forget “Tiny”?")
		p.Press(input.Escape)
		assert.Equal(t, []string{"Cosy 9", "Tiny 8"}, names(p))
		p.Tap("Forget")
		p.Agree()
		assert.Equal(t, []string{"Cosy 9"}, names(p))
	})
}
