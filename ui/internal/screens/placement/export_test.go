package placement

import (
	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/ui/internal/play/draft"
)

func (p *Screen) At(c game.Cell) fyne.Position { return p.grid.Cell(c).Middle() }
func (p *Screen) Dock() fyne.Position          { return p.dock.Middle() }
func (p *Screen) Draft() *draft.Draft          { return &p.draft }
func (p *Screen) Picked() int                  { return p.picked }
func (p *Screen) Holds() bool                  { return p.hold != nil }
func (p *Screen) Ghost() (game.Place, bool)    { return p.ghost() }

// AtRest and Drawn return a point on a ship, some cells from its middle towards the bow.
func (p *Screen) AtRest(ship int, along float32) fyne.Position {
	return p.restPose(ship).point(fyne.NewPos(along, 0))
}
func (p *Screen) Drawn(ship int, along float32) fyne.Position {
	return p.pose(ship).point(fyne.NewPos(along, 0))
}
