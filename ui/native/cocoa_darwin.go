package native

import "github.com/ebitengine/purego/objc"

func send(to objc.ID, selector string, args ...any) objc.ID {
	return to.Send(objc.RegisterName(selector), args...)
}

// PreventAppNap keeps timers on time while the window is covered, or the other
// computers would take the silence for a lost link. The Mac may still go to sleep.
func PreventAppNap() {
	const userInitiatedAllowingIdleSystemSleep = uint64(0x00EFFFFF)
	process := send(objc.ID(objc.GetClass("NSProcessInfo")), "processInfo")
	reason := send(objc.ID(objc.GetClass("NSString")), "stringWithUTF8String:", "Play on the local network")
	send(send(process, "beginActivityWithOptions:reason:", userInitiatedAllowingIdleSystemSleep, reason), "retain")
}

// FillsScreen reports whether an NSWindow is in full screen.
func FillsScreen(window uintptr) bool {
	const fullScreen = 1 << 14
	return send(objc.ID(window), "styleMask")&fullScreen != 0
}
