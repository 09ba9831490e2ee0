package native

import (
	"os"
	"unsafe"

	"golang.org/x/sys/windows"
)

// AttachTerminal connects the standard streams to the terminal that started
// the program, if one did. Windows gives none to a program that is built to
// open without a console. A stream that was redirected stays as it is.
func AttachTerminal() {
	const parentProcess = ^uint32(0)
	attach := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole")
	if attached, _, _ := attach.Call(uintptr(parentProcess)); attached == 0 {
		return
	}
	reopen(&os.Stdin, "CONIN$")
	reopen(&os.Stdout, "CONOUT$")
	reopen(&os.Stderr, "CONOUT$")
}

// reopen also replaces an inherited console, which Go took for a file while it
// was not attached, and to which it would write accents in the wrong encoding.
func reopen(stream **os.File, device string) {
	if kind(*stream) != windows.FILE_TYPE_UNKNOWN && !isConsole(*stream) {
		return
	}
	if console, err := os.OpenFile(device, os.O_RDWR, 0); err == nil {
		*stream = console
	}
}

func kind(stream *os.File) uint32 {
	fileType, _ := windows.GetFileType(windows.Handle(stream.Fd())) // unknown if there is no stream
	return fileType
}

func isConsole(stream *os.File) bool {
	var mode uint32
	return windows.GetConsoleMode(windows.Handle(stream.Fd()), &mode) == nil
}

// hasReader counts a script as a reader, since a dialog here waits for a click.
func hasReader() bool {
	return isConsole(os.Stderr) || kind(os.Stderr) == windows.FILE_TYPE_PIPE || kind(os.Stderr) == windows.FILE_TYPE_DISK
}

func showDialog(title, message string) {
	const style = windows.MB_OK | windows.MB_ICONERROR | windows.MB_SETFOREGROUND
	_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(message), windows.StringToUTF16Ptr(title), style) // the last resort
}

// FlashTaskBar makes a window's button flash until the window comes to the
// front. It takes the window's HWND, and may be called on any goroutine.
func FlashTaskBar(window uintptr) {
	const taskBar, untilInFront = 0x2, 0xC
	info := struct { // FLASHWINFO
		size                  uint32
		window                uintptr
		flags, count, timeout uint32
	}{window: window, flags: taskBar | untilInFront}
	info.size = uint32(unsafe.Sizeof(info))
	flash := windows.NewLazySystemDLL("user32.dll").NewProc("FlashWindowEx")
	_, _, _ = flash.Call(uintptr(unsafe.Pointer(&info))) // it returns the earlier state, and no error
}

// displayLanguages does not ask for the user's locale, which is the regional format.
func displayLanguages() ([]string, error) {
	return windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
}
