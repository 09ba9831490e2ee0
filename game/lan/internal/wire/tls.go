package wire

import (
	"bufio"
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"math/big"
	"net"
	"os"
	"time"

	"flotilla/game"
)

const (
	protocolName = "flotilla"
	// greetingTime bounds the handshake and the first message together.
	greetingTime = 5 * time.Second
)

// Identity is a seat's key, ready for TLS.
type Identity struct{ config *tls.Config }

// NewIdentity wraps a key in a certificate. No authority vouches for it, and
// none is needed: the handshake proves that each side holds its key, and the
// match's log says which keys belong at the table.
func NewIdentity(key ed25519.PrivateKey) (Identity, error) {
	template := &x509.Certificate{SerialNumber: big.NewInt(1), NotAfter: time.Date(9999, 12, 31, 0, 0, 0, 0, time.UTC)}
	der, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		return Identity{}, err
	}
	return Identity{&tls.Config{
		Certificates:           []tls.Certificate{{Certificate: [][]byte{der}, PrivateKey: key}},
		MinVersion:             tls.VersionTLS13,
		NextProtos:             []string{protocolName},
		ClientAuth:             tls.RequireAnyClientCert,
		InsecureSkipVerify:     true, // the caller checks Conn.Peer
		SessionTicketsDisabled: true,
	}}, nil
}

// Accept secures a connection as its host.
func (id Identity) Accept(ctx context.Context, raw net.Conn) (*Conn, error) {
	return secure(ctx, raw, tls.Server(raw, id.config))
}

// Open secures a connection as its guest.
func (id Identity) Open(ctx context.Context, raw net.Conn) (*Conn, error) {
	return secure(ctx, raw, tls.Client(raw, id.config))
}

// secure closes the connection if it fails. [ErrNotFlotilla] comes with [ErrLost]
// if the other side only hung up, which a Flotilla that has given up does too.
func secure(ctx context.Context, raw net.Conn, secured *tls.Conn) (*Conn, error) {
	err := errors.Join(raw.SetDeadline(time.Now().Add(greetingTime)), secured.HandshakeContext(ctx))
	if state := secured.ConnectionState(); err == nil && state.NegotiatedProtocol == protocolName {
		if key, ok := state.PeerCertificates[0].PublicKey.(ed25519.PublicKey); ok {
			return &Conn{Peer: game.Key(key), raw: raw, tls: secured, in: bufio.NewReaderSize(secured, MaxFrameBytes), writing: make(chan struct{}, 1)}, nil
		}
	}
	_ = raw.Close()
	if errors.Is(err, os.ErrDeadlineExceeded) {
		return nil, ErrMute
	}
	if hungUp(err) {
		err = ErrLost
	}
	return nil, fmt.Errorf("%w (%w)", ErrNotFlotilla, err)
}

// hungUp reports whether a handshake failed with nothing wrong said in it. TLS
// gives its alerts as operations of other names.
func hungUp(err error) bool {
	failure, isFailure := errors.AsType[*net.OpError](err)
	broken := isFailure && (failure.Op == "read" || failure.Op == "write")
	return broken || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, net.ErrClosed)
}
