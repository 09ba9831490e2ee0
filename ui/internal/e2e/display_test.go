//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/jezek/xgb/randr"
	"github.com/jezek/xgb/screensaver"
	"github.com/jezek/xgb/xproto"
	"github.com/stretchr/testify/require"
)

func TestTheWindowOpensWithNoMonitorAttached(t *testing.T) {
	d := newDesk(t, laptop)
	require.NoError(t, randr.Init(d.x))
	outputs, err := randr.GetScreenResources(d.x, d.root).Reply()
	require.NoError(t, err)
	off, err := randr.SetCrtcConfig(d.x, outputs.Crtcs[0], 0, outputs.ConfigTimestamp, 0, 0, 0, randr.RotationRotate0, nil).Reply()
	require.NoError(t, err)
	require.EqualValues(t, randr.SetConfigSuccess, off.Status)

	a := d.open(t.TempDir())
	a.keys("F11")
	a.quitByKey()
}

func TestTheScreenSaverWaitsWhileTheBigScreenIsOpen(t *testing.T) {
	a := newDesk(t, laptop).open(t.TempDir())
	require.NoError(t, screensaver.Init(a.x))
	saving := func() bool {
		info, err := screensaver.QueryInfo(a.x, xproto.Drawable(a.root)).Reply()
		require.NoError(t, err)
		return info.State == screensaver.StateOn
	}
	a.keys("ctrl+b")
	a.place("big screen", laptopSide)
	require.NoError(t, xproto.SetScreenSaverChecked(a.x, 1, 0, xproto.BlankingDefault, xproto.ExposuresDefault).Check())
	require.Never(t, saving, 2*time.Second, 100*time.Millisecond)
	a.keys("Escape")
	eventually(t, "the screen saver", saving)
}

func TestEscapeClosesTheFileDialogWhateverHasTheFocus(t *testing.T) {
	d, dir, home := newDesk(t, laptop), t.TempDir(), t.TempDir()
	d.env = append(d.env, "HOME="+home)
	stagePlayed(t, dir, "classic", "easy", "easy", 1)
	a := d.review(dir, newestLog(dir))
	for _, keys := range [][]string{{"ctrl+o"}, {"Tab"}, {"Tab"}, {"Escape"}, {"ctrl+s"}, {"x"}, {"Escape"}, {"ctrl+s"}, {"ctrl+a", "y", "Return"}} {
		a.settle()
		a.keys(keys...)
	}
	eventually(t, "the copy", func() bool {
		data, _ := os.ReadFile(filepath.Join(home, "y.flotilla"))
		return len(data) > 0
	})
	a.quit()
}
