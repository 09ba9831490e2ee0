package table

import "flotilla/ui/internal/session"

// Found gives the screen the tables that browsing would find.
func (t *Screen) Found(all []session.Found) { t.others = all }
