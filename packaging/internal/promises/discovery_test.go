//go:build promises && linux

package promises

import (
	"os"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAReleaseAndTodayFindEachOther(t *testing.T) {
	t.Parallel()
	for _, old := range released {
		for role, sides := range map[string]struct{ host, guest version }{"host": {old, today}, "guest": {today, old}} {
			t.Run(old.name+" as "+role, func(t *testing.T) {
				t.Parallel()
				networks := cabledPair(t)
				hostData, guestData := newFolder(t), newFolder(t)
				requireSuccess(t,
					start(t, nil, "nsenter", networks[0], sides.host.binary, "bot", "--data-dir", hostData.path, "--host"),
					start(t, nil, "nsenter", networks[1], sides.guest.binary, "bot", "--data-dir", guestData.path, "--join", "auto"),
				)
				requireVerified(t, old, hostData, guestData)
			})
		}
	}
}

// cabledPair makes two network namespaces that reach only each other, and returns
// the option of nsenter that enters each.
func cabledPair(t *testing.T) (options [2]string) {
	t.Helper()
	if _, err := runTool("", "unshare", "--net", "true"); err != nil && os.Getenv("FLOTILLA_NEED_NAMESPACES") == "" {
		t.Skipf("this test needs root, to make network namespaces: %v", err)
	}
	var holders [2]string
	for i := range holders {
		holders[i] = start(t, nil, "unshare", "--net", "sh", "-c", "echo $$; exec sleep infinity").await(`^(\d+)\n`)
		options[i] = "--net=/proc/" + holders[i] + "/ns/net"
	}
	_, err := runTool("", "nsenter", options[0], "ip", "link", "add", "eth0", "type", "veth", "peer", "name", "eth0", "netns", holders[1])
	require.NoError(t, err)
	for i, option := range options {
		_, err := runTool("", "nsenter", option, "sh", "-ec", "ip address add 10.77.0."+strconv.Itoa(i+1)+"/24 dev eth0; ip link set eth0 up")
		require.NoError(t, err)
	}
	return options
}
