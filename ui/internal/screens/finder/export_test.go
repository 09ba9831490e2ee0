package finder

import "flotilla/game/lan"

// Found shows the screen as it is where it may browse, with what it has found.
func (f *Screen) Found(all ...lan.Listing) {
	f.browses = true
	f.found(all)
}
