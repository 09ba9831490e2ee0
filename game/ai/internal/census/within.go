package census

// CountsWithin reports whether [Census.Count] would take no more than so many
// steps. Finding that out takes no more either.
func (c *Census) CountsWithin(steps float64) bool {
	spent := exactWork - steps // so that explain gives up after that many
	c.explain(&c.start, &spent, func(partial) {})
	return spent <= exactWork && c.work() <= steps
}
