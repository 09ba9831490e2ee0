package table_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/uitest"
)

func TestNamesAreRememberedAndNamesakesStayApart(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Tap("Friends, here")
		p.Enter()
		p.On(route.Table{})
		p.Fill("Player 1", "<b>**x**</b>\n")
		p.Fill("Player 2", "<b>**x**</b>\x1b")
		p.Tap("Start")
		p.Sees("Over to <b>**x**</b> (1)")
		p = p.Restart()
		assert.Equal(t, "<b>**x**</b>", p.Settings.Names[1])
		assert.Empty(t, p.Store.Me().Name, "a name for the first seat is not the player's own")
	})
}

func TestAPersonWhoIsAddedGetsNoNameThatIsTaken(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Settings.Names = [game.MaxSeats]string{"Ana", "Ben", "Zoë"}
		p.Evening(uitest.Preset("lamps"), "Ana", "Ben", "Zoë")
		p.For("Ben", "Remove")
		p.Tap("Add a team")
		assert.Equal(t, []game.Player{{Name: "Ana"}, {Name: "Ben"}, {Name: "Zoë"}}, p.Session.Table().Players()[:3])
	})
}

func TestTheHostTurnsAGuestAwayAndSeatsTheComputer(t *testing.T) {
	host, guest := uitest.TwoAtATable(t, uitest.LargestRules())
	guest.Sees("except: The grid is 15 × 15.")
	guest.Look("house rules at a table")
	host.Until("Start with 2 teams")
	host.Look("four seats")
	host.For("Ben", "Remove")
	guest.Until("the host turned you away")
	guest.On(route.Finder{})

	host.Until("Waiting for a second player")
	host.Tap("Add the computer")
	host.Until("Start with 2 teams")
	host.Look("a computer's seat")
	host.Enter()
	host.Until("Place your fleet")
	assert.True(t, host.Session.Table().OnLAN(), "others may still come to watch")
}

func TestAFamilyOfFourPlaysOnTwoMachines(t *testing.T) {
	host, guest := uitest.Online(t, "Zoë"), uitest.Online(t, "Ben")
	address := host.Host(uitest.Preset("lamps"))
	host.Tap("Add a team")
	guest.Dial(address)
	guest.Until("At the table of Zoë")
	guest.Look("a guest with a seat to fill")
	guest.Store.AddPerson("Ana")
	guest.Tap("Add a person")
	guest.Tap("Ana")
	guest.Eventually("Ana's seat", func() bool { return len(guest.Session.Table().Mine) == 2 })
	host.Until("Ana")
	host.Enter()
	players, names := []*uitest.Player{host, host, guest, guest}, []string{"Zoë", "Royal Navy", "Ben", "Ana"}
	for seat, p := range players {
		p.Until("Over to " + names[seat])
		p.Lift(names[seat])
		p.Press(input.Enter, input.Enter)
	}

	// Each fires at the next seat, so that the turn goes round.
	host.Until("Pencil")
	for shot := range 8 {
		turn := (int(host.State().First) + shot) % game.MaxSeats
		p := players[turn]
		if shot >= 4 && turn == 3 {
			guest.Press(input.Escape, input.Enter)
			guest.Until("Continue")
			assert.Equal(t, 1, strings.Count(guest.Reads(), "Continue"))
			guest.Enter()
		}
		p.Until(names[turn] + ", your turn")
		assert.Zero(t, p.Hulls())
		p.Click(p.CellAt(p.Boards()[(turn+1)%game.MaxSeats], game.Cell{Row: shot}))
		host.Until(fmt.Sprint(names[turn], " calls ", names[(turn+1)%game.MaxSeats], " ", game.Cell{Row: shot}))
	}
	guest.Resign()
	host.Do(func() {
		host.Session.Match().Resign(0)
		host.Session.Match().Resign(1)
	})
	host.Until("Verified")
	guest.Until("Verified")
}
