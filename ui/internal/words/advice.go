package words

import (
	"errors"
	"net/url"
	"slices"

	"flotilla/game/lan"
	"flotilla/game/table"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/system"
)

// What on each system most often keeps a table from being found, or from being
// reached, and where it is set that the program may not use the network at all.
var (
	guestAdvice   = map[system.OS]string{system.Windows: "advice.windows", system.MacOS: "advice.macos", system.Linux: "advice.guest.linux"}
	hostAdvice    = map[system.OS]string{system.Windows: "advice.windows", system.MacOS: "advice.host.macos", system.Linux: "advice.host.linux"}
	blockedAdvice = map[system.OS]string{system.Windows: "advice.blocked", system.MacOS: "advice.macos", system.Linux: "advice.blocked"}
)

// NoDisplay says why no window can open.
func NoDisplay(onWayland bool) string {
	return text.Either(onWayland, "start.no-xwayland", "start.no-display")
}

// NoOpenGL says how a computer gets OpenGL.
func NoOpenGL(on system.OS) string {
	return text.Either(on == system.Windows, "start.no-opengl.windows", "start.no-opengl")
}

// NothingFound lists what to try when no table is listed, the likeliest cause first.
func NothingFound(on system.OS) []string {
	own, network := text.T(guestAdvice[on]), text.T("advice.network")
	if on == system.Linux { // whose firewalls let discovery through
		own, network = network, own
	}
	return []string{own, network, text.T("advice.host-pressed"), text.T("advice.type")}
}

// Blocked says that the system keeps the program off the local network.
func Blocked(on system.OS) string { return text.T(blockedAdvice[on]) }

// NobodyCame lists what to try when a host has no guest, the likeliest cause first.
func NobodyCame(on system.OS, contact table.Contact, port string) []string {
	firewall := text.T(hostAdvice[on], "Port", port)
	switch {
	case contact == table.Blocked:
		return []string{Blocked(on)}
	case contact == table.Reached:
		return nil
	case contact == table.Sought: // so the network carries, and only the connection is stopped
		return []string{firewall}
	case on == system.MacOS:
		return []string{text.T("advice.macos"), text.T("advice.network"), firewall}
	case on == system.Windows: // whose firewall stops the questions too
		return []string{firewall, text.T("advice.network")}
	}
	return []string{text.T("advice.network"), firewall}
}

// JoinFailed says why a table at an address could not be joined.
func JoinFailed(on system.OS, address string, cause error) string {
	said := text.T("join.failed", "Address", address, "Cause", Cause(cause))
	if errors.Is(cause, lan.ErrBlocked) {
		said += " " + Blocked(on)
	}
	return said
}

// PageUnreached lists what to try when a phone cannot open the page, the likeliest cause first.
func PageUnreached(on system.OS, link, port string, reachedByAnother bool) []string {
	if address, err := url.Parse(link); err == nil && lan.Loopback(address.Host) {
		return []string{text.T("advice.phone.loopback")}
	}
	advice := []string{text.T("advice.phone.network"), text.T("advice.phone.data"), text.T("advice.phone.type")}
	if reachedByAnother {
		return advice
	}
	return slices.Insert(advice, 1, text.T(hostAdvice[on], "Port", port))
}
