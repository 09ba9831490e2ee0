package admiral

// trust is how far each of several rival accounts of the enemy is believed. It adds
// up to 1.
type trust struct{ first, now []float64 }

// change is the chance that a player takes up other ways after a match. It keeps
// every account alive, however long it has been wrong.
const change = 0.005

func newTrust(first ...float64) trust { return trust{first, append([]float64(nil), first...)} }

// weigh applies Bayes's rule, given how likely each account found what has happened.
func (t trust) weigh(likelihood func(account int) float64) {
	total := 0.0
	for i := range t.now {
		t.now[i] *= likelihood(i)
		total += t.now[i]
	}
	for i := range t.now {
		t.now[i] = (1-change)*t.now[i]/total + change*t.first[i]
	}
}
