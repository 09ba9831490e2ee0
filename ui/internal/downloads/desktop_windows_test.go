package downloads

import (
	"testing"
	"unsafe"

	"github.com/stretchr/testify/assert"
	"golang.org/x/sys/windows"

	"flotilla/ui/internal/toolkit/system"
)

func TestWindowsKnowsItsDownloadsFolder(t *testing.T) {
	assert.DirExists(t, chosenFolder())
	assert.Equal(t, chosenFolder(), Folder())
}

func TestWindowsReadsEachURLBackAsItsPath(t *testing.T) {
	toPath := windows.NewLazySystemDLL("shlwapi.dll").NewProc("PathCreateFromUrlW")
	for want := range windowsURLs {
		var path [windows.MAX_PATH]uint16
		size, url := uint32(len(path)), windows.StringToUTF16Ptr(URL(system.Windows, want))
		failure, _, _ := toPath.Call(uintptr(unsafe.Pointer(url)), uintptr(unsafe.Pointer(&path)), uintptr(unsafe.Pointer(&size)), 0)
		assert.Zero(t, failure)
		assert.Equal(t, want, windows.UTF16ToString(path[:]))
	}
}
