package finder

import "flotilla/game/table"

// Found shows the screen as it is where it may browse, with what it has found.
func (f *Screen) Found(all ...table.Listing) {
	f.browses = true
	f.list(all)
}
