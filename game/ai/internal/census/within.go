package census

// CountsWithin reports whether [Census.Count] would take no more than so many steps,
// and a tenth of them to explain the hits. That tenth is what it costs to ask.
func (c *Census) CountsWithin(steps float64) bool {
	spent := exactWork - steps/10 // so that explain gives up early
	c.explain(&c.start, &spent, func(partial) {})
	return spent <= exactWork && c.work() <= steps
}
