package battle

import (
	"time"

	"flotilla/game"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/input"
)

// slowDoubleClick is how long a second click on the cell just fired at is let go
// by. Nobody means to fire there again so soon.
const slowDoubleClick = time.Second

// click is one that has fired.
type click struct {
	ocean game.Seat
	cell  game.Cell
	when  time.Time
}

func (b *Screen) now() time.Time { return b.host.Kit().Door.Now() }

// newBackdrop returns what lets a click anywhere finish the animation.
func (b *Screen) newBackdrop() *control.Surface {
	return b.host.Kit().Surface(text.Later("name.skip"), input.Gestures{Press: func(input.Point) { b.playback.Skip() }})
}

func (b *Screen) takeClicks(grid *board.Board, ocean game.Seat) {
	kit := b.host.Kit()
	grid.OnHover = func(c game.Cell) { kit.Act(func() { b.trigger.Pass(ocean, c) }) }
	grid.OnTurn = func() { b.trigger.TurnTriple() }
	grid.OnPress = func(c game.Cell, kind input.Click) bool {
		kind = b.kindOf(ocean, c, kind)
		b.trigger.Press(kind == input.Single)
		return kind != input.Double
	}
	grid.OnClick = func(c game.Cell) {
		b.mayShoot(func() {
			if b.trigger.Release(ocean, c, b.settings.Confirm) {
				b.lastClick = click{ocean, c, b.now()}
			}
		})
	}
}

// kindOf is the door's verdict on a click, but for two things that only the
// battle knows: a click that confirms is never an echo, and an echo may be slow.
func (b *Screen) kindOf(ocean game.Seat, c game.Cell, kind input.Click) input.Click {
	switch {
	case kind == input.Double && b.trigger.Armed:
		return input.Single
	case kind == input.Single && ocean == b.lastClick.ocean && c == b.lastClick.cell && b.now().Sub(b.lastClick.when) < slowDoubleClick:
		return input.Double
	default:
		return kind
	}
}
