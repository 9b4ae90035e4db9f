package web

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"digitalsalon/engine/hairfile"
	"digitalsalon/engine/render"
	"digitalsalon/kiosk/visit"
	"digitalsalon/store"
)

const (
	boardPath = "/board/"
	pageSize  = 30
	// The prefix has browsers keep it to this host and to TLS.
	cookieName = "__Host-phone"
)

type phoneKey struct{}

// phoneOf returns the paired phone that made a request of the board.
func phoneOf(r *http.Request) (store.Phone, bool) {
	phone, ok := r.Context().Value(phoneKey{}).(store.Phone)
	return phone, ok
}

func overTLS(serve handler) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		if r.TLS == nil {
			return message{Status: http.StatusForbidden, Title: "This needs a private connection", Advice: "Start the address with https:// in place of http://."}
		}
		return serve(w, r)
	}
}

// forStaff lets only paired phones through, and no other site act for them.
func (s *Site) forStaff(board http.Handler) handler {
	guarded := http.NewCrossOriginProtection().Handler(board)
	return overTLS(func(w http.ResponseWriter, r *http.Request) error {
		var secret store.Token
		if cookie, err := r.Cookie(cookieName); err == nil {
			secret = store.Token(cookie.Value)
		}
		phone, paired := s.Store.Phone(secret)
		if !paired {
			return message{Status: http.StatusForbidden, Title: "This phone is not paired", Advice: "On the kiosk, tap Staff, enter the PIN, and choose “Pair a phone”."}
		}
		// These addresses hold no secret, and older browsers name a form's origin only with a referrer.
		w.Header().Set("Referrer-Policy", "same-origin")
		remember(w, secret)
		guarded.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), phoneKey{}, phone)))
		return nil
	})
}

func remember(w http.ResponseWriter, secret store.Token) {
	const year = 365 * 24 * 60 * 60
	http.SetCookie(w, &http.Cookie{Name: cookieName, Value: string(secret), Path: "/", MaxAge: year, Secure: true, HttpOnly: true, SameSite: http.SameSiteLaxMode})
}

var usedUp = message{Status: http.StatusGone, Title: "This code has been used, or has run out", Advice: "Each code pairs one phone, within ten minutes. Make another on the kiosk’s staff screen."}

// askToPair uses nothing up, as a camera may fetch a link before anyone opens it.
func (s *Site) askToPair(w http.ResponseWriter, r *http.Request) error {
	if !s.Store.Invited(store.Token(r.PathValue("invitation"))) {
		return usedUp
	}
	return show(w, http.StatusOK, "pair", store.MostPhoneName)
}

func (s *Site) pair(w http.ResponseWriter, r *http.Request) error {
	if err := readForm(w, r); err != nil {
		return err
	}
	secret, err := s.Store.Pair(store.Token(r.PathValue("invitation")), r.Form.Get("name"))
	if errors.Is(err, os.ErrNotExist) {
		return usedUp
	} else if err != nil {
		return err
	}
	remember(w, secret)
	return seeOther(w, ".."+boardPath)
}

// routeBoard names handoffs by ID, so a phone that is revoked keeps no link.
func (s *Site) routeBoard(routes *http.ServeMux) {
	s.routeLooks(routes, boardPath, s.Store.HandoffByID)
	routes.Handle("GET "+boardPath+"{$}", handler(s.showBoard))
	routes.Handle("POST "+boardPath+"{$}", handler(s.receive))
	routes.Handle("POST "+boardPath+"{key}/note", opening(s.Store.HandoffByID)(func(w http.ResponseWriter, r *http.Request, o opened) error {
		phone, _ := phoneOf(r)
		if err := s.Store.AddNote(o.Token, store.Note{Kind: store.NoteKind(r.Form.Get("kind")), By: phone.Name, Text: r.Form.Get("text"), Revision: o.revision}); err != nil {
			return err
		}
		return seeOther(w, "../"+o.key+"?revision="+strconv.Itoa(o.revision)+"#notes")
	}))
}

type boardPage struct {
	Phone        store.Phone
	Query        string
	Rows         []boardRow
	Total        int
	Newer, Older string
}

type boardRow struct {
	store.Handoff
	ID, Picture string
}

func (s *Site) showBoard(w http.ResponseWriter, r *http.Request) error {
	p := boardPage{Query: r.URL.Query().Get("q")}
	p.Phone, _ = phoneOf(r)
	from, _ := strconv.Atoi(r.URL.Query().Get("from"))
	from = min(max(from, 0), 1<<30)
	found, total, err := s.Store.Find(p.Query, from, pageSize)
	if err != nil {
		return err
	}
	for _, h := range found {
		id := h.Token.ID()
		p.Rows = append(p.Rows, boardRow{h, id, id + "/" + strconv.Itoa(h.Revisions) + "/" + smallest(h.Dir(h.Revisions), string(render.Views()[0]))})
	}
	at := func(from int) string { return "?" + url.Values{"q": {p.Query}, "from": {strconv.Itoa(from)}}.Encode() }
	if p.Total = total; from > 0 {
		p.Newer = at(max(from-pageSize, 0))
	}
	if from+pageSize < total {
		p.Older = at(from + pageSize)
	}
	return show(w, http.StatusOK, "board", p)
}

// smallest returns the name of a picture's small copy, or of the picture if it has none.
func smallest(dir, picture string) string {
	if _, err := os.Stat(filepath.Join(dir, store.SmallFile(picture))); err != nil {
		return store.PictureFile(picture)
	}
	return store.SmallFile(picture)
}

// receive takes in a 3D file that a client has brought from another unit.
func (s *Site) receive(w http.ResponseWriter, r *http.Request) error {
	if !s.receiving.TryLock() {
		return message{Status: http.StatusTooManyRequests, Title: "Another file is being opened", Advice: "Go back, and try again in a moment."}
	}
	defer s.receiving.Unlock()
	_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(2 * time.Minute))
	contents, err := uploaded(r)
	if err == nil {
		err = contents.Client.Check()
	}
	if err != nil {
		return message{Status: http.StatusUnprocessableEntity, Title: "That file cannot be opened", Advice: visit.Sentence(err)}
	}
	token, err := s.Receive(contents.Handoff)
	if err != nil {
		return err
	}
	return seeOther(w, token.ID())
}

func uploaded(r *http.Request) (hairfile.Contents, error) {
	parts, err := r.MultipartReader()
	if err != nil {
		return hairfile.Contents{}, err
	}
	part, err := parts.NextPart()
	if err != nil {
		return hairfile.Contents{}, errors.New("no file came")
	}
	file, err := io.ReadAll(io.LimitReader(part, hairfile.MaxBytes+1))
	if err != nil {
		return hairfile.Contents{}, errors.New("the file did not arrive whole")
	}
	return hairfile.Decode(file)
}
