package lan

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"strconv"

	"flotilla/game/lan/internal/dnssd"
	"flotilla/game/table"
)

// listen takes the port that was asked for. With none, it tries the match's
// last port, where guests will look first, then the default, and then any.
func (h *Host) listen(last string) (err error) {
	tries := []string{net.JoinHostPort("", strconv.Itoa(defaultPort)), ":0"}
	if h.config.Listen != "" {
		address, err := ParseListen(h.config.Listen)
		if err != nil {
			return err
		}
		tries = []string{address}
	}
	if host, port, _ := net.SplitHostPort(tries[len(tries)-1]); port == "0" && last != "" {
		_, lastPort, _ := net.SplitHostPort(last)
		tries = append([]string{net.JoinHostPort(host, lastPort)}, tries...)
	}
	for _, address := range tries {
		h.listener, err = h.config.network.listen(address)
		if err == nil {
			return nil
		}
	}
	return ListenError(tries[len(tries)-1], err)
}

// ListenError names why nothing can listen at an address.
func ListenError(address string, err error) error {
	if errors.Is(err, errnoInUse) {
		return PortError{address}
	}
	return err
}

func (h *Host) address() netip.AddrPort {
	address := h.listener.Addr().(*net.TCPAddr).AddrPort()
	return netip.AddrPortFrom(address.Addr().Unmap(), address.Port())
}

// serve starts to accept guests and to announce the table.
func (h *Host) serve() {
	h.workers.Go(h.accept)
	address := h.address()
	if !address.Addr().IsUnspecified() {
		h.addresses = []string{shortAddress(address)}
	}
	if address.Addr().IsLoopback() {
		return
	}
	h.workers.Go(func() {
		h.config.network.announce(h.ctx, dnssd.Service{
			Instance: fmt.Sprintf("flotilla-%.16s", keyOf(h.key)), Address: address, TXT: h.txt,
			Attached: func(attached []netip.Addr) {
				if address.Addr().IsUnspecified() {
					h.change(func() { h.setAddresses(attached, address.Port()) })
				}
			},
			Sent:   watchBlocking(func(blocked bool) { h.change(func() { h.evidence.blocked = blocked }) }),
			Sought: func() { h.change(func() { h.evidence.sought = true }) },
		})
	})
}

func (h *Host) setAddresses(attached []netip.Addr, port uint16) {
	h.addresses = nil
	for _, a := range attached {
		h.addresses = append(h.addresses, shortAddress(netip.AddrPortFrom(a, port)))
	}
}

// txt announces the table for as long as it is open. That is also how a guest finds
// a host that has moved.
func (h *Host) txt() []string {
	return listingTXT(*h.listing.Load())
}

// list updates what is announced, which like a ping must not wait for the disk.
func (h *Host) list(v table.View) {
	h.listing.Store(&table.Listing{
		Host: v.People.Owner().Name, Room: !v.People.Full(), Rules: v.Rules, Free: h.table.Free(), Stage: v.Stage, Table: v.Table, Match: h.table.Match,
		Watchable: !v.Options.Private && len(v.Watchers) < maxWatchers,
	})
}
