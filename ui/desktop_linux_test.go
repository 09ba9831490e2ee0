package ui

import (
	"bufio"
	"os/exec"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/godbus/dbus/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type notice struct {
	message  string
	replaces uint32
	expires  bool
}

func TestANoticeExpiresAndTakesThePlaceOfTheLast(t *testing.T) {
	daemon := exec.CommandContext(t.Context(), "dbus-daemon", "--session", "--print-address", "--address=unix:dir="+t.TempDir())
	output, err := daemon.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, daemon.Start(), "make test installs it")
	t.Cleanup(func() { _ = daemon.Wait() })
	address, err := bufio.NewReader(output).ReadString('\n')
	require.NoError(t, err)
	bus, err := dbus.Connect(strings.TrimSpace(address), dbus.WithContext(t.Context()))
	require.NoError(t, err)

	const service = "org.freedesktop.Notifications"
	shown := make(chan notice, 2)
	require.NoError(t, bus.ExportMethodTable(map[string]any{
		"Notify": func(_ string, replaces uint32, _, _, body string, _ []string, _ map[string]dbus.Variant, timeout int32) (uint32, *dbus.Error) {
			shown <- notice{body, replaces, timeout != 0}
			return 7, nil
		},
	}, "/org/freedesktop/Notifications", service))
	_, err = bus.RequestName(service, 0)
	require.NoError(t, err)

	first := replaceNotice(bus, 0, fyne.AppMetadata{}, "one")
	require.EqualValues(t, 7, replaceNotice(bus, first, fyne.AppMetadata{}, "two"))
	assert.Equal(t, []notice{{"one", 0, true}, {"two", 7, true}}, []notice{<-shown, <-shown})
}
