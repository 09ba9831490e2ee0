//go:build linux

package e2e

import (
	"debug/pe"
	"encoding/binary"
	"flag"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	windowsPackage = flag.String("windows", "", "the .exe out of the Windows package")
	packageVersion = flag.String("package-version", "", "the version that it must state")
	winePRNG       = flag.String("wine-prng", "", "packaging/windows/wine-prng.c, compiled")
)

func needWindowsPackage(t *testing.T) {
	t.Helper()
	if *windowsPackage == "" {
		t.Skip(`"make check-packages" runs this`)
	}
}

func TestWindowsPackageIsOneWindowedProgram(t *testing.T) {
	needWindowsPackage(t)
	exe, err := pe.Open(*windowsPackage)
	require.NoError(t, err)
	defer func() { _ = exe.Close() }()

	assert.EqualValues(t, pe.IMAGE_SUBSYSTEM_WINDOWS_GUI, exe.OptionalHeader.(*pe.OptionalHeader64).Subsystem, "no console")

	imports, err := exe.ImportedSymbols()
	require.NoError(t, err)
	require.NotEmpty(t, imports)
	for _, symbol := range imports {
		assert.Regexp(t, `(?i):(advapi32|gdi32|kernel32|msvcrt|opengl32|shell32|user32)\.dll$`, symbol, "only what Windows has")
	}

	resources, err := exe.Section(".rsrc").Data()
	require.NoError(t, err)
	version, _ := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune("ProductVersion\x00"+*packageVersion+".")))
	assert.True(t, strings.Contains(string(resources), string(version)), "the version")
	assert.True(t, strings.Contains(string(resources), "\x89PNG"), "the icon")
}

// wine is a Windows of a test's own, whose user has an awkward name.
type wine struct{ prefix string }

func newWine(t *testing.T) wine {
	t.Helper()
	w := wine{t.TempDir()}
	d := w.desk(t)
	output, err := d.elsewhere("wine", "wineboot", "--init").CombinedOutput()
	if err != nil {
		require.ErrorIs(t, err, exec.ErrWaitDelay, "%s", output)
	}
	require.NoError(t, d.elsewhere("wineserver", "--wait").Run())
	prng, err := os.ReadFile(*winePRNG)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(w.prefix, "drive_c/windows/system32/bcryptprimitives.dll"), prng, 0o600))
	return w
}

// desk boots Windows on a new display, for the length of a test.
func (w wine) desk(t *testing.T, xvfbArgs ...string) *desk {
	t.Helper()
	d := newDesk(t, laptop, xvfbArgs...)
	d.env = append(d.env, "WINEPREFIX="+w.prefix, "USER="+awkwardName, "HOME="+t.TempDir(),
		"WINEDEBUG=-all", "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=")
	stop := d.elsewhere("wineserver", "--kill")
	t.Cleanup(func() { _ = stop.Run() }) // it may have stopped by itself
	return d
}

func (d *desk) runExe(args ...string) *process {
	d.t.Helper()
	return spawn(d.t, d.elsewhere("wine", append([]string{*windowsPackage}, args...)...))
}

func (d *desk) openExe(dir string, args ...string) *app {
	d.t.Helper()
	a := d.await(dir, d.runExe(append(args, "--motion", "off")...))
	a.xdotool("search", "--onlyvisible", "--name", "Flotilla", "windowfocus", "--sync")
	return a
}

func freeLoopbackAddress(t *testing.T) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	require.NoError(t, listener.Close())
	return listener.Addr().String()
}

func TestWindowsPackageUnderWine(t *testing.T) {
	needWindowsPackage(t)
	w := newWine(t)

	t.Run("a solo game in an awkward home folder", func(t *testing.T) {
		a := w.desk(t).openExe(filepath.Join(w.prefix, "drive_c/users", awkwardName, "AppData/Roaming/Flotilla"))
		a.sweepByKeys()
		expectVerdict(t, a.runExe("verify", "Z:"+newestLog(a.dir)))
	})

	t.Run("the window hosts the Linux build", func(t *testing.T) {
		dir, guestDir, address := filepath.Join(t.TempDir(), awkwardName), t.TempDir(), freeLoopbackAddress(t)
		a := w.desk(t).openExe(dir, "--data-dir", "Z:"+dir, "--listen", address, "--person", "Ana")
		guest := a.run(*linuxPackage, "bot", "--join", address, "--listen", "127.0.0.1:0", "--data-dir", guestDir)
		a.keys("ctrl+l")
		a.sweepByKeys()
		expectVerdict(t, guest)
		assert.Equal(t, stateIn(guestDir), stateIn(dir))
	})

	t.Run("a bot joins the Linux build", func(t *testing.T) {
		d, address := w.desk(t), freeLoopbackAddress(t)
		host := d.run(*linuxPackage, "bot", "--host", "--listen", address, "--data-dir", t.TempDir())
		expectVerdict(t, d.runExe("bot", "--join", address, "--listen", "127.0.0.1:0", "--data-dir", "Z:"+t.TempDir()))
		expectVerdict(t, host)
	})

	t.Run("a browser plays against it", func(t *testing.T) {
		host := w.desk(t).runExe("bot", "--host", "--level", "hard", "--listen", "127.0.0.1:0", "--phones", "127.0.0.1:0", "--data-dir", "Z:"+t.TempDir())
		link := regexp.MustCompile(`http://127\.0\.0\.1:\d+/\w+/`)
		eventually(t, "the link", func() bool { return link.MatchString(host.output.String()) })
		output, err := exec.Command("go", "test", "-count=1", "-vet=off", "-run=AgainstAnotherProgram", "flotilla/ui/web",
			"-args", "-link", link.FindString(host.output.String())).CombinedOutput()
		require.NoError(t, err, "%s", output)
		expectVerdict(t, host)
	})

	t.Run("commands print to their terminal or pipe", func(t *testing.T) {
		d := w.desk(t)
		d.env = append(d.env, "EXE=Z:"+strings.ReplaceAll(*windowsPackage, "/", `\`))
		// script lends a terminal, and start keeps its handles back, as Windows does.
		_, output := spawn(t, d.elsewhere("script", "-qec", `wine start /wait "$EXE" --version`, os.DevNull)).result(t)
		assert.Contains(t, output, *packageVersion)

		_, output = d.runExe("--licenses").result(t)
		for _, work := range []string{"fyne.io/fyne", "GLFW", "NotoSans", "mingw-w64"} {
			assert.True(t, strings.Contains(strings.ToLower(output), strings.ToLower(work)), "the licence of %s", work)
		}
	})

	t.Run("with no OpenGL a double click gets a dialog", func(t *testing.T) {
		d := w.desk(t, "-extension", "GLX")
		p := spawn(t, d.elsewhere("sh", "-c", `exec wine "$0" >/dev/null 2>&1`, *windowsPackage))
		d.move(d.size.Div(2))
		eventually(t, "the dialog", d.painted)
		d.xdotool("search", "--onlyvisible", "--name", "Flotilla", "windowfocus", "--sync", "key", "Return")
		status, _ := p.result(t)
		assert.Equal(t, 1, status)
	})
}
