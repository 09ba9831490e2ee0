//go:build linux

package networks

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"net"
	"net/netip"
	"os"
	"os/signal"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/miekg/dns"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/lan"
	"flotilla/game/match"
	"flotilla/game/store"
	"flotilla/game/table"
)

// roleVariable makes this test binary one of the programs below, on a test's machine.
const roleVariable = "FLOTILLA_NETWORK_ROLE"

// A role runs until it is interrupted, and prints what it learns.
var roles = map[string]func(ctx context.Context, argument string) error{
	"host": host, "search": search, "join": join, "squat": squat, "ask": ask, "flood": flood, "overhear": overhear,
}

func TestMain(m *testing.M) {
	role := roles[os.Getenv(roleVariable)]
	if role == nil {
		_ = flag.Set("test.parallel", "8") // they only wait; the command line has the last word
		os.Exit(m.Run())
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	fmt.Println("ended:", role(ctx, os.Args[1]))
}

func (m machine) play(role, argument string) *program {
	m.t.Helper()
	self, err := os.Executable()
	require.NoError(m.t, err)
	return m.start([]string{roleVariable + "=" + role}, self, argument, m.t.TempDir())
}

func config(report func(table.View)) lan.Config {
	return lan.Config{Config: match.Config{Store: store.New(os.Args[2])}, Changed: func(s lan.Snapshot) { report(s.View) }}
}

func host(ctx context.Context, listen string) error {
	contacts := map[table.Contact]string{table.Unheard: "unheard", table.Blocked: "blocked", table.Sought: "sought", table.Reached: "reached"}
	c := config(func(s table.View) { fmt.Printf("%s at %s\n", contacts[s.Contact], strings.Join(s.Addresses, " ")) })
	c.Listen = listen
	h, err := lan.NewHost(c, table.Host, game.Classic(), []game.Player{{Name: "Zoë"}})
	if err != nil {
		return err
	}
	defer h.Leave(lan.ForNow)
	<-ctx.Done()
	return nil
}

func search(ctx context.Context, _ string) error {
	fmt.Println("searching")
	lan.Browse(ctx, store.New(os.Args[2]), func(listings []table.Listing) {
		var tables []string
		for _, l := range listings {
			tables = append(tables, fmt.Sprintf("%s has %d at %s", l.Host, l.Free, l.Address))
		}
		fmt.Printf("tables: %s\n", strings.Join(tables, ", "))
	}, func(blocked bool) { fmt.Println("blocked:", blocked) })
	return ctx.Err()
}

func join(ctx context.Context, address string) error {
	g, err := lan.Join(config(func(s table.View) {
		switch {
		case errors.Is(s.Problem, lan.ErrBlocked):
			fmt.Println("blocked")
		case s.Problem != nil:
			fmt.Println(s.Problem)
		case len(s.Seats) > 0:
			fmt.Println("seated")
		}
	}), address, game.Player{})
	if err != nil {
		return err
	}
	defer g.Leave(lan.ForNow)
	<-ctx.Done()
	return nil
}

// squat holds port 5353 in both families, and does not share it.
func squat(ctx context.Context, _ string) error {
	conn, err := net.ListenUDP("udp", &net.UDPAddr{Port: 5353})
	if err != nil {
		return err
	}
	fmt.Println("squatting")
	<-ctx.Done()
	return conn.Close()
}

// ask puts a DNS question for "name@address" straight to that machine's port 5353.
// It does so from many ports, since Linux deals those out among the sockets that share one.
func ask(ctx context.Context, argument string) (err error) {
	name, address, _ := strings.Cut(argument, "@")
	client := dns.Client{Timeout: patience}
	var reply *dns.Msg
	for range 20 {
		reply, _, err = client.ExchangeContext(ctx, new(dns.Msg).SetQuestion(name, dns.TypeA), address+":5353")
		if err != nil {
			return err
		}
	}
	fmt.Println("answered:", reply.Answer)
	return nil
}

var group = net.UDPAddrFromAddrPort(netip.MustParseAddrPort("224.0.0.251:5353"))

// overhear tells of each goodbye on an adapter.
func overhear(ctx context.Context, adapter string) error {
	link, err := net.InterfaceByName(adapter)
	if err != nil {
		return err
	}
	conn, err := net.ListenMulticastUDP("udp4", link, group)
	if err != nil {
		return err
	}
	context.AfterFunc(ctx, func() { _ = conn.Close() })
	fmt.Println("listening")
	readResponses(conn, func(m dns.Msg) {
		for _, record := range m.Answer {
			if pointer, ok := record.(*dns.PTR); ok && pointer.Hdr.Ttl == 0 {
				fmt.Println("goodbye", pointer.Ptr)
			}
		}
	})
	return nil
}

// flood asks 2,000 times from port 5353 and as often from another, and counts the answers.
func flood(context.Context, string) error {
	const questions = 2000
	shared, errShared := net.ListenMulticastUDP("udp4", nil, group)
	own, errOwn := net.ListenUDP("udp4", nil)
	question, errPack := new(dns.Msg).SetQuestion("_flotilla._tcp.local.", dns.TypePTR).Pack()
	if err := errors.Join(errShared, errOwn, errPack); err != nil {
		return err
	}
	var answers [2]int
	var counting sync.WaitGroup
	began := time.Now()
	for i, conn := range []*net.UDPConn{shared, own} {
		counting.Go(func() { readResponses(conn, func(dns.Msg) { answers[i]++ }) })
	}
	for range questions {
		_, errShared := shared.WriteToUDP(question, group)
		_, errOwn := own.WriteToUDP(question, group)
		if err := errors.Join(errShared, errOwn); err != nil && !errors.Is(err, syscall.ENOBUFS) {
			return err
		}
		time.Sleep(time.Millisecond)
	}
	err := errors.Join(shared.Close(), own.Close())
	counting.Wait()
	fmt.Printf("%d multicast and %d unicast in %v\n", answers[0], answers[1], time.Since(began))
	return err
}

// readResponses returns once the socket is closed.
func readResponses(conn *net.UDPConn, each func(dns.Msg)) {
	for packet := make([]byte, 9000); ; {
		n, err := conn.Read(packet)
		if err != nil {
			return
		}
		var m dns.Msg
		if m.Unpack(packet[:n]) == nil && m.Response {
			each(m)
		}
	}
}
