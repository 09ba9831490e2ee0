package lan

import (
	"crypto/ed25519"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"strconv"

	"flotilla/game/lan/internal/dnssd"
)

// listen takes the port that was asked for. With none, it tries the match's
// last port, where guests will look first, then the default, and then any.
func (h *Host) listen(config Config, last string) (err error) {
	h.init(config, h.reconcile)
	tries := []string{net.JoinHostPort("", strconv.Itoa(defaultPort)), ":0"}
	if config.Listen != "" {
		address, err := ParseListen(config.Listen)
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
	if errors.Is(err, errnoInUse) {
		return PortError{tries[len(tries)-1]}
	}
	return err
}

func (h *Host) address() netip.AddrPort {
	address := h.listener.Addr().(*net.TCPAddr).AddrPort()
	return netip.AddrPortFrom(address.Addr().Unmap(), address.Port())
}

func (h *Host) saveAddress() {
	m, address := h.match, h.address().String()
	h.workers.Go(func() { m.Remember(address) })
}

// serve starts to accept guests and to announce the table.
func (h *Host) serve() {
	h.workers.Go(h.accept)
	h.workers.Go(h.writeTable)
	address := h.address()
	if !address.Addr().IsUnspecified() {
		h.addresses = []string{shortAddress(address)}
	}
	if address.Addr().IsLoopback() {
		return
	}
	h.workers.Go(func() {
		h.config.network.announce(h.ctx, dnssd.Service{
			Instance: fmt.Sprintf("flotilla-%x", []byte(h.key[ed25519.SeedSize:][:8])), Address: address, TXT: h.txt,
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
	h.mu.Lock()
	defer h.mu.Unlock()
	listing := Listing{
		Host: h.players[0].Name, Rules: h.rules, Free: h.free(), Stage: h.stage, Table: h.id(),
		Watchable: !h.options.Private && len(h.watchers) < maxWatchers, match: h.matchID(),
	}
	return listing.txt()
}
