package lan

import (
	"errors"
	"fmt"
	"net"
	"runtime"
	"slices"
	"syscall"

	"flotilla/game/lan/internal/adapter"
	"flotilla/game/table"
)

// ErrBlocked means that this machine's own system keeps the program off the local
// network: on macOS the privacy setting, elsewhere a rule of its firewall. It is
// an [ErrUnreachable] too, so look for it first.
var ErrBlocked = fmt.Errorf("%w: this system does not allow it", ErrUnreachable)

// evidence is what a host knows of the network around it.
type evidence struct{ blocked, sought, reached bool }

func (e evidence) contact() table.Contact {
	switch {
	case e.reached:
		return table.Reached
	case e.blocked:
		return table.Blocked
	case e.sought:
		return table.Sought
	}
	return table.Unheard
}

// noteConnection leaves out one from this machine, which has passed no firewall.
func (h *Host) noteConnection(conn net.Conn) {
	tcp, isTCP := conn.(*net.TCPConn)
	if !isTCP {
		return
	}
	from, _ := tcp.RemoteAddr().(*net.TCPAddr)
	to, _ := tcp.LocalAddr().(*net.TCPAddr)
	if from != nil && to != nil && !from.IP.IsLoopback() && !from.IP.Equal(to.IP) {
		h.change(func() { h.evidence.reached = true })
	}
}

// watchBlocking returns a function that takes how each multicast went, and tells
// changed when the system starts or stops refusing them.
func watchBlocking(changed func(blocked bool)) func(error) {
	var was bool
	return func(err error) {
		if is := isBlocked(runtime.GOOS, err, adapter.List); is != was {
			was = is
			changed(is)
		}
	}
}

// isBlocked reports whether a system refused to connect or to multicast by its own choice.
func isBlocked(goos string, err error, adapters func() []adapter.Adapter) bool {
	failure, ok := errors.AsType[*net.OpError](err)
	if !ok {
		return false
	}
	to, dialled := failure.Addr.(*net.TCPAddr)
	switch {
	case errors.Is(err, syscall.EPERM):
		return true
	case errors.Is(err, errnoDenied):
		// Over IPv6, that is also how Linux passes on the refusal of the other side's firewall.
		return goos != "linux" || !dialled || to.IP.To4() != nil
	case errors.Is(err, syscall.EHOSTUNREACH) && goos == "darwin":
		// From version 15 on. Of an address beyond the local network it is the plain truth.
		return !dialled || slices.ContainsFunc(adapters(), func(a adapter.Adapter) bool { return a.OnLink(to.AddrPort().Addr().Unmap()) })
	}
	return false
}
