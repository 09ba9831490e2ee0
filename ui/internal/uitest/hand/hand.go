// Package hand moves a pointer as a person does, for the tests of the window. A
// perfectly steady hand hides faults, since Fyne takes a slip of two pixels for a drag.
package hand

import (
	"hash/fnv"
	"image"
	"math"
	"math/rand/v2"
	"time"
)

// The limits of an ordinary click.
const (
	MostSlip      = 8 // pixels
	ShortestPress = 30 * time.Millisecond
	LongestPress  = 600 * time.Millisecond
)

// Hand makes the same moves each time for the same seed.
type Hand struct{ rng *rand.Rand }

// New returns a hand. A test's name makes a good seed.
func New(seed string) Hand {
	sum := fnv.New64()
	sum.Write([]byte(seed))
	return Hand{rand.New(rand.NewPCG(sum.Sum64(), 0))}
}

// Slip returns a way of up to some pixels, in any direction.
func (h Hand) Slip(most int) image.Point {
	sin, cos := math.Sincos(2 * math.Pi * h.rng.Float64())
	length := float64(h.rng.IntN(most + 1))
	return image.Pt(int(length*cos), int(length*sin))
}

// Press returns how long a click lasts. Most are short.
func (h Hand) Press() time.Duration {
	return ShortestPress + time.Duration(math.Pow(h.rng.Float64(), 8)*float64(LongestPress-ShortestPress))
}

// Drag returns the points of a drag that goes some way, measured from its start. It
// wobbles, goes too far, and comes back to its goal.
func (h Hand) Drag(way image.Point) (points []image.Point) {
	const steps = 6
	length := max(int(math.Hypot(float64(way.X), float64(way.Y))), 1)
	overshoot := min(length/4, MostSlip)
	for step := 1; step < steps; step++ {
		points = append(points, way.Mul(step).Div(steps).Add(h.Slip(overshoot/2)))
	}
	return append(points, way.Add(way.Mul(overshoot).Div(length)), way)
}
