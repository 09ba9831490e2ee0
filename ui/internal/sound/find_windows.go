package sound

import (
	"errors"

	"golang.org/x/sys/windows"
)

// findSpeaker keeps oto waiting until there is a device. Started with none, it
// would play to nothing for the rest of the process.
func findSpeaker() error {
	count := windows.NewLazySystemDLL("winmm.dll").NewProc("waveOutGetNumDevs")
	if err := count.Find(); err != nil {
		return err
	}
	devices, _, _ := count.Call()
	if uint32(devices) == 0 {
		return errors.New("there is no audio device")
	}
	return nil
}
