//go:build linux

package networks

import (
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// zoeAt is the list with the table of the role "host" in it, and nothing else.
func zoeAt(address string) string { return "tables: Zoë has 1 at " + address }

func TestAGuestBehindAFirewallListsJoinsAndSeesTheTableClose(t *testing.T) {
	t.Parallel()
	a, b := newPair(t)
	b.shell(ufwDefaults + "\n" + withoutIPv6)
	host := a.play("host", "")
	host.await(`unheard at 10.77.0.1`)

	list := b.play("search", "")
	list.await(zoeAt("10.77.0.1"))
	host.await(`sought at .*`)
	b.play("join", "10.77.0.1").await(`seated`)
	host.await(`reached at .*`)
	list.await(`tables: Zoë has 0 at 10.77.0.1`)
	host.signal(syscall.SIGINT)
	list.await(`tables: `)
}

func TestAHostIsNotToldOfItsOwnMachine(t *testing.T) {
	t.Parallel()
	a, _ := newPair(t)
	host := a.play("host", "")
	a.play("search", "").await(zoeAt("10.77.0.1"))
	a.play("join", "10.77.0.1").await(`seated`)
	a.shell("ip address add 10.77.0.3/24 dev eth0") // to have it report once more
	assert.Equal(t, []string{"unheard"}, host.await(`(\w+) at 10.77.0.3 10.77.0.1`))
}

func TestAGuestThatCannotSharePort5353StillLists(t *testing.T) {
	t.Parallel()
	a, b := newPair(t)
	b.play("squat", "").await(`squatting`)
	a.play("host", "")
	b.play("search", "").await(zoeAt("10.77.0.1"))
}

func TestADeadAdapterThatComesFirstIsShownLastAndStopsNothing(t *testing.T) {
	t.Parallel()
	a, b := newMachine(t), newMachine(t)
	a.addDeadAdapter("eth7", "169.254.7.7/16")
	a.addDeadAdapter("eth8", "192.168.56.1/24")
	a.addDeadAdapter("eth9", "10.9.9.9/24")
	b.addDeadAdapter("eth8", "192.168.56.2/24")
	cable(a, "192.168.1.20/24", b, "192.168.1.21/24")
	a.shell("ip route add default via 192.168.1.254")
	b.shell(ufwDefaults)

	a.play("host", "").await(`\w+ at 192.168.1.20 10.9.9.9 192.168.56.1 169.254.7.7`)
	b.play("search", "").await(zoeAt("192.168.1.20"))
}

func TestAHostThatListensAtOneAddressIsListedThere(t *testing.T) {
	t.Parallel()
	for listen, listed := range map[string]string{"10.77.0.3": "10.77.0.3", "[fd77::3]:5000": `\[fd77::3\]:5000`} {
		a, b := newMachine(t), newMachine(t)
		cable(a, "10.77.0.1/24 10.77.0.3/24 fd77::3/64", b, "10.77.0.2/24 fd77::2/64")
		b.shell(ufwDefaults)
		a.play("host", listen)
		b.play("search", "").await(zoeAt(listed))
	}
}

func TestWithIPv6AloneTheAddressIsShownAndTypedAndTheTableListed(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ host, guest, shown string }{
		"with a prefix": {"fd77::1/64", "fd77::2/64", `fd77::1`},
		"link-local":    {"", "", `fe80::[0-9a-f:]+`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			a, b := newMachine(t), newMachine(t)
			b.addDeadAdapter("eth8", "fd88::2/64")
			cable(a, c.host, b, c.guest)
			b.shell(ufwDefaults)
			shown := a.play("host", "").await(`\w+ at (` + c.shown + `)`)[0]
			list := b.play("search", "")
			listed := list.await(zoeAt(`(fe80::.*)`))[0]

			guest := b.play("join", shown)
			guest.await(`seated`)
			list.await(`tables: Zoë has 0 .*`)
			guest.signal(syscall.SIGINT)
			list.await(zoeAt(".*"))
			b.play("join", listed).await(`seated`)
		})
	}
}

func TestASystemThatRefusesTheNetworkIsToldOfUntilItRelents(t *testing.T) {
	t.Parallel()
	a, b := newPair(t)
	for _, m := range []machine{a, b} {
		m.shell(`nft 'table inet closed { chain output { type filter hook output priority 0; udp dport 5353 drop; }; }'`)
	}
	b.shell("ip route add prohibit 10.77.0.9")
	host, list := a.play("host", ""), b.play("search", "")
	host.await(`blocked at .*`)
	list.await(`blocked: true`)
	b.play("join", "10.77.0.9").await(`blocked`)

	b.shell("nft delete table inet closed")
	list.await(`blocked: false`)
	a.shell("nft delete table inet closed")
	host.await(`sought at .*`)
}

// floodOnce returns the answers to a flood, and how long it took.
func floodOnce(m machine) (multicast, unicast int, lasted time.Duration) {
	m.t.Helper()
	m.shell("ip route replace 224.0.0.0/4 dev eth0")
	counts := m.play("flood", "").await(`(\d+) multicast and (\d+) unicast in (\S+)`)
	multicast, _ = strconv.Atoi(counts[0]) // the pattern took digits
	unicast, _ = strconv.Atoi(counts[1])
	lasted, err := time.ParseDuration(counts[2])
	require.NoError(m.t, err)
	return multicast, unicast, lasted
}

func TestAFloodOfQuestionsIsAnsweredAtABoundedRate(t *testing.T) {
	t.Parallel()
	a, b := newPair(t)
	a.play("host", "").await(`unheard at 10.77.0.1`)
	multicast, unicast, lasted := floodOnce(b)
	seconds := int(lasted/time.Second) + 2 // the host's seconds begin when they will
	assert.LessOrEqual(t, multicast, seconds)
	assert.LessOrEqual(t, unicast, 10*seconds)
	assert.Positive(t, multicast+unicast)
	b.play("search", "").await(zoeAt("10.77.0.1"))
}
