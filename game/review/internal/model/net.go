package model

// Net is one layer of units that are summed.
type Net []Unit

// Unit is the weight of its output, a bias, and a weight for each input.
type Unit []float64

// The parts of a unit.
const (
	Output = iota
	Bias
	FirstInput
)

// Level returns the weighted sum of the inputs, or 0 where that is negative.
func (u Unit) Level(inputs []float64) float64 {
	level := u[Bias]
	for i, weight := range u[FirstInput:][:len(inputs)] {
		level += weight * inputs[i]
	}
	return max(level, 0)
}

// Of returns the net's value for some inputs.
func (n Net) Of(inputs []float64) (sum float64) {
	for _, u := range n {
		sum += u[Output] * u.Level(inputs)
	}
	return sum
}
