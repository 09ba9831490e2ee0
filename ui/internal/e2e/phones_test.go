//go:build linux

package e2e

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAPhoneJoinsByTheCodeOnTheRealWindowAndOutlastsACrash(t *testing.T) {
	t.Parallel()
	network, dir, scratch := newNetwork(t, 2), t.TempDir(), t.TempDir()
	host := network[0].window(dir, "--person", "Ana")
	host.keys("ctrl+l", "Return")
	var link string
	eventually(t, "a code that can be read", func() bool {
		photo := filepath.Join(scratch, "window.png")
		savePNG(t, photo, host.settle())
		read, _ := exec.Command("zbarimg", "--quiet", "--raw", "--nodbus", photo).Output() // it fails until there is one
		link = strings.TrimSpace(string(read))
		return link != ""
	})
	require.Regexp(t, `^http://10\.77\.0\.1:47475/[a-z2-7]{16}/$`, link)
	phone := func(path string, args ...string) string {
		jar := filepath.Join(scratch, "cookies")
		args = append(args, "--silent", "--noproxy", "*", "--max-time", "3", "--cookie", jar, "--cookie-jar", jar, link+path)
		answer, _ := network[1].command("curl", args...).Output() // the pictures never end
		return string(answer)
	}
	assert.Empty(t, phone("do", "--data", `{"do":"join","name":"Cleo"}`))
	eventually(t, "the phone to be seated", func() bool { return strings.Contains(phone("events"), "Cleo") })
	host.clickMain() // brass only once the phone is there
	host.largeGrid()
	host.kill()
	network[0].window(dir).keys("Return")
	eventually(t, "the phone to have its seat again", func() bool { return strings.Contains(phone("events"), "Place your fleet") })
}
