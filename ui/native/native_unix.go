//go:build unix

package native

import (
	"os"
	"os/exec"
	"runtime"
	"strings"

	"github.com/jeandeaual/go-locale"
	"golang.org/x/sys/unix"
)

// AttachTerminal has nothing to do: here every program keeps its terminal.
func AttachTerminal() {}

// FlashTaskBar has nothing to do: only Windows has notices that get lost.
func FlashTaskBar(uintptr) {}

// displayLanguages asks for the list, since macOS's single locale is its regional format.
func displayLanguages() ([]string, error) { return locale.GetLocales() }

// hasReader reports whether standard error is a terminal. A pipe proves
// nothing, since desktops send it to their log.
func hasReader() bool {
	_, err := unix.IoctlGetWinsize(int(os.Stderr.Fd()), unix.TIOCGWINSZ)
	return err == nil
}

// showDialog leaves the dialog running, so that a script gets its exit status
// without anyone's click.
func showDialog(title, message string) {
	for _, command := range dialogs(title, message) {
		if exec.Command(command[0], command[1:]...).Start() == nil {
			return
		}
	}
}

// dialogs lists the commands that may show a message, best first.
func dialogs(title, message string) [][]string {
	if runtime.GOOS == "darwin" {
		return [][]string{{
			"osascript", "-e", "on run argv", "-e", "display alert (item 1 of argv) message (item 2 of argv) as critical", "-e", "end run",
			title, message,
		}}
	}
	if os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
		return nil
	}
	return [][]string{
		{"zenity", "--error", "--no-markup", "--title", title, "--text", message},
		{"kdialog", "--title", title, "--error", message},
		{
			"xmessage", "-center", "-title", title, "-geometry", "520x120", "-xrm", "*international: true", "-xrm", "*message.wrap: word",
			strings.ReplaceAll(message, "’", "'"), // which its font lacks
		},
	}
}
