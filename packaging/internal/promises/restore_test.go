//go:build promises && linux

package promises

import (
	"os"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"
)

// leaveHostBehind has two bots play some shots, and returns the host's folder as it
// was before the last of them.
func (v version) leaveHostBehind(t *testing.T) (backup, guestData folder, played savedMatch) {
	t.Helper()
	hostData, guestData := newFolder(t), newFolder(t)
	v.leaveUnfinished(hostData, guestData, shotsBeforeStopping/2)
	backup = newFolder(t)
	require.NoError(t, os.CopyFS(backup.path, os.DirFS(hostData.path)))
	return backup, guestData, v.leaveUnfinished(hostData, guestData, len(backup.firstMatch().Shots)+2)
}

func TestAGuestOfAReleaseIsKeptWaitingByARestoredHostUntilItIsUpdated(t *testing.T) {
	t.Parallel()
	for _, old := range released {
		t.Run(old.name, func(t *testing.T) {
			backup, guestData, played := old.leaveHostBehind(t)
			restored := backup.firstMatch()
			host, address := today.startHost(backup)
			guest := old.startGuest(guestData, address)
			host.await(`(needs a newer Flotilla to send them back)`)
			require.False(t, within(keyPause, guest.hasExited), "the guest has stopped for good")
			require.Equal(t, restored.text, backup.firstMatch().text, "the host has signed on an old head")
			guest.stop(syscall.SIGKILL)

			requireSuccess(t, host, today.startGuest(guestData, address))
			requireContinues(t, played, requireVerified(t, old, backup, guestData))
		})
	}
}

func TestARestoredHostOfAReleaseIsNotBlamedAndGoesOnOnceItIsUpdated(t *testing.T) {
	t.Parallel()
	for _, old := range released {
		t.Run(old.name, func(t *testing.T) {
			backup, guestData, played := old.leaveHostBehind(t)
			host, address := old.startHost(backup, "--pace", "1h")
			guest := today.startGuest(guestData, address)
			guest.await(`(the host has an older copy)`)
			waitFor(t, "the guest to stop", guest.hasExited)
			host.stop(syscall.SIGKILL)

			host, address = today.startHost(backup)
			requireSuccess(t, host, today.startGuest(guestData, address))
			requireContinues(t, played, requireVerified(t, old, backup, guestData))
		})
	}
}
