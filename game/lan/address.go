package lan

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// AddressPart is the part of a typed address that is wrong.
type AddressPart string

// The parts.
const (
	NoAddress   AddressPart = "empty"
	NumberCount AddressPart = "count"  // an IPv4 address has four numbers
	Number      AddressPart = "number" // each from 0 to 255
	Port        AddressPart = "port"
	Name        AddressPart = "name"
)

// AddressError refuses a typed address.
type AddressError struct {
	Part AddressPart
	Text string // the part as it was typed
}

func (e AddressError) Error() string { return fmt.Sprintf("address: bad %s %q", e.Part, e.Text) }

var (
	schemePattern  = regexp.MustCompile(`^[A-Za-z]+://`)
	numericPattern = regexp.MustCompile(`^[0-9., ]+$`)
	namePattern    = regexp.MustCompile(`^[\pL\pN_][\pL\pN_.-]*$`)
	// An IPv6 zone names an interface, and package netip takes any bytes for one.
	zonePattern = regexp.MustCompile(`^[\pL\pN_. -]+$`)
)

// ParseAddress reads an address as people type or paste one, and returns it as
// host:port. It looks nothing up.
func ParseAddress(text string) (string, error) { return parseAddress(text, 1) }

// ParseListen is [ParseAddress] for where to listen: the port may be 0, for any,
// and the host may be left out, for all.
func ParseListen(text string) (string, error) {
	if strings.HasPrefix(text, ":") && strings.Count(text, ":") == 1 {
		text = "0.0.0.0" + text
	}
	return parseAddress(text, 0)
}

func parseAddress(text string, lowestPort int) (string, error) {
	text = strings.TrimSpace(width.Fold.String(text)) // as East Asian keyboards type digits
	text = strings.TrimRight(schemePattern.ReplaceAllString(text, ""), "/ ")
	host, port, err := net.SplitHostPort(text)
	if err != nil {
		host, port = strings.Trim(text, "[]"), strconv.Itoa(defaultPort)
	}
	host = strings.TrimSpace(host)
	port = strings.TrimSpace(port)
	ip, notIP := netip.ParseAddr(host)
	switch {
	case host == "":
		return "", AddressError{NoAddress, ""}
	case numericPattern.MatchString(host):
		host, err = parseIPv4(host)
		if err != nil {
			return "", err
		}
	case notIP != nil && !fits(host, namePattern, 253), ip.Zone() != "" && !fits(ip.Zone(), zonePattern, 64):
		return "", AddressError{Name, host}
	}
	number, err := strconv.ParseUint(port, 10, 16)
	if err != nil || int(number) < lowestPort {
		return "", AddressError{Port, port}
	}
	return net.JoinHostPort(host, strconv.Itoa(int(number))), nil
}

// parseIPv4 takes commas too: many keypads have one as their decimal key.
func parseIPv4(text string) (string, error) {
	numbers := strings.FieldsFunc(text, func(r rune) bool { return r == '.' || r == ',' || r == ' ' })
	if len(numbers) != 4 {
		return "", AddressError{NumberCount, text}
	}
	var address [4]byte
	for i, digits := range numbers {
		number, err := strconv.ParseUint(digits, 10, 8)
		if err != nil {
			return "", AddressError{Number, digits}
		}
		address[i] = byte(number)
	}
	return netip.AddrFrom4(address).String(), nil
}

// Loopback reports whether an address, with or without its port, stays on this
// machine.
func Loopback(address string) bool {
	parsed, _ := ParseListen(address)
	host, _, _ := net.SplitHostPort(parsed)
	ip, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && ip.IsLoopback()
}

// shortAddress leaves the default port out, so that there is less to type.
func shortAddress(address netip.AddrPort) string {
	if address.Port() == defaultPort {
		return address.Addr().String()
	}
	return address.String()
}

// explainDial names why a connection could not be made.
func explainDial(err error) error {
	if errors.Is(err, ErrBlocked) {
		return ErrBlocked
	}
	if _, isName := errors.AsType[*net.DNSError](err); isName {
		return ErrNoSuchName
	}
	if failure, ok := errors.AsType[net.Error](err); ok && failure.Timeout() {
		return ErrNoAnswer
	}
	if errors.Is(err, errnoRefused) {
		return ErrRefused
	}
	return ErrUnreachable
}

// fits counts the letters itself: a pattern that did would copy all of Unicode's
// for each, and take 10 ms of every launch.
func fits(text string, pattern *regexp.Regexp, letters int) bool {
	return utf8.RuneCountInString(text) <= letters && pattern.MatchString(text)
}
