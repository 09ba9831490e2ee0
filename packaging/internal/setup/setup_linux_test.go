package setup

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// machine is a folder that stands for the root of a Debian that lacks only clang and Go.
type machine struct {
	t    *testing.T
	root string
}

// newMachine takes the version of golang-go that its apt offers.
func newMachine(t *testing.T, offered string) machine {
	t.Helper()
	m := machine{t, t.TempDir()}
	for _, name := range []string{"Makefile", "go.mod", "packaging/setup.sh", "packaging/find-go.sh"} {
		content, err := os.ReadFile(filepath.Join("../../..", name))
		require.NoError(t, err)
		m.write("source/"+name, string(content))
	}
	for _, name := range []string{"gcc", "pkg-config"} {
		m.script("bin/"+name, "true")
	}
	for _, name := range strings.Fields("sh make sed cut tail seq uname dirname env cp") {
		path, err := exec.LookPath(name)
		require.NoError(t, err)
		require.NoError(t, os.Symlink(path, filepath.Join(m.root, "bin", name)))
	}
	m.script("bin/id", "echo 0")
	m.script("bin/apt-cache", "echo '  Candidate: "+offered+"'")
	m.script("bin/apt-get", `echo "$*" >>"$HOME/apt.log"; seq 300; case $* in *golang-go*) cp "$HOME/offered/go" "$HOME/bin" ;; esac`)
	return m
}

func (m machine) write(name, content string) {
	m.t.Helper()
	path := filepath.Join(m.root, name)
	require.NoError(m.t, os.MkdirAll(filepath.Dir(path), 0o700))
	require.NoError(m.t, os.WriteFile(path, []byte(content), 0o700))
}

func (m machine) script(name, body string) {
	m.t.Helper()
	m.write(name, "#!/bin/sh\n"+body+"\n")
}

// addGo adds one whose game says who built it, and which Go the PATH then had.
func (m machine) addGo(name, version string) {
	m.t.Helper()
	m.script(name, `case $1 in
version) echo "go version go`+version+` linux/amd64" ;;
list) seq 40 >&2; [ ! -e "$HOME/offline" ] ;;
build) cp "$HOME/bin/gcc" flotilla; echo "echo played: `+version+`, $(go version)" >>flotilla ;;
esac`)
}

// makeRun returns what was printed, and what apt was asked.
func (m machine) makeRun() (output, apt string, err error) {
	cmd := exec.Command(filepath.Join(m.root, "bin/make"), "run")
	cmd.Dir = filepath.Join(m.root, "source")
	cmd.Env = []string{"PATH=" + filepath.Join(m.root, "bin"), "HOME=" + m.root, "FLOTILLA_TEST_ROOT=" + m.root}
	printed, err := cmd.CombinedOutput()
	asked, _ := os.ReadFile(filepath.Join(m.root, "apt.log")) // there is none unless apt ran
	assert.Less(m.t, strings.Count(string(printed), "\n"), 15, "a few lines: %s", printed)
	return string(printed), string(asked), err
}

const debian12, debian13 = "2:1.19~1", "2:1.24~2"

func TestWithNoGoThatWillDoNothingIsInstalledAndOneMessageSaysWhatToDo(t *testing.T) {
	for version, found := range map[string]string{"": "this machine has none", "1.19.8": "/bin/go is go1.19.8", "1.9": "/bin/go is go1.9"} {
		m := newMachine(t, debian12)
		if version != "" {
			m.addGo("bin/go", version)
		}
		output, apt, err := m.makeRun()
		require.Error(t, err)
		assert.Regexp(t, `^Flotilla needs Go 1.21 or later, and .*`+found+`.\n.*https://go.dev/dl/.*\n.*tar -C /usr/local`, output)
		assert.Empty(t, apt)
	}
}

func TestAGoOffThePathIsFoundEvenBehindAnOldOne(t *testing.T) {
	for _, place := range []string{"usr/local/go/bin/go", "usr/lib/go-1.23/bin/go", "sdk/go1.23.4/bin/go"} {
		for _, withOld := range []bool{false, true} {
			m := newMachine(t, debian12)
			m.addGo(place, "1.23.4")
			if withOld {
				m.addGo("bin/go", "1.19.8")
			}
			output, apt, err := m.makeRun()
			require.NoError(t, err, output)
			assert.Contains(t, output, "played: 1.23.4, go version go1.23.4")
			assert.Contains(t, apt, "clang")
			assert.NotContains(t, apt, "golang")
		}
	}
}

func TestTheSystemsGoIsInstalledWhereItWillDo(t *testing.T) {
	m := newMachine(t, debian13)
	m.addGo("offered/go", "1.24.4")
	output, _, err := m.makeRun()
	require.NoError(t, err, output)
	assert.Contains(t, output, "played: 1.24.4")
}

func TestAStepThatFailsIsNamedWithWhatToDo(t *testing.T) {
	for want, breakIt := range map[string]func(machine){
		`could not be installed:\n(.*\n)*  E: no space`:           func(m machine) { m.script("bin/apt-get", "seq 300; echo E: no space; false") },
		`Run this as root.*\n.*apt-get install clang`:             func(m machine) { m.script("bin/id", "echo 1000") },
		`could not fetch Go 1\.\d+\.\d+\. Install that from http`: func(m machine) { m.write("offline", "") },
	} {
		m := newMachine(t, debian12)
		m.addGo("bin/go", "1.22.2")
		breakIt(m)
		output, _, err := m.makeRun()
		require.Error(t, err)
		assert.Regexp(t, want, output)
	}
}
