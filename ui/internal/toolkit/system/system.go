// Package system names the operating system as a value, so that what differs
// between systems can be tested on any of them.
package system

import "runtime"

// OS is a family of desktops.
type OS int

// The systems. The other Unixes count as Linux.
const (
	Linux OS = iota
	Windows
	MacOS
)

// Current returns the system that the program runs on.
func Current() OS {
	switch runtime.GOOS {
	case "windows":
		return Windows
	case "darwin":
		return MacOS
	}
	return Linux
}
