package control

// poolSize is more rows than any window shows of one list.
const poolSize = 64

// Pool is the buttons of a list of any length. A row keeps its button for as long
// as it is in sight, and so keeps the focus while the list scrolls.
type Pool struct {
	kit     *Kit
	style   Style
	press   func(row int)
	buttons [poolSize]*Button
	rows    [poolSize]int
}

// Pool returns a pool whose buttons report their row.
func (k *Kit) Pool(style Style, press func(row int)) Pool {
	return Pool{kit: k, style: style, press: press}
}

// At returns a row's button.
func (p *Pool) At(row int) *Button {
	slot := row % poolSize
	if p.buttons[slot] == nil {
		p.buttons[slot] = p.kit.Button(p.style, func() { p.press(p.rows[slot]) })
	}
	p.rows[slot] = row
	return p.buttons[slot]
}
