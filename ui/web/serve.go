package web

import (
	"context"
	"crypto/subtle"
	"embed"
	"html/template"
	"io"
	"log"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/text/language"

	"flotilla/assets"
	"flotilla/game"
	"flotilla/game/table"
	"flotilla/ui/internal/play/shipyard"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/words"
)

// The limits. docs/protocol.md states those that a user could meet.
const (
	maxConnections = 512
	maxPerAddress  = 128 // a browser opens six, and a whole table may share one address
	maxStreams     = 4   // of one person
	maxHeaderBytes = 16 << 10
	maxBodyBytes   = 2 << 10
	actionRate     = 30 // a second, for one person
	actionBurst    = 300
	patience       = 5 * time.Second // with a request, or with a phone that takes nothing
	heartbeat      = time.Second
)

const cookieName = "flotilla"

//go:embed page templates
var files embed.FS

// templates are read when the first is needed, so that they cost a launch nothing.
var templates = sync.OnceValue(func() *template.Template { return template.Must(template.ParseFS(files, "templates/*")) })

// listening is the page while it is open.
type listening struct {
	server  *http.Server
	address netip.AddrPort
	secret  string
	end     context.CancelFunc // ends the streams
}

func (s *Server) listen(at table.Key) (*listening, error) {
	kept := readDoor(s.config.Store, at)
	listener, err := bind(s.config.Listen, kept.Port)
	if err != nil {
		return nil, err
	}
	ctx, end := context.WithCancel(context.Background())
	l := &listening{address: listener.Addr().(*net.TCPAddr).AddrPort(), secret: kept.Secret, end: end}
	kept.Port = int(l.address.Port())
	s.changeDoor(func(d *door) { *d = kept })
	l.server = &http.Server{
		Handler:     guard(kept.Secret, s.routes()),
		ReadTimeout: patience, WriteTimeout: 2 * patience, IdleTimeout: time.Minute, MaxHeaderBytes: maxHeaderBytes,
		BaseContext: func(net.Listener) context.Context { return ctx },
		ConnState:   limitConnections(),
		ErrorLog:    log.New(io.Discard, "", 0),
	}
	go func() { _ = l.server.Serve(listener) }() // it ends with shut
	return l, nil
}

// shut leaves the streams a moment for their last pictures.
func (l *listening) shut() {
	if l != nil {
		l.end()
		ctx, cancel := context.WithTimeout(context.Background(), 300*time.Millisecond)
		defer cancel()
		_, _ = l.server.Shutdown(ctx), l.server.Close()
	}
}

// limitConnections closes one that is too many, so that no caller can use them all up.
func limitConnections() func(net.Conn, http.ConnState) {
	var mu sync.Mutex
	var from []netip.Addr
	return func(c net.Conn, state http.ConnState) {
		mu.Lock()
		defer mu.Unlock()
		caller := c.RemoteAddr().(*net.TCPAddr).AddrPort().Addr()
		switch state {
		case http.StateNew:
			from = append(from, caller)
			others := slices.DeleteFunc(slices.Clone(from), func(a netip.Addr) bool { return a == caller })
			if len(from) > maxConnections || len(from)-len(others) > maxPerAddress {
				c.Close()
			}
		case http.StateClosed:
			i := slices.Index(from, caller)
			from = slices.Delete(from, i, i+1)
		}
	}
}

// guard lets through only what has the link's secret, and does not come from another site.
// The link names the host by its address, so a request that names it otherwise comes from a
// site that has pointed its own name here.
func guard(secret string, routes http.Handler) http.Handler {
	routes = http.NewCrossOriginProtection().Handler(http.StripPrefix("/"+secret, routes))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", "default-src 'self'; style-src 'self' 'unsafe-inline'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'")
		w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
		w.Header().Set("Referrer-Policy", "strict-origin") // which leaves the secret out
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store")
		host := (&url.URL{Host: r.Host}).Hostname()
		given, _, whole := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
		origin := r.Header.Get("Origin")
		switch {
		case net.ParseIP(host) == nil && host != "localhost", origin != "" && origin != "http://"+r.Host:
			http.Error(w, http.StatusText(http.StatusForbidden), http.StatusForbidden)
		case subtle.ConstantTimeCompare([]byte(strings.ToLower(given)), []byte(secret)) != 1:
			http.Error(w, voiceOf(r).T("phone.wrong-link"), http.StatusNotFound)
		case !whole || given != secret: // as a person may type it
			http.Redirect(w, r, "/"+secret+"/", http.StatusSeeOther)
		default:
			routes.ServeHTTP(w, r)
		}
	})
}

func voiceOf(r *http.Request) words.Voice {
	tags, _, _ := language.ParseAcceptLanguage(r.Header.Get("Accept-Language")) // what cannot be read gets English
	var locales []string
	for _, tag := range tags {
		locales = append(locales, tag.String())
	}
	return words.Voice{Voice: text.Voice(text.Match(locales...))}
}

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) {
		caller, _, _ := net.SplitHostPort(r.RemoteAddr)
		if own, _, _ := net.SplitHostPort(r.Host); caller != own {
			s.first.Do(func() { s.change(func() { s.reached = true }) })
		}
		_ = templates().ExecuteTemplate(w, "page.html", voiceOf(r)) // only a phone that has gone can fail
	})
	mux.HandleFunc("GET /grids", func(w http.ResponseWriter, r *http.Request) {
		var rules game.Rules
		s.look(func() { rules = s.now.Rules })
		_, _ = w.Write(Sheet(rules, voiceOf(r)))
	})
	mux.HandleFunc("GET /events", s.stream)
	mux.HandleFunc("POST /do", s.act)
	mux.HandleFunc("GET /page/{file}", func(w http.ResponseWriter, r *http.Request) { serveFile(w, files, "page/"+r.PathValue("file")) })
	mux.HandleFunc("GET /art/{file...}", func(w http.ResponseWriter, r *http.Request) { serveFile(w, assets.Files, r.PathValue("file")) })
	mux.HandleFunc("GET /art/hull/{kind}/{length}", serveHull)
	return mux
}

// fileTypes is our own, since on Windows any program may change the system's.
var fileTypes = map[string]string{".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}

func serveFile(w http.ResponseWriter, from embed.FS, name string) {
	content, err := from.ReadFile(name)
	if err != nil || fileTypes[path.Ext(name)] == "" {
		http.NotFound(w, nil)
		return
	}
	serveContent(w, path.Ext(name), content)
}

// serveContent lets a browser keep art, which a lamp in the dark must not wait for.
func serveContent(w http.ResponseWriter, extension string, content []byte) {
	if extension == ".svg" {
		w.Header().Set("Cache-Control", "private, max-age=86400")
	}
	w.Header().Set("Content-Type", fileTypes[extension])
	_, _ = w.Write(content)
}

func serveHull(w http.ResponseWriter, r *http.Request) {
	ship := game.Ship{Kind: game.Kind(r.PathValue("kind"))}
	ship.Length, _ = strconv.Atoi(r.PathValue("length"))
	if !slices.Contains(game.Kinds(), ship.Kind) || ship.Length < 1 || ship.Length > game.MaxLength {
		http.NotFound(w, r)
	} else if art := shipyard.Art(ship); strings.HasPrefix(art, "<") {
		serveContent(w, ".svg", []byte(art))
	} else {
		serveFile(w, assets.Files, art+".svg")
	}
}
