package native

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func redirectStderr(t *testing.T, path string) {
	t.Helper()
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	require.NoError(t, err)
	before := os.Stderr
	os.Stderr = file
	t.Cleanup(func() {
		os.Stderr = before
		file.Close()
	})
}

func TestADoubleClickGetsTheFirstDialogThatIsInstalled(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"kdialog", "xmessage"} {
		script := "#!/bin/sh\necho " + name + ` "$@" >>"$PATH/shown"`
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(script), 0o700))
	}
	t.Setenv("PATH", dir)
	t.Setenv("DISPLAY", ":nowhere")
	redirectStderr(t, os.DevNull)

	Alert("Flotilla", "écran sans OpenGL.")

	assert.EventuallyWithT(t, func(t *assert.CollectT) {
		shown, _ := os.ReadFile(filepath.Join(dir, "shown"))
		assert.Equal(t, "kdialog --title Flotilla --error Écran sans OpenGL.\n", string(shown))
	}, 30*time.Second, 10*time.Millisecond)
}

func TestATerminalIsAReader(t *testing.T) {
	redirectStderr(t, "/dev/ptmx")
	assert.True(t, hasReader())
}

func TestWithNoDisplayNoDialogIsTried(t *testing.T) {
	t.Setenv("DISPLAY", "")
	t.Setenv("WAYLAND_DISPLAY", "")
	assert.Empty(t, dialogs("Flotilla", "no display"))
}
