package dnssd

import (
	"context"
	"flag"
	"net/netip"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"
)

var inNamespace = flag.Bool("in-namespace", false, "this process has a network of its own")

// isolate runs the test again in a new network namespace, so that its multicast
// goes nowhere. It reports whether this is that run.
func isolate(t *testing.T) bool {
	t.Helper()
	if *inNamespace {
		return true
	}
	child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$", "-in-namespace", "-test.gocoverdir="+flag.Lookup("test.gocoverdir").Value.String())
	child.SysProcAttr = &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWNET}
	_, err := exec.LookPath("ip")
	var output strings.Builder
	child.Stdout, child.Stderr = &output, &output
	if err == nil {
		err = child.Start()
	}
	if err != nil && os.Getenv("FLOTILLA_NEED_NAMESPACES") == "" {
		t.Skipf("this test needs root and iproute2, to make a network namespace: %v", err)
	}
	require.NoError(t, err)
	require.NoError(t, child.Wait(), &output)
	return false
}

func ip(t *testing.T, commands ...string) {
	t.Helper()
	for _, command := range commands {
		output, err := exec.Command("ip", strings.Fields(command)...).CombinedOutput()
		require.NoError(t, err, "ip %s: %s", command, output)
	}
}

// await reads reports until one will do.
func await[T Instance | netip.Addr](t *testing.T, reports <-chan []T, done func([]T) bool) []T {
	t.Helper()
	for giveUp := time.After(30 * time.Second); ; {
		select {
		case report := <-reports:
			if done(report) {
				return report
			}
		case <-giveUp:
			require.FailNow(t, "the report never came")
		}
	}
}

func TestAHostIsListedOnceWithNoGatewayAndFollowedAsItsAddressesChange(t *testing.T) {
	if !isolate(t) {
		return
	}
	defer goleak.VerifyNone(t)
	var workers sync.WaitGroup
	defer workers.Wait()
	browsing, stopBrowsing := context.WithCancel(t.Context())
	defer stopBrowsing()
	hosting, stopHosting := context.WithCancel(browsing)
	defer stopHosting()

	lists, addresses := make(chan []Instance, 100), make(chan []netip.Addr, 100)
	host := Service{
		Instance: "one", Address: netip.MustParseAddrPort("0.0.0.0:5000"), TXT: func() []string { return table.txt },
		Attached: func(now []netip.Addr) { addresses <- now }, Sent: func(error) {}, Sought: func() {},
	}
	workers.Go(func() { Announce(hosting, host) })
	workers.Go(func() { Browse(browsing, func(now []Instance) { lists <- now }, func(error) {}) })
	assert.Empty(t, <-addresses)

	ip(t, "link set lo up", "link add wired up type veth peer name wireless", "link set wireless up",
		"address add 192.0.2.1/24 dev wired", "address add 198.51.100.1/24 dev wireless")
	both := await(t, addresses, func(now []netip.Addr) bool { return len(now) == 2 })
	listed := await(t, lists, func(now []Instance) bool { return len(now) > 0 })
	require.Len(t, listed, 1)
	assert.Contains(t, both, listed[0].Address.Addr())
	assert.Equal(t, table.txt, listed[0].TXT)

	moved := netip.MustParseAddrPort("203.0.113.1:5000")
	ip(t, "address flush dev wired", "address flush dev wireless", "address add 203.0.113.1/24 dev wired")
	await(t, addresses, func(now []netip.Addr) bool { return slices.Equal(now, []netip.Addr{moved.Addr()}) })
	await(t, lists, func(now []Instance) bool { return len(now) == 1 && now[0].Address == moved })

	stopHosting()
	await(t, lists, func(now []Instance) bool { return len(now) == 0 })
}

func TestABrowserBacksOffAndStillListsANewHost(t *testing.T) {
	t.Parallel()
	if !isolate(t) {
		return
	}
	ip(t, "link set lo up", "link add wired up type veth peer name other", "link set other up", "address add 192.0.2.1/24 dev wired")
	ctx, stop := context.WithCancel(t.Context())
	var workers sync.WaitGroup
	defer workers.Wait()
	defer stop()

	lists, asked := make(chan []Instance, 100), make(chan error, 100)
	workers.Go(func() { Browse(ctx, func(now []Instance) { lists <- now }, func(err error) { asked <- err }) })
	time.Sleep(4500 * time.Millisecond)
	require.LessOrEqual(t, len(asked), 3, "at once, and after 1 and 3 seconds")
	require.NotEmpty(t, asked)

	workers.Go(func() {
		Announce(ctx, Service{
			Instance: "one", Address: netip.MustParseAddrPort("0.0.0.0:5000"), TXT: func() []string { return table.txt },
			Attached: func([]netip.Addr) {}, Sent: func(error) {}, Sought: func() {},
		})
	})
	await(t, lists, func(now []Instance) bool { return len(now) == 1 })
}
