// Package web serves each handoff's page and the stylists' board. Pages load nothing
// from elsewhere. A link's token is the only key to its handoff, and a paired phone's
// cookie, over TLS, the only key to the board. Start at Site.Handler.
package web

import (
	"bytes"
	"context"
	"crypto/tls"
	"errors"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"os"
	"sync"
	"time"

	"digitalsalon/engine/hairfile"
	"digitalsalon/kiosk/visit"
	"digitalsalon/store"
)

// Site is the pages of one unit.
type Site struct {
	Store   *store.Store
	BaseURL func() (string, error)
	// CertFile and KeyFile, if set, replace the unit's own certificate.
	CertFile, KeyFile string
	// Receive stores a file from another unit.
	Receive func(hairfile.Handoff) (store.Token, error)
	// Inbox is the kiosk's, or nil if there is no screen.
	Inbox *visit.Inbox

	receiving sync.Mutex
}

const (
	patience     = 10 * time.Second // for a request to arrive
	mostFormSize = 32 << 10
)

// Serve answers on a listener, in plain HTTP and in TLS, until the context ends.
func (s *Site) Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{
		Handler: s.Handler(), MaxHeaderBytes: 32 << 10, ReadTimeout: patience, WriteTimeout: 5 * time.Minute, IdleTimeout: time.Minute,
		ErrorLog: slog.NewLogLogger(slog.Default().Handler(), slog.LevelDebug), // Each browser warning ends a handshake.
	}
	secure := &tls.Config{GetCertificate: func(*tls.ClientHelloInfo) (*tls.Certificate, error) {
		pair, err := s.certificate()
		if err != nil {
			slog.Error("cannot speak TLS", "cause", err)
		}
		return &pair, err
	}}
	go func() { _, _, _ = s.Store.Find("", 0, 0) }() // The board's first visitor need not wait for its index.
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	if err := server.Serve(listenForEither(listener, secure)); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// handler answers a request, or returns why not.
type handler func(http.ResponseWriter, *http.Request) error

func (h handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if err := h(w, r); err != nil {
		refuse(w, err)
	}
}

// Handler returns the whole site. Its links are relative, so it works behind a proxy that adds a path.
func (s *Site) Handler() http.Handler {
	routes, board := http.NewServeMux(), http.NewServeMux()
	for _, mux := range []*http.ServeMux{routes, board} {
		mux.Handle("/", handler(func(http.ResponseWriter, *http.Request) error { return fs.ErrNotExist }))
	}
	s.routeLooks(routes, visit.LinkPath, func(key string) (store.Handoff, error) { return s.Store.Handoff(store.Token(key)) })
	s.routeBoard(board)
	routes.Handle(boardPath, s.forStaff(board))
	routes.Handle("GET "+visit.PairPath+"{invitation}", overTLS(s.askToPair))
	routes.Handle("POST "+visit.PairPath+"{invitation}", overTLS(s.pair))
	routes.Handle("GET "+visit.SendPath+"{secret}", overTLS(s.askForPhoto))
	routes.Handle("POST "+visit.SendPath+"{secret}", overTLS(s.receivePhoto))

	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("Referrer-Policy", "no-referrer")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("X-Robots-Tag", "noindex")
		w.Header().Set("Cache-Control", "private, no-cache")
		routes.ServeHTTP(w, r)
	})
}

// readForm reads a small form.
func readForm(w http.ResponseWriter, r *http.Request) error {
	if r.Body = http.MaxBytesReader(w, r.Body, mostFormSize); r.ParseForm() != nil {
		return message{Status: http.StatusRequestEntityTooLarge, Title: "That could not be read", Advice: "Go back, and write less."}
	}
	return nil
}

// seeOther sends the browser on to a relative address.
func seeOther(w http.ResponseWriter, address string) error {
	w.Header().Set("Location", address)
	w.WriteHeader(http.StatusSeeOther)
	return nil
}

func show(w http.ResponseWriter, status int, name string, data any) error {
	var page bytes.Buffer
	if err := pages.ExecuteTemplate(&page, name, data); err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = page.WriteTo(w)
	return nil
}

// message is a page that says one thing.
type message struct {
	Status        int
	Title, Advice string
	Back          string // a link to the look; empty for none
}

func (m message) Error() string { return m.Title }

func refuse(w http.ResponseWriter, err error) {
	m, said := errors.AsType[message](err)
	switch refusal, refused := errors.AsType[store.Refusal](err); {
	case said:
	case refused:
		m = message{Status: http.StatusUnprocessableEntity, Title: "That was not saved", Advice: refusal.Error() + " Go back to try again."}
	case errors.Is(err, store.ErrExpired):
		m = message{Status: http.StatusGone, Title: "This link has expired", Advice: "Make a new look on the salon’s kiosk. If you saved the 3D file, the salon can open that."}
	case errors.Is(err, fs.ErrNotExist):
		m = message{Status: http.StatusNotFound, Title: "No look here", Advice: "It may have expired, or been deleted. Scan the code on the salon’s screen again, or check that the whole link was copied."}
	default:
		m = message{Status: http.StatusInternalServerError, Title: "This cannot be done just now", Advice: "The kiosk’s disk is full, or its files are damaged or from a newer version. Please tell the salon."}
		if withPath, ok := errors.AsType[*os.PathError](err); ok {
			err = withPath.Err // The path holds the token.
		}
		slog.Error("cannot answer a phone", "cause", err)
	}
	_ = show(w, m.Status, "message", m)
}
