package bitboard

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestABlockIsClippedAndListedInReadingOrder(t *testing.T) {
	block := Block(3, -2, 4, 1) // it lies across two words
	assert.Equal(t, []int{48, 49, 64, 65}, slices.Collect(block.All()))
	assert.Equal(t, 4, block.Count())
	assert.Equal(t, 48, block.First())
	assert.True(t, block.Has(64) && !block.Has(66))
	assert.Equal(t, Cells, Block(-1, -1, 99, 99).Count())
	assert.Equal(t, Cells, Block(0, 5, 9, 4).First(), "an empty one")
}

func TestRoomForABlock(t *testing.T) {
	bar, stub := Block(2, 2, 5, 3), Block(9, 0, 9, 8)
	both := bar.Union(stub)
	assert.Equal(t, Block(2, 2, 3, 2), both.Corners(2, 3))
	assert.Equal(t, bar, both.Coverable(2, 3))
	assert.Equal(t, stub, both.Without(bar))
	assert.True(t, both.Meets(bar) && !stub.Meets(bar))
}
