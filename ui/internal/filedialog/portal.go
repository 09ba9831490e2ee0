//go:build unix

package filedialog

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"time"

	"github.com/godbus/dbus/v5"
)

const (
	portalName       = "org.freedesktop.portal.Desktop"
	portalPath       = "/org/freedesktop/portal/desktop"
	chooserInterface = "org.freedesktop.portal.FileChooser"
	requestInterface = "org.freedesktop.portal.Request"
)

// The portal's responses.
const (
	responseChosen uint32 = iota
	responseCancelled
	responseEnded
)

// portal asks the XDG desktop portal, on a connection of its own. The portal
// takes a dialog away when the connection that asked for it closes.
type portal struct {
	patience time.Duration // for the bus and the portal to answer; the player has no limit
	pulse    time.Duration // between checks that the portal is still alive
	reaction time.Duration // less than a person needs to see a dialog and close it
}

func (p portal) ask(ctx context.Context, purpose purpose, r Request) (string, error) {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	signals := make(chan *dbus.Signal, 8)
	var conn *dbus.Conn
	var handle dbus.ObjectPath
	var owner string
	err := p.promptly(hangUp, func() (err error) {
		conn, err = connect(ctx, signals)
		if err != nil {
			return err
		}
		handle, owner, err = request(conn, purpose, r)
		return err
	})
	if err != nil {
		return "", err
	}

	shown, pulse := time.Now(), time.NewTicker(p.pulse)
	defer pulse.Stop()
	for {
		select {
		case signal, connected := <-signals:
			if !connected {
				return "", errors.New("the session bus has gone")
			}
			if signal.Sender == owner && signal.Path == handle && signal.Name == requestInterface+".Response" {
				return readResponse(signal.Body, time.Since(shown) < p.reaction)
			}
		case <-pulse.C:
			err := p.promptly(hangUp, func() error {
				return conn.Object(owner, portalPath).Call("org.freedesktop.DBus.Peer.Ping", 0).Err
			})
			if err != nil && len(signals) == 0 {
				return "", err
			}
		}
	}
}

// promptly runs a step that talks to the bus, and hangs up if it takes too long.
func (p portal) promptly(hangUp func(), step func() error) error {
	limit := time.AfterFunc(p.patience, hangUp)
	err := step()
	if !limit.Stop() {
		return fmt.Errorf("the desktop portal did not answer in %v", p.patience)
	}
	return err
}

// connect listens before anything is asked, since a response may overtake the
// reply that names its request.
func connect(ctx context.Context, signals chan *dbus.Signal) (*dbus.Conn, error) {
	conn, err := dbus.SessionBusPrivateNoAutoStartup(dbus.WithContext(ctx))
	if err != nil {
		return nil, err
	}
	conn.Signal(signals)
	if err := conn.Auth(nil); err != nil {
		return nil, err
	}
	if err := conn.Hello(); err != nil {
		return nil, err
	}
	return conn, conn.AddMatchSignal(dbus.WithMatchInterface(requestInterface), dbus.WithMatchMember("Response"))
}

// The portal's form of a filter.
type (
	portalFilter struct {
		Label string
		Rules []portalRule
	}
	portalRule struct {
		Type    uint32 // 0 for a pattern of names
		Pattern string
	}
)

// request opens the dialog. It returns the request's handle, and the unique name
// of the process that has it: a portal that is started again knows nothing of it.
func request(conn *dbus.Conn, p purpose, r Request) (handle dbus.ObjectPath, owner string, err error) {
	var filters []portalFilter
	for _, f := range r.filters() {
		filters = append(filters, portalFilter{f.label, []portalRule{{Pattern: f.pattern}}})
	}
	method, parent := ".OpenFile", ""
	options := map[string]dbus.Variant{"filters": dbus.MakeVariant(filters)}
	if p == toSave {
		method, options["current_name"] = ".SaveFile", dbus.MakeVariant(r.Name+r.Suffix)
	}
	if r.Folder != "" {
		options["current_folder"] = dbus.MakeVariant([]byte(r.Folder + "\x00"))
	}
	if r.Owner != 0 {
		parent = fmt.Sprintf("x11:%x", r.Owner)
	}
	err = conn.Object(portalName, portalPath).Call(chooserInterface+method, 0, parent, r.Title, options).Store(&handle)
	if err != nil {
		return "", "", err
	}
	err = conn.BusObject().Call("org.freedesktop.DBus.GetNameOwner", 0, portalName).Store(&owner)
	return handle, owner, err
}

// readResponse tells by its haste whether a dialog that "ended" was never shown
// or was closed from its title bar. The portal has one response for both.
func readResponse(body []any, hasty bool) (string, error) {
	var response uint32
	var results map[string]dbus.Variant
	if err := dbus.Store(body, &response, &results); err != nil {
		return "", err
	}
	if response == responseCancelled || response == responseEnded && !hasty {
		return "", ErrCancelled
	}
	uris, _ := results["uris"].Value().([]string)
	if response != responseChosen || len(uris) == 0 {
		return "", fmt.Errorf("the desktop portal gave response %d, and no file", response)
	}
	file, err := url.Parse(uris[0])
	if err != nil || file.Scheme != "file" {
		return "", fmt.Errorf("%s is not a file of this machine", uris[0])
	}
	return file.Path, nil
}
