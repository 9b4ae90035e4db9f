// Package web serves the stylist's page for each handoff. The page loads nothing
// from elsewhere, and a link's token is its only key. Start at Handler.
package web

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"time"

	"digitalsalon/engine/render"
	"digitalsalon/kiosk/visit"
	"digitalsalon/store"
)

// Serve answers on a listener until the context ends.
func Serve(ctx context.Context, listener net.Listener, data *store.Store) error {
	server := &http.Server{
		Handler: Handler(data), MaxHeaderBytes: 32 << 10,
		ReadTimeout: 10 * time.Second, WriteTimeout: 5 * time.Minute, IdleTimeout: time.Minute,
	}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// Handler serves the handoffs in a store.
func Handler(data *store.Store) http.Handler {
	public := []string{store.ModelFile}
	for _, view := range render.Views() {
		public = append(public, store.ViewFile(string(view)))
	}
	routes := http.NewServeMux()
	routes.HandleFunc("GET "+visit.LinkPath+"{token}", func(w http.ResponseWriter, r *http.Request) {
		token := r.PathValue("token")
		dir, err := data.HandoffDir(store.Token(token))
		var page bytes.Buffer
		if err == nil {
			// Relative links keep working behind a proxy that adds a path.
			err = writePage(&page, dir, func(name string) (string, error) { return token + "/" + name, nil })
		}
		if err != nil {
			refuse(w, err)
			return
		}
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		_, _ = page.WriteTo(w)
	})
	routes.HandleFunc("GET "+visit.LinkPath+"{token}/{file}", func(w http.ResponseWriter, r *http.Request) {
		name := r.PathValue("file")
		dir, err := data.HandoffDir(store.Token(r.PathValue("token")))
		if err != nil || !slices.Contains(public, name) {
			refuse(w, fs.ErrNotExist)
			return
		}
		w.Header().Set("Content-Type", contentType(name))
		http.ServeFile(w, r, filepath.Join(dir, name))
	})
	routes.HandleFunc("/", func(w http.ResponseWriter, _ *http.Request) { refuse(w, fs.ErrNotExist) })

	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("Referrer-Policy", "no-referrer")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "private, no-cache")
		routes.ServeHTTP(w, r)
	})
}

func refuse(w http.ResponseWriter, err error) {
	status, text := http.StatusNotFound, struct{ Title, Advice string }{"No look here", "Scan the code on the salon's screen again, or check that the whole link was copied."}
	if !errors.Is(err, fs.ErrNotExist) {
		status, text.Title, text.Advice = http.StatusInternalServerError, "This look cannot be opened", "Its files on the kiosk are damaged or from a newer version. Please tell the salon."
		if withPath, ok := errors.AsType[*os.PathError](err); ok {
			err = withPath.Err // The path holds the token.
		}
		slog.Error("cannot show a handoff", "cause", err)
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_ = pages.ExecuteTemplate(w, "missing", text)
}
