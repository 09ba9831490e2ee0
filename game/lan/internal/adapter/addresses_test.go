package adapter

import (
	"net"
	"net/netip"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// machine reads adapters written as "name | hardware | addresses". A star marks
// the address of the default route.
func machine(t *testing.T, lines []string) (all []Adapter) {
	t.Helper()
	for _, line := range lines {
		parts := strings.Split(line, " | ")
		hardware, _ := net.ParseMAC(parts[1]) // a tunnel has none
		var prefixes []netip.Prefix
		var sources []netip.Addr
		for word := range strings.FieldsSeq(parts[2]) {
			word, routed := strings.CutPrefix(word, "*")
			prefix, err := netip.ParsePrefix(word)
			require.NoError(t, err)
			prefixes = append(prefixes, prefix)
			if routed {
				sources = append(sources, prefix.Addr())
			}
		}
		all = append(all, describe(net.Interface{Name: parts[0], HardwareAddr: hardware}, prefixes, sources))
	}
	return all
}

func TestTheLikeliestAddressIsFirstAndLinkLocalLast(t *testing.T) {
	const card = " | 3c:22:fb:00:00:01 | "
	for name, c := range map[string]struct {
		adapters []string
		want     string
	}{
		"VirtualBox on Windows, and no gateway": {
			[]string{"Ethernet 2 | 0a:00:27:00:00:0b | 192.168.56.2/24 fe80::1/64", "Wi-Fi" + card + "192.168.1.20/24 fe80::2/64"},
			"192.168.1.20 192.168.56.2",
		},
		"an unknown virtual adapter, and no gateway": {
			[]string{"eth0" + card + "192.168.56.1/24", "eth1" + card + "192.168.1.20/24"}, "192.168.1.20 192.168.56.1",
		},
		"two cards, of which one has the gateway": {
			[]string{"eth0" + card + "10.0.0.5/24", "wlan0" + card + "*192.168.1.20/24"}, "192.168.1.20 10.0.0.5",
		},
		"a VPN has the default route": {
			[]string{"docker0" + card + "172.17.0.2/16", "corp |  | *10.8.0.6/24", "en0" + card + "192.168.1.20/24"}, "192.168.1.20 10.8.0.6 172.17.0.2",
		},
		"a VPN on Windows": {
			[]string{"Ethernet 3 | 00:ff:12:00:00:01 | *10.8.0.6/24", "Wi-Fi" + card + "192.168.1.20/24"}, "192.168.1.20 10.8.0.6",
		},
		"Hyper-V has taken the card": {
			[]string{"vEthernet (WSL)" + card + "172.20.0.2/20", "vEthernet (External)" + card + "*192.168.1.20/24"}, "192.168.1.20 172.20.0.2",
		},
		"a cable that found no router": {
			[]string{"eth0" + card + "169.254.3.4/16 fe80::1/64", "VMware Network Adapter" + card + "192.168.80.1/24"}, "192.168.80.1 169.254.3.4",
		},
		"both families": {
			[]string{"en0" + card + "fe80::1/64 *2001:db8::5/64 *192.168.1.20/24"}, "192.168.1.20",
		},
		"IPv6 alone, beside Docker": {
			[]string{"docker0" + card + "172.17.0.1/16", "eth0" + card + "fe80::1/64 2001:db8::1234:5678:9abc:def0/64 2001:db8::5/64"}, "2001:db8::5 172.17.0.1",
		},
		"IPv6 alone, where IPv4 gave itself an address": {
			[]string{"Wi-Fi" + card + "169.254.3.4/16 fd00::5/64 fe80::1/64"}, "fd00::5 169.254.3.4",
		},
		"link-local IPv6 alone":            {[]string{"eth0" + card + "fe80::1/64"}, "fe80::1"},
		"a Mac that is on no network":      {[]string{"utun0 |  | fe80::1/64", "awdl0" + card + "fe80::2/64"}, ""},
		"a card with nothing beside Wi-Fi": {[]string{"eth0" + card + "fe80::1/64", "wlan0" + card + "192.168.1.20/24"}, "192.168.1.20"},
	} {
		var got []string
		for _, address := range Addresses(machine(t, c.adapters)) {
			got = append(got, address.String())
		}
		assert.Equal(t, c.want, strings.Join(got, " "), name)
	}
}
