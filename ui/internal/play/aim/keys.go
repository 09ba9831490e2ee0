package aim

// Steer moves the aim by an arrow.
func (t *Trigger) Steer(down, right int) {
	t.Step(down, right)
	t.steered = t.mayFire()
}

// TurnTriple turns a triple, and leaves a first click standing.
func (t *Trigger) TurnTriple() {
	t.Turn()
	t.Notice, t.Reminded = nil, false
}

// Pull is Enter: it fires at the typed cell, or else at the aimed one. During an
// animation, Enter with no cell of its own only finishes that.
func (t *Trigger) Pull() {
	typed, may := t.Typed() != "", t.mayFire()
	meant := typed || t.steered
	t.steered = false
	cells, refusal := t.Enter()
	switch skipped := t.screen.Skip(); {
	case skipped && !meant:
	case refusal != nil && (may || typed):
		t.Refuse(refusal)
	case may:
		t.give(cells)
	}
}

// Escape takes the nearest thing back, and reports whether there was any.
func (t *Trigger) Escape() bool {
	if t.Cancel() {
		return true
	}
	given := t.Armed || len(t.waiting) > 0
	t.Armed, t.waiting = false, nil
	return given
}
