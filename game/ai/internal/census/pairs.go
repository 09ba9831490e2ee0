package census

import (
	"math/bits"
	"slices"

	"flotilla/game/internal/bitboard"
)

// pairing counts the ways to hide the last two ships at a stroke: each anywhere, less
// the clashes. It has a bit for each spot of the first, each spot of the second and
// each clash of two, and every other ship switches off the bits that it is in the
// way of.
type pairing struct {
	margin          int
	second, clashes int                      // the words at which those bits start
	all             []uint64                 // every bit
	on              [bitboard.Cells][]uint64 // by cell: the bits that need it
	spared          [Spots][]uint64          // by spot: the bits that a ship there leaves
}

func newPairing(open bitboard.Set, first, second, margin int) *pairing {
	p := &pairing{margin: margin}
	firsts, seconds := RoomIn(open, first), RoomIn(open, second)
	var ones, others, clashes []bitboard.Set
	for spot := range seconds.All() {
		others = append(others, spot.Hull())
	}
	for spot := range firsts.All() {
		ones = append(ones, spot.Hull())
		claim := spot.Claim(margin)
		for _, other := range others {
			if claim.Meets(other) {
				clashes = append(clashes, spot.Hull().Union(other))
			}
		}
	}
	words := func(things []bitboard.Set) int { return (len(things) + 63) / 64 }
	p.second, p.clashes = words(ones), words(ones)+words(others)
	p.all = make([]uint64, p.clashes+words(clashes))
	for cell := range open.All() {
		p.on[cell] = make([]uint64, len(p.all))
	}
	p.assignBits(0, ones)
	p.assignBits(p.second, others)
	p.assignBits(p.clashes, clashes)
	return p
}

// assignBits gives each set of cells a bit, from that word on.
func (p *pairing) assignBits(start int, things []bitboard.Set) {
	for i, cells := range things {
		word, bit := start+i/64, uint64(1)<<(i%64)
		p.all[word] |= bit
		for cell := range cells.All() {
			p.on[cell][word] |= bit
		}
	}
}

func (p *pairing) sparedBy(spot Spot) []uint64 {
	if p.spared[spot] == nil {
		p.spared[spot] = slices.Clone(p.all)
		for cell := range spot.Claim(p.margin).All() {
			for word, needed := range p.on[cell] {
				p.spared[spot][word] &^= needed
			}
		}
	}
	return p.spared[spot]
}

// place returns, in the buffer, the bits that are left after one more ship.
func (p *pairing) place(buffer, left []uint64, spot Spot) []uint64 {
	buffer = buffer[:0]
	for word, spared := range p.sparedBy(spot) {
		buffer = append(buffer, left[word]&spared)
	}
	return buffer
}

// ways returns the ways that are left after one more ship.
func (p *pairing) ways(left []uint64, spot Spot) int {
	spared := p.sparedBy(spot)
	count := func(from, to int) (n int) {
		spared := spared[from:to]
		for word, set := range left[from:to][:len(spared)] {
			n += bits.OnesCount64(set & spared[word])
		}
		return n
	}
	return count(0, p.second)*count(p.second, p.clashes) - count(p.clashes, len(spared))
}
