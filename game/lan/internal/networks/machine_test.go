//go:build linux

package networks

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// patience ends a wait that has failed. It is far longer than a busy machine needs.
const patience = time.Minute

// lacking skips a test, unless these tests are not to be skipped.
func lacking(t testing.TB, what string, err error) {
	t.Helper()
	if os.Getenv("FLOTILLA_NEED_NAMESPACES") != "" {
		t.Fatalf("this test needs %s: %v", what, err)
	}
	t.Skipf("this test needs %s: %v", what, err)
}

// machine has a network and mounts of its own, which last as long as the process
// that holds them, and so cannot outlive the test.
type machine struct {
	t      testing.TB
	holder string // that process's id
}

func newMachine(t testing.TB) machine {
	t.Helper()
	holder := exec.Command("sleep", "infinity")
	holder.SysProcAttr = &syscall.SysProcAttr{Unshareflags: syscall.CLONE_NEWNET | syscall.CLONE_NEWNS, Pdeathsig: syscall.SIGKILL}
	if err := holder.Start(); err != nil {
		lacking(t, "root, to make namespaces", err)
	}
	t.Cleanup(func() {
		_ = holder.Process.Kill()
		_ = holder.Wait()
	})
	m := machine{t, strconv.Itoa(holder.Process.Pid)}
	m.shell("echo 0 >/proc/sys/net/ipv6/conf/default/accept_dad; ip link set lo up") // so that IPv6 is ready at once
	return m
}

// newPair returns two machines on one cable, with no gateway. The first has 10.77.0.1
// and the second 10.77.0.2, and both have link-local IPv6.
func newPair(t testing.TB) (first, second machine) {
	t.Helper()
	first, second = newMachine(t), newMachine(t)
	cable(first, "10.77.0.1/24", second, "10.77.0.2/24")
	return first, second
}

// cable joins two machines by their eth0, and gives each its addresses.
func cable(a machine, addressesOfA string, b machine, addressesOfB string) {
	a.t.Helper()
	const plugIn = "for a in %s; do ip address add $a dev eth0 nodad; done; ip link set eth0 up"
	a.shell("ip link add eth0 type veth peer name eth0 netns " + b.holder)
	a.shell(fmt.Sprintf(plugIn, addressesOfA))
	b.shell(fmt.Sprintf(plugIn, addressesOfB))
}

// addDeadAdapter adds one that is up, and leads nowhere.
func (m machine) addDeadAdapter(name, address string) {
	m.t.Helper()
	m.shell(fmt.Sprintf(`ip link add %[1]s up type veth peer name %[1]s-end; ip link set %[1]s-end addrgenmode none up; ip address add %[2]s dev %[1]s`, name, address))
}

// ufwDefaults lets in what ufw does on a desktop: replies, mDNS's multicast, and
// what the two families need to work at all.
const ufwDefaults = `nft -f - <<RULES
table inet desktop { chain input {
	type filter hook input priority 0; policy drop
	iif lo accept; ct state established,related accept
	ip daddr 224.0.0.251 udp dport 5353 accept; ip protocol igmp accept
	ip6 daddr ff02::fb udp dport 5353 accept; meta l4proto ipv6-icmp accept
}
}
RULES`

const withoutIPv6 = "echo 1 >/proc/sys/net/ipv6/conf/all/disable_ipv6"

func (m machine) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command("nsenter", append([]string{"--target", m.holder, "--net", "--mount", program}, args...)...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	return cmd
}

func (m machine) shell(script string) {
	m.t.Helper()
	output, err := m.command("sh", "-ec", script).CombinedOutput()
	require.NoError(m.t, err, "%s: %s", script, output)
}

// program runs on a machine until its test ends. Its output is read from the top, once.
type program struct {
	t   testing.TB
	cmd *exec.Cmd

	mu     sync.Mutex
	output strings.Builder
	read   int
}

func (m machine) start(env []string, name string, args ...string) *program {
	m.t.Helper()
	p := &program{t: m.t, cmd: m.command(name, args...)}
	p.cmd.Env, p.cmd.Stdout, p.cmd.Stderr = append(os.Environ(), env...), p, p
	require.NoError(m.t, p.cmd.Start())
	m.t.Cleanup(func() {
		p.signal(syscall.SIGKILL)
		_ = p.cmd.Wait()
		if m.t.Failed() {
			m.t.Logf("%s printed:\n%s", p.cmd, &p.output)
		}
	})
	return p
}

func (p *program) Write(data []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.Write(data)
}

func (p *program) signal(signal syscall.Signal) { _ = p.cmd.Process.Signal(signal) } // it may have exited

// await waits for a whole line that fits a pattern, later than the last that was
// awaited, and returns the pattern's groups.
func (p *program) await(pattern string) []string {
	p.t.Helper()
	line := regexp.MustCompile(`(?m)^` + pattern + `\n`)
	for giveUp := time.Now().Add(patience); time.Now().Before(giveUp); time.Sleep(2 * time.Millisecond) {
		p.mu.Lock()
		unread := p.output.String()[p.read:]
		p.mu.Unlock()
		if at := line.FindStringIndex(unread); at != nil {
			p.read += at[1]
			return line.FindStringSubmatch(unread)[1:]
		}
	}
	p.t.Fatalf("%s never printed %s", p.cmd, pattern)
	return nil
}
