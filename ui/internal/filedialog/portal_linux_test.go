package filedialog

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/godbus/dbus/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The bus can start no service, so no real dialog ever opens.
const busConfig = `<busconfig><type>session</type><listen>unix:dir=%s</listen><policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>`

// startBus starts a session bus for this test alone.
func startBus(t *testing.T) *os.Process {
	t.Helper()
	config := filepath.Join(t.TempDir(), "bus.conf")
	require.NoError(t, os.WriteFile(config, fmt.Appendf(nil, busConfig, os.TempDir()), 0o600))
	daemon := exec.Command("dbus-daemon", "--nofork", "--print-address", "--config-file", config)
	daemon.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	output, err := daemon.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, daemon.Start(), `"make test" installs or names what these tests need`)
	t.Cleanup(func() {
		_ = daemon.Process.Signal(syscall.SIGTERM) // so that it removes its socket
		_ = daemon.Process.Signal(syscall.SIGCONT)
		_ = daemon.Wait()
	})
	address, err := bufio.NewReader(output).ReadString('\n')
	require.NoError(t, err)
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", strings.TrimSpace(address))
	return daemon.Process
}

// dialog is a request that the mock portal has been given.
type dialog struct {
	method, caller, parent, title string
	options                       map[string]dbus.Variant
}

const mockHandle = dbus.ObjectPath(portalPath + "/request/mock/1")

// mockPortal is a file chooser that does as its test says.
type mockPortal struct {
	*dbus.Conn
	bus *os.Process
}

// startPortal starts a bus, and on it a portal that calls asked before it replies.
func startPortal(t *testing.T, asked func(mockPortal, dialog)) mockPortal {
	t.Helper()
	bus := startBus(t)
	conn, err := dbus.ConnectSessionBus()
	require.NoError(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	mock, methods := mockPortal{conn, bus}, map[string]any{}
	for _, method := range []string{"OpenFile", "SaveFile"} {
		methods[method] = func(caller dbus.Sender, parent, title string, options map[string]dbus.Variant) (dbus.ObjectPath, *dbus.Error) {
			asked(mock, dialog{method, string(caller), parent, title, options})
			return mockHandle, nil
		}
	}
	require.NoError(t, conn.ExportMethodTable(methods, portalPath, chooserInterface))
	_, err = conn.RequestName(portalName, dbus.NameFlagDoNotQueue)
	require.NoError(t, err)
	return mock
}

func (m mockPortal) respond(handle dbus.ObjectPath, response uint32, uris ...string) {
	_ = m.Emit(handle, requestInterface+".Response", response, map[string]dbus.Variant{"uris": dbus.MakeVariant(uris)})
}

// patient never runs out of time, and takes every response for a person's.
var patient = portal{patience: time.Minute, pulse: 5 * time.Millisecond}

func TestThePortalIsAskedAsItsInterfaceSaysAndItsEarlyResponseIsHeard(t *testing.T) {
	dialogs := make(chan dialog, 2)
	startPortal(t, func(m mockPortal, d dialog) {
		dialogs <- d
		m.respond(mockHandle+"0", responseChosen, "file:///of/another/dialog")
		m.respond(mockHandle, responseChosen, "file:///media/Zo%C3%AB/a+b%20%231")
	})
	r := Request{Title: "Título", Kind: "Partidas", Suffix: ".flotilla", Folder: t.TempDir(), Name: "match", Owner: 0x2a0001}

	path, err := Open(t.Context(), r)
	require.NoError(t, err)
	assert.Equal(t, "/media/Zoë/a+b #1", path)
	d := <-dialogs
	assert.Equal(t, []string{"OpenFile", "x11:2a0001", "Título"}, []string{d.method, d.parent, d.title})
	assert.Equal(t, []byte(r.Folder+"\x00"), d.options["current_folder"].Value())
	assert.Equal(t, "a(sa(us))", dbus.SignatureOf([]portalFilter{}).String())
	var filters []portalFilter
	require.NoError(t, d.options["filters"].Store(&filters))
	assert.Equal(t, []portalFilter{{"Partidas", []portalRule{{0, "*.flotilla"}}}, {"*", []portalRule{{0, "*"}}}}, filters)

	r.Owner = 0
	path, err = Save(t.Context(), r)
	require.NoError(t, err)
	assert.Equal(t, "/media/Zoë/a+b #1.flotilla", path)
	d = <-dialogs
	assert.Equal(t, []string{"SaveFile", ""}, []string{d.method, d.parent})
	assert.Equal(t, "match.flotilla", d.options["current_name"].Value())
}

func TestCancellingIsToldFromAPortalThatFails(t *testing.T) {
	hasty := patient
	hasty.reaction = time.Hour
	for name, c := range map[string]struct {
		asker portal
		do    func(mockPortal)
		want  error
	}{
		"Cancel":            {hasty, func(m mockPortal) { m.respond(mockHandle, responseCancelled) }, ErrCancelled},
		"closed by hand":    {patient, func(m mockPortal) { m.respond(mockHandle, responseEnded) }, ErrCancelled},
		"never shown":       {hasty, func(m mockPortal) { m.respond(mockHandle, responseEnded) }, ErrUnavailable},
		"no file":           {patient, func(m mockPortal) { m.respond(mockHandle, responseChosen) }, ErrUnavailable},
		"a file on the web": {patient, func(m mockPortal) { m.respond(mockHandle, responseChosen, "sftp://nas/match") }, ErrUnavailable},
		"nonsense":          {patient, func(m mockPortal) { _ = m.Emit(mockHandle, requestInterface+".Response", "yes") }, ErrUnavailable},
		"dies when asked":   {patient, func(m mockPortal) { _ = m.Close() }, ErrUnavailable},
		"dies later":        {patient, func(m mockPortal) { time.AfterFunc(50*time.Millisecond, func() { _ = m.Close() }) }, ErrUnavailable},
		"loses its bus":     {patient, func(m mockPortal) { time.AfterFunc(50*time.Millisecond, func() { _ = m.bus.Signal(syscall.SIGTERM) }) }, ErrUnavailable},
	} {
		t.Run(name, func(t *testing.T) {
			startPortal(t, func(m mockPortal, _ dialog) { c.do(m) })
			_, err := choose(t.Context(), c.asker.ask, toOpen, Request{})
			assert.ErrorIs(t, err, c.want)
		})
	}
}

func TestWithNoBusOrNoPortalThereIsNoDialog(t *testing.T) {
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", "unix:path="+filepath.Join(t.TempDir(), "none"))
	_, err := Open(t.Context(), Request{})
	assert.ErrorIs(t, err, ErrUnavailable)

	startBus(t)
	_, err = Save(t.Context(), Request{})
	assert.ErrorIs(t, err, ErrUnavailable)
	assert.ErrorContains(t, err, portalName)
}

func TestWhatHangsIsGivenUp(t *testing.T) {
	impatient := portal{patience: 100 * time.Millisecond, pulse: 5 * time.Millisecond}
	freeze := func(m mockPortal) { _ = m.bus.Signal(syscall.SIGSTOP) }
	for name, prepare := range map[string]func(*testing.T){
		"the bus":    func(t *testing.T) { t.Helper(); freeze(startPortal(t, nil)) },
		"the portal": func(t *testing.T) { t.Helper(); startPortal(t, func(mockPortal, dialog) { <-t.Context().Done() }) },
		"either, with the dialog open": func(t *testing.T) {
			t.Helper()
			startPortal(t, func(m mockPortal, _ dialog) { time.AfterFunc(50*time.Millisecond, func() { freeze(m) }) })
		},
	} {
		t.Run(name, func(t *testing.T) {
			prepare(t)
			_, err := choose(t.Context(), impatient.ask, toOpen, Request{})
			assert.ErrorIs(t, err, ErrUnavailable)
			assert.ErrorContains(t, err, "did not answer")
		})
	}
}

func TestWhenTheContextEndsThePortalSeesItsCallerGo(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	callers := make(chan string, 1)
	mock := startPortal(t, func(_ mockPortal, d dialog) {
		callers <- d.caller
		time.AfterFunc(50*time.Millisecond, cancel)
	})
	_, err := choose(ctx, patient.ask, toOpen, Request{})
	assert.Equal(t, context.Canceled, err)
	caller := <-callers
	assert.Eventually(t, func() bool {
		return mock.BusObject().Call("org.freedesktop.DBus.GetNameOwner", 0, caller).Err != nil
	}, time.Minute, 10*time.Millisecond)
}
