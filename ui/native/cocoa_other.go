//go:build !darwin

package native

// PreventAppNap has nothing to do: only macOS slows a program that is out of sight.
func PreventAppNap() {}

// FillsScreen is for an NSWindow, and only macOS has those.
func FillsScreen(uintptr) bool { return false }
