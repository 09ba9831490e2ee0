package table

import "flotilla/game/table"

// Found gives the screen the tables that browsing would find.
func (t *Screen) Found(all []table.Listing) { t.list(all) }
