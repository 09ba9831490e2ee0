package words

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"flotilla/game/table"
	"flotilla/ui/internal/toolkit/system"
)

func TestAdviceIsForThisSystemWithTheLikeliestCauseFirst(t *testing.T) {
	for _, c := range []struct {
		on                        system.OS
		nothing, unheard, blocked string
	}{
		{system.Windows, "public", "public", "firewall"},
		{system.MacOS, "Local Network", "Local Network", "Local Network"},
		{system.Linux, "same network", "same network", "firewall"},
	} {
		assert.Contains(t, NothingFound(c.on)[0], c.nothing)
		assert.Contains(t, NobodyCame(c.on, table.Unheard, "5000")[0], c.unheard)
		assert.Contains(t, NobodyCame(c.on, table.Blocked, "5000")[0], c.blocked)
		assert.Regexp(t, "(?i)firewall", NobodyCame(c.on, table.Sought, "5000")[0])
		assert.Empty(t, NobodyCame(c.on, table.Reached, "5000"))

		all := strings.Join(append(NothingFound(c.on), NobodyCame(c.on, table.Unheard, "5000")...), " ")
		assert.Equal(t, c.on == system.Windows, strings.Contains(all, "Windows"))
		assert.Equal(t, c.on == system.MacOS, strings.Contains(all, "System Settings"))
		assert.Equal(t, c.on == system.Linux, strings.Contains(all, "ufw allow 5000/tcp"))
	}
}
