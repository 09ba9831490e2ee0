package filedialog

import (
	"context"
	"fmt"
	"runtime"
	"strings"
	"time"
	"unicode/utf16"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	comdlg32 = windows.NewLazySystemDLL("comdlg32.dll")
	user32   = windows.NewLazySystemDLL("user32.dll")
)

// openFileName is OPENFILENAMEW.
type openFileName struct {
	size                         uint32
	owner, instance              uintptr
	filter, customFilter         *uint16
	maxCustomFilter, filterIndex uint32
	file                         *uint16
	maxFile                      uint32
	fileTitle                    *uint16
	maxFileTitle                 uint32
	initialDir, title            *uint16
	flags                        uint32
	fileOffset, fileExtension    uint16
	defaultExtension             *uint16
	customData, hook             uintptr
	templateName                 *uint16
	reserved                     uintptr
	reservedToo, flagsEx         uint32
}

// ask runs the dialog's message loop on this goroutine's thread, which must be
// a COM apartment of its own.
func ask(ctx context.Context, p purpose, r Request) (string, error) {
	const overwritePrompt, hideReadOnly, noChangeDir, pathMustExist, fileMustExist = 0x2, 0x4, 0x8, 0x800, 0x1000
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if windows.CoInitializeEx(0, windows.COINIT_APARTMENTTHREADED|windows.COINIT_DISABLE_OLE1DDE) == nil {
		defer windows.CoUninitialize()
	}

	var filters string
	for _, f := range r.filters() {
		filters += f.label + "\x00" + f.pattern + "\x00"
	}
	path := make([]uint16, windows.MAX_LONG_PATH)
	dialog := openFileName{
		owner: r.Owner, filter: wide(filters), file: &path[0], maxFile: uint32(len(path)), initialDir: wide(r.Folder), title: wide(r.Title),
		flags: hideReadOnly | noChangeDir | pathMustExist | fileMustExist, defaultExtension: wide(strings.TrimPrefix(r.Suffix, ".")),
	}
	dialog.size = uint32(unsafe.Sizeof(dialog))
	show := comdlg32.NewProc("GetOpenFileNameW")
	if p == toSave {
		show, dialog.flags = comdlg32.NewProc("GetSaveFileNameW"), dialog.flags&^fileMustExist|overwritePrompt
		copy(path[:len(path)-1], utf16.Encode([]rune(r.Name+r.Suffix)))
	}

	defer closeWhenDone(ctx, windows.GetCurrentThreadId())()
	chosen, _, _ := show.Call(uintptr(unsafe.Pointer(&dialog)))
	if uint32(chosen) != 0 {
		return windows.UTF16ToString(path), nil
	}
	code, _, _ := comdlg32.NewProc("CommDlgExtendedError").Call()
	if uint32(code) != 0 {
		return "", fmt.Errorf("the common dialog failed with code %#x", code)
	}
	return "", ErrCancelled
}

// wide returns nil for no text, and keeps the NULs that part a list.
func wide(text string) *uint16 {
	if text == "" {
		return nil
	}
	return &utf16.Encode([]rune(text + "\x00"))[0]
}

// closeWhenDone closes a thread's dialogs once the context ends, and goes on
// doing so until it is stopped: the dialog may not be there yet.
func closeWhenDone(ctx context.Context, thread uint32) (stop func()) {
	stopped, finished := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(finished)
		for {
			select {
			case <-stopped:
				return
			case <-ctx.Done():
				_, _, _ = user32.NewProc("EnumThreadWindows").Call(uintptr(thread), closeWindow, 0)
				time.Sleep(50 * time.Millisecond)
			}
		}
	}()
	return func() {
		close(stopped)
		<-finished
	}
}

// closeWindow spares the hidden windows that COM and input methods keep.
var closeWindow = windows.NewCallback(func(window windows.HWND, _ uintptr) uintptr {
	const closeMessage, goOn = 0x10, 1
	if windows.IsWindowVisible(window) {
		_, _, _ = user32.NewProc("PostMessageW").Call(uintptr(window), closeMessage, 0, 0)
	}
	return goOn
})
