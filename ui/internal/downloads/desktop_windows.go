package downloads

import (
	"runtime"

	"golang.org/x/sys/windows"
)

// chosenFolder returns where the user has put Downloads, or "".
func chosenFolder() string {
	path, _ := windows.KnownFolderPath(windows.FOLDERID_Downloads, windows.KF_FLAG_DEFAULT)
	return path
}

// launch asks the shell itself. Fyne goes through rundll32, whose handler takes
// only the letters of the system's code page.
func launch(url string) error {
	wide, err := windows.UTF16PtrFromString(url)
	if err != nil {
		return err
	}
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if windows.CoInitializeEx(0, windows.COINIT_APARTMENTTHREADED|windows.COINIT_DISABLE_OLE1DDE) == nil {
		defer windows.CoUninitialize()
	}
	return windows.ShellExecute(0, nil, wide, nil, nil, windows.SW_SHOWNORMAL)
}
