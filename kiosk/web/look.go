package web

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strconv"

	"digitalsalon/store"
)

// standaloneFile is the name under which a page is saved whole.
const standaloneFile = "handoff.html"

// fileShape matches the files that a link gives out.
var fileShape = regexp.MustCompile(`^(handoff\.glb|[a-z-]{1,20}\.jpg)$`)

// opened is a handoff that a request has the right to.
type opened struct {
	store.Handoff
	key      string // its name in the address
	revision int
}

type lookHandler func(http.ResponseWriter, *http.Request, opened) error

// opening returns a way to serve the handoff that find gives for the key in an address. A request is about the
// revision that it names, or else the latest.
func opening(find func(key string) (store.Handoff, error)) func(lookHandler) handler {
	return func(serve lookHandler) handler {
		return func(w http.ResponseWriter, r *http.Request) (err error) {
			o := opened{key: r.PathValue("key")}
			if o.Handoff, err = find(o.key); err == nil {
				err = readForm(w, r)
			}
			if err != nil {
				return err
			}
			o.revision, _ = strconv.Atoi(cmp.Or(r.PathValue("revision"), r.Form.Get("revision"), strconv.Itoa(o.Revisions)))
			if o.revision < 1 || o.revision > o.Revisions {
				return fs.ErrNotExist
			}
			if o.Personal {
				return overTLS(func(w http.ResponseWriter, r *http.Request) error { return serve(w, r, o) })(w, r)
			}
			return serve(w, r, o)
		}
	}
}

// routeLooks serves what a link and the board have in common.
func (s *Site) routeLooks(routes *http.ServeMux, path string, find func(key string) (store.Handoff, error)) {
	with := opening(find)
	routes.Handle("GET "+path+"{key}", with(showLook))
	routes.Handle("GET "+path+"{key}/{revision}/{file}", with(sendFile))
	routes.Handle("GET "+path+"{key}/{file}", with(func(w http.ResponseWriter, r *http.Request, o opened) error {
		o.revision = 1
		return sendFile(w, r, o)
	}))
	routes.Handle("POST "+path+"{key}/open", with(s.summon))
	routes.Handle("POST "+path+"{key}/delete", with(func(w http.ResponseWriter, _ *http.Request, o opened) error {
		if err := s.Store.DeleteHandoff(o.Token); err != nil {
			return err
		}
		return message{Status: http.StatusOK, Title: "The look is deleted", Advice: "Its pictures, 3D file and notes are gone from the kiosk, and its link no longer opens. Any copy online goes next, and the salon’s backups in time."}
	}))
}

func showLook(w http.ResponseWriter, r *http.Request, o opened) error {
	p, err := newPage(o.Handoff, o.revision, func(name string) string { return fmt.Sprintf("%s/%d/%s", o.key, o.revision, name) })
	if err != nil {
		return err
	}
	p.Key = o.key
	_, p.Staff = phoneOf(r)
	return show(w, http.StatusOK, "handoff", p)
}

func sendFile(w http.ResponseWriter, r *http.Request, o opened) error {
	name := r.PathValue("file")
	if name == standaloneFile {
		return sendStandalone(w, o)
	}
	if !fileShape.MatchString(name) {
		return fs.ErrNotExist
	}
	file, err := os.Open(filepath.Join(o.Dir(o.revision), name))
	if err != nil {
		return err
	}
	defer file.Close()
	w.Header().Set("Content-Type", contentType(name))
	http.ServeContent(w, r, "", o.Created, file)
	return nil
}

func sendStandalone(w http.ResponseWriter, o opened) error {
	write, err := standalone(o.Handoff, o.revision)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Content-Disposition", `attachment; filename="`+standaloneFile+`"`)
	_ = write(w) // The phone has gone.
	return nil
}

func (s *Site) summon(_ http.ResponseWriter, r *http.Request, o opened) error {
	by, back := "The client", fmt.Sprintf("../%s?revision=%d", o.key, o.revision)
	if phone, staff := phoneOf(r); staff {
		by = phone.Name
	}
	err := s.Store.Summon(r.Context(), store.Summons{Token: o.Token, Revision: o.revision, By: by})
	if errors.Is(err, store.ErrKioskBusy) {
		return message{http.StatusConflict, "The kiosk is not free", err.Error(), back}
	} else if err != nil {
		return err
	}
	return message{http.StatusOK, "It is on the kiosk", "Change it there, and go to Share. That adds a revision to this link, and keeps the original.", back}
}
