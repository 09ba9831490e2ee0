package web

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"maps"
	"net"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"flotilla/game"
	"flotilla/game/lan"
	"flotilla/game/store"
	"flotilla/game/table"
)

const (
	defaultPort  = 47475
	doorFormat   = 1
	maxDoorBytes = 64 << 10
	secretLength = 16 // letters and digits, of five bits each
)

// door is what lets a phone come back to a table after the host has been restarted. It is
// stored for the owner's eyes only.
type door struct {
	Format  int                  `json:"format"`
	Port    int                  `json:"port"`
	Secret  string               `json:"secret"`
	Cookies map[string]table.Key `json:"cookies"` // by their digests; it is replaced, and never changed

	path string
}

func digest(cookie string) string {
	sum := sha256.Sum256([]byte(cookie))
	return hex.EncodeToString(sum[:])
}

// readDoor returns a table's door, or a new one. It deletes those of tables that have closed.
func readDoor(s *store.Store, at table.Key) door {
	folder := filepath.Join(s.Dir(), "phones")
	if tables, unreadable := s.Tables(); len(unreadable) == 0 {
		files, _ := os.ReadDir(folder) // there is none before the first table
		for _, file := range files {
			key := table.Key(strings.TrimSuffix(file.Name(), ".json"))
			info, err := file.Info()
			if err == nil && stale(info) && key != at && !slices.ContainsFunc(tables, func(t store.Table) bool { return t.Host == key }) {
				_ = store.RemoveFile(filepath.Join(folder, file.Name())) // it opens nothing any more
			}
		}
	}
	path := filepath.Join(folder, string(at)+".json")
	d := store.ReadJSON[door](path, maxDoorBytes)
	if d.Format != doorFormat || len(d.Secret) != secretLength || regexp.MustCompile(`[^a-z2-7]`).MatchString(d.Secret) {
		d = door{Format: doorFormat, Secret: strings.ToLower(rand.Text()[:secretLength])}
	}
	d.path = path
	return d
}

// stale spares the door of a table that another window has only just opened.
func stale(info os.FileInfo) bool { return time.Since(info.ModTime()) > 24*time.Hour }

// changeDoor stores a change before any phone can rely on it. If the disk fails, the store
// keeps trying, and the window says so.
func (s *Server) changeDoor(change func(*door)) {
	s.saving.Lock()
	defer s.saving.Unlock()
	var d door
	s.look(func() { d = s.door })
	cookies := map[string]table.Key{}
	maps.Copy(cookies, d.Cookies)
	d.Cookies = cookies
	change(&d)
	if store.WriteJSON(d.path, d) != nil {
		s.config.Store.Write(store.UnsavedTable+"phones", func() error {
			s.saving.Lock()
			defer s.saving.Unlock()
			var latest door
			s.look(func() { latest = s.door })
			return store.WriteJSON(latest.path, latest)
		})
	}
	s.change(func() { s.door = d })
}

// cookieOf renews a caller's cookie, and gives one to a caller that has none. A page gets
// its own before it joins, so that it is known even if the answer to that is lost.
func cookieOf(w http.ResponseWriter, r *http.Request) string {
	const year = 365 * 24 * 60 * 60 // with no path, the cookie is kept for this link alone
	cookie := &http.Cookie{Name: cookieName, Value: rand.Text(), MaxAge: year, HttpOnly: true, SameSite: http.SameSiteLaxMode}
	if had, err := r.Cookie(cookieName); err == nil {
		cookie.Value = had.Value
	}
	http.SetCookie(w, cookie)
	return cookie.Value
}

// admit makes a visitor one person at the table, however often it is asked. One who has been
// here before is the same person, unless another name would take their results over.
func (s *Server) admit(cookie, name string) (err error) {
	s.changeDoor(func(d *door) {
		var people table.Line
		s.look(func() { people = s.now.People })
		maps.DeleteFunc(d.Cookies, func(_ string, known table.Key) bool { return people.Person(known).Key == "" })
		known := people.Person(d.Cookies[digest(cookie)])
		if known.OnPhone() {
			return
		}
		key := known.Key
		if key == "" || known.Played > 0 && !strings.EqualFold(known.Name, name) {
			key = table.Key(digest(rand.Text()))
		}
		if err = <-s.host.Do(table.Add{Key: key, Player: game.Player{Name: name}, Phone: true}); err == nil {
			d.Cookies[digest(cookie)] = key
		}
	})
	return err
}

// Hand gives the seat of a phone that is dead to the phone of someone who has no seat in this
// match, who then leaves the table. The old cookie stops working. It waits for the disk.
func (s *Server) Hand(seated, to table.Key) error {
	var err error
	s.changeDoor(func(d *door) {
		if err = <-s.host.Do(table.Hand{From: seated, To: to}); err != nil {
			return
		}
		for cookie, key := range d.Cookies {
			switch key {
			case seated:
				delete(d.Cookies, cookie)
			case to:
				d.Cookies[cookie] = seated
			}
		}
	})
	return err
}

// bind takes the port that was asked for. With none it tries the table's last, where phones
// will look, then the usual one, and then any.
func bind(listen string, last int) (listener net.Listener, err error) {
	host, port, err := net.SplitHostPort(listen)
	if err != nil {
		host = listen
	}
	ports := []string{port}
	switch port {
	case "":
		ports = []string{strconv.Itoa(cmp.Or(last, defaultPort)), strconv.Itoa(defaultPort), "0"}
	case "0":
		ports = []string{strconv.Itoa(last), "0"}
	}
	for _, port := range ports {
		if listener, err = net.Listen("tcp", net.JoinHostPort(host, port)); err == nil {
			return listener, nil
		}
	}
	return nil, lan.ListenError(listen, err)
}

// link returns what the QR code holds. A page that listens everywhere is named by the address
// at which the table is likeliest to be reached.
func (l *listening) link(likeliest string) string {
	ip := l.address.Addr().Unmap()
	if ip.IsUnspecified() {
		address, err := lan.ParseAddress(likeliest)
		parsed, notIP := netip.ParseAddrPort(address)
		if errors.Join(err, notIP) != nil {
			return ""
		}
		ip = parsed.Addr()
	}
	return "http://" + netip.AddrPortFrom(ip.WithZone(""), l.address.Port()).String() + "/" + l.secret + "/"
}
