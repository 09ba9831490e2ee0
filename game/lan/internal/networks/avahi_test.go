//go:build linux

package networks

import (
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"
)

// avahiProgram finds one of Avahi's programs: the system's, or else what "make
// test" has unpacked.
func avahiProgram(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err == nil {
		return path
	}
	unpacked, _ := filepath.Glob("../../../../.tools/avahi/usr/*bin/" + name)
	if len(unpacked) == 0 {
		lacking(t, `Avahi, which "make test" fetches`, err)
	}
	path, err = filepath.Abs(unpacked[0])
	require.NoError(t, err)
	return path
}

// avahiFiles hides the real /run and /etc/avahi from a machine, and gives it the
// user that Avahi insists on and the settings of a bus that can start nothing.
const avahiFiles = `mount -t tmpfs none /run
[ ! -d /etc/avahi ] || mount -t tmpfs none /etc/avahi
printf 'root:x:0:0::/:\navahi:x:0:0::/:\n' >/run/passwd; mount --bind /run/passwd /etc/passwd
printf 'root:x:0:\navahi:x:0:\n' >/run/group; mount --bind /run/group /etc/group
printf '[server]\nhost-name=desk\n[wide-area]\nenable-wide-area=no\n' >/run/avahi.conf
echo '<busconfig><listen>unix:path=/run/bus</listen><policy context="default">
<allow own="*"/><allow receive_sender="*"/><allow send_destination="*"/></policy></busconfig>' >/run/bus.conf`

var onItsOwnBus = []string{"DBUS_SYSTEM_BUS_ADDRESS=unix:path=/run/bus", "LC_ALL=C"}

// startAvahi makes Avahi a machine's responder, under the name desk.local.
func (m machine) startAvahi() {
	m.t.Helper()
	daemon := avahiProgram(m.t, "avahi-daemon")
	m.shell(avahiFiles)
	m.start(nil, "dbus-daemon", "--nofork", "--print-address", "--config-file=/run/bus.conf").await(`unix:.*`)
	m.start(onItsOwnBus, daemon, "--file=/run/avahi.conf", "--no-drop-root", "--no-chroot", "--no-rlimits").await(`Server startup complete.*`)
}

// browseWithAvahi prints + for a table that comes, = as it is resolved, and - as it goes.
func (m machine) browseWithAvahi() *program {
	m.t.Helper()
	return m.start(onItsOwnBus, avahiProgram(m.t, "avahi-browse"), "--parsable", "--resolve", "--no-db-lookup", "_flotilla._tcp")
}

func (m machine) publishWithAvahi(name string, txt ...string) *program {
	m.t.Helper()
	publisher := m.start(onItsOwnBus, avahiProgram(m.t, "avahi-publish"), append([]string{"--service", name, "_flotilla._tcp", "5000"}, txt...)...)
	publisher.await(`Established.*`)
	return publisher
}

const (
	avahiResolves = `=;eth0;IPv4;flotilla-[0-9a-f]{16};_flotilla._tcp;local;flotilla-[0-9a-f]{16}.local;10.77.0.1;47474;.*"free=1" "name=Zo%C3%AB" "v=1"`
	avahiDrops    = `-;eth0;IPv4;flotilla-.*`
)

func TestAnAvahiThatIsAlreadyBrowsingSeesATableComeAndGo(t *testing.T) {
	t.Parallel()
	a, b := newPair(t)
	b.shell(ufwDefaults)
	// None of Avahi's questions arrives, so it can know only what it is told unasked.
	a.shell(`nft 'table inet deaf { chain input { type filter hook input priority 0; udp dport 5353 drop; }; }'`)
	b.startAvahi()
	browser, wire := b.browseWithAvahi(), b.play("overhear", "eth0")
	b.publishWithAvahi("earlier")
	browser.await(`\+;.*;earlier;.*`)
	wire.await(`listening`)

	host := a.play("host", "")
	browser.await(avahiResolves)
	host.signal(syscall.SIGINT)
	wire.await(`goodbye flotilla-.*`) // and not merely the end of the records' life
	browser.await(avahiDrops)
}

func TestATableThatAvahiPublishesIsListedBehindAFirewallUntilItsGoodbye(t *testing.T) {
	t.Parallel()
	a, b := newPair(t)
	b.shell(ufwDefaults)
	a.startAvahi()
	publisher := a.publishWithAvahi("Ana’s table. No 1", "v=1", "name=Ana", "free=2")

	guest := b.play("search", "")
	guest.await(`tables: Ana has 2 at 10.77.0.1:5000`)
	publisher.signal(syscall.SIGINT)
	guest.await(`tables: `) // its records' life is longer than this test's patience
}

func TestAvahiAndFlotillaShareAMachineWhicheverCameFirst(t *testing.T) {
	t.Parallel()
	for _, first := range []string{"Avahi", "Flotilla"} {
		t.Run(first, func(t *testing.T) {
			t.Parallel()
			a, b := newPair(t)
			b.shell(ufwDefaults)
			if first == "Avahi" {
				a.startAvahi()
			}
			a.play("host", "")
			a.play("search", "").await(zoeAt("10.77.0.1"))
			if first == "Flotilla" {
				a.startAvahi()
			}
			a.browseWithAvahi().await(avahiResolves)
			b.play("search", "").await(zoeAt("10.77.0.1"))
			b.play("ask", "desk.local.@10.77.0.1").await(`answered: .*10.77.0.1\]`) // unicast still reaches Avahi
		})
	}
}
