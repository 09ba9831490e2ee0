package words

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestNoTwoBadgesReadTheSame(t *testing.T) {
	for names, want := range map[string]string{
		"Ana,ben,,李雷": "A B 3 李",
		"Les Marines,Les Bleus,Les Requins,Les Pirates": "LM LB LR LP",
		"Les Marines,Les Mouettes,Les Bleus,Zoë":        "L1 L2 L3 Z",
		"Ana,Alex,A": "An Al A",
		"Ana,ana":    "A1 A2",
		",1":         "11 12",
	} {
		var got []string
		all := strings.Split(names, ",")
		for i := range all {
			got = append(got, Initials(all, i))
		}
		assert.Equal(t, want, strings.Join(got, " "))
	}
}
