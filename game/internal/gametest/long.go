//go:build long

package gametest

import (
	"math"
	"testing"
)

// shortBy is how many times fewer games a long check plays under -short.
const shortBy = 25

// Games returns how many games a long check plays.
func Games(whole int) int {
	if testing.Short() {
		return max(whole/shortBy, 2)
	}
	return whole
}

// Tolerance widens a tolerance by as much as fewer games widen the error.
func Tolerance(whole float64) float64 {
	if testing.Short() {
		return whole * math.Sqrt(shortBy)
	}
	return whole
}
