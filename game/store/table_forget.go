package store

// ForgetTable deletes what is kept of a table, unless a running program is at it.
func (s *Store) ForgetTable(id string) {
	for _, table := range s.Tables() {
		if table.ID == id {
			s.deleteTable(table.name())
		}
	}
}
