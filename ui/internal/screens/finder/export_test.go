package finder

import "flotilla/ui/internal/session"

// Found shows the screen as it is where it may browse, with what it has found.
func (f *Screen) Found(all ...session.Found) {
	f.browses = true
	f.listings = all
}
