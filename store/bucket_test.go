package store

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"digitalsalon/store/storetest"
)

func unitOn(t *testing.T, endpoint, dir string) *Store {
	b := must(OpenBucket(BucketSettings{Endpoint: endpoint, Name: storetest.Bucket, Folder: strings.ToLower(filepath.Base(t.Name())), AccessKey: storetest.AccessKey, SecretKey: storetest.SecretKey}))
	b.Page = func(w io.Writer, h Handoff, link func(string) string) error {
		_, err := fmt.Fprintln(w, link(ModelFile), h.Notes)
		return err
	}
	return &Store{Dir: dir, Bucket: b}
}

func syncAll(t *testing.T, units ...*Store) {
	t.Helper()
	for _, s := range units {
		if err := s.Sync(t.Context()); err != nil {
			t.Fatal(err)
		}
	}
}

func fetch(t *testing.T, address string) (int, string) {
	status, body, _, _ := asStranger(t.Context(), address)
	return status, string(body)
}

func TestUnitsThatShareABucket(t *testing.T) {
	server := storetest.Start(t)
	// during, if set, runs when an upload of a 3D file is half way through.
	var during atomic.Pointer[func()]
	proxy := httputil.NewSingleHostReverseProxy(must(url.Parse(server.Endpoint)))
	proxy.ErrorHandler = func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) }
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPut && strings.HasSuffix(r.URL.Path, ModelFile) {
			if interrupt := during.Swap(nil); interrupt != nil {
				r.Body = io.NopCloser(io.MultiReader(io.LimitReader(r.Body, r.ContentLength/2), pause(*interrupt), r.Body))
			}
		}
		proxy.ServeHTTP(w, r)
	}))
	defer front.Close()
	two := func(t *testing.T) (a, b *Store, token Token) {
		a, b = unitOn(t, front.URL, t.TempDir()), unitOn(t, front.URL, t.TempDir())
		return a, b, must(a.SaveHandoff(Label{Name: "Ana", Style: "Bob"}, sampleFiles()))
	}
	left := func(t *testing.T, s *Store) int {
		return len(must(s.Bucket.list(t.Context(), publicFolder, true))) + len(must(s.Bucket.list(t.Context(), indexFolder, true)))
	}

	t.Run("no-link-until-it-opens", func(t *testing.T) {
		a, _, token := two(t)
		if link, err := a.Publish(t.Context(), token); err == nil || strings.Contains(err.Error(), string(token)) {
			t.Errorf("a private bucket gave %q, %v", link, err)
		}
		must(0, a.Bucket.AllowReading(t.Context()))
		link := must(a.Publish(t.Context(), token))
		_, page := fetch(t, link)
		if status, model := fetch(t, strings.TrimSuffix(link, pageFile)+strings.Fields(page)[0]); status != http.StatusOK || !strings.HasPrefix(model, "hairhair") {
			t.Errorf("the 3D file gives %d", status)
		}
		for _, private := range []string{"?list-type=2", a.Bucket.key(indexFolder + string(token))} {
			if status, _ := fetch(t, a.Bucket.settings.PublicURL+"/"+private); status != http.StatusForbidden {
				t.Errorf("%s gives %d", private, status)
			}
		}
	})
	t.Run("changes-at-once-are-all-kept", func(t *testing.T) {
		a, b, token := two(t)
		private, personal := must(a.SaveHandoff(Label{Private: true}, sampleFiles())), must(a.SaveHandoff(Label{Personal: true}, sampleFiles()))
		syncAll(t, a, b)
		for name, s := range map[string]*Store{"A": a, "B": b} {
			revision := must(s.Revise(token, name, "Cut "+name, map[string][]byte{ModelFile: []byte(name)}))
			must(0, s.AddNote(token, Note{Kind: Remark, By: name, Text: "About " + name, Revision: revision}))
		}
		syncAll(t, a, b, a)
		for _, s := range []*Store{a, b} {
			h := must(s.Handoff(token))
			if h.Revisions != 3 || len(h.Notes) != 4 || h.Name != "Ana" || s.Outbox() != 0 {
				t.Fatalf("%+v", h)
			}
			for _, note := range h.Notes {
				if model := must(os.ReadFile(filepath.Join(h.Dir(note.Revision), ModelFile))); string(model) != note.By {
					t.Errorf("%+v is on the revision of %s", note, model)
				}
			}
		}
		if _, page := fetch(t, a.Bucket.Link(token)); !strings.Contains(page, "About A") || !strings.Contains(page, "About B") {
			t.Errorf("the page is %q", page)
		}
		if _, err := b.Handoff(personal); err == nil {
			t.Error("a handoff with a face was published")
		}
		if _, err := b.Handoff(private); err == nil {
			t.Error("a private handoff was published")
		}
	})
	t.Run("an-upload-undoes-no-deletion", func(t *testing.T) {
		a, b, token := two(t)
		syncAll(t, a, b)
		must(a.Revise(token, "A", "Cut", map[string][]byte{ModelFile: slices.Repeat([]byte("new"), 99_999)}))
		during.Store(new(func() {
			must(0, b.DeleteHandoff(token))
			must(0, b.Sync(t.Context()))
		}))
		_ = a.Sync(t.Context()) // The server may refuse an upload whose folder has gone.
		syncAll(t, a, b)
		if status, _ := fetch(t, a.Bucket.Link(token)); status == http.StatusOK || left(t, a) > 0 || holds(a.Dir, "Ana") || holds(b.Dir, "Ana") {
			t.Errorf("its page gives %d, and %d objects are left", status, left(t, a))
		}
	})
	t.Run("expiry-goes-by-the-buckets-clock", func(t *testing.T) {
		a, b, token := two(t)
		a.Lifetime = 3 * time.Second
		brief := must(a.SaveHandoff(Label{Name: "Brief"}, sampleFiles()))
		b.Clock = func() time.Time { return time.Now().AddDate(70, 0, 0) }
		syncAll(t, a, b)
		time.Sleep(a.Lifetime + 2*time.Second)
		must(0, b.Tend())
		syncAll(t, b, a)
		must(b.Handoff(token))
		if status, _ := fetch(t, a.Bucket.Link(brief)); status == http.StatusOK || holds(a.Dir, "Brief") || holds(b.Dir, "Brief") {
			t.Errorf("the expired page gives %d", status)
		}
	})
	t.Run("the-outbox-outlasts-an-outage-and-a-restart", func(t *testing.T) {
		a, b, token := two(t)
		unsent := must(a.SaveHandoff(Label{Name: "Unsent"}, sampleFiles()))
		during.Store(new(server.Kill))
		if link, err := a.Publish(t.Context(), token); err == nil || strings.Contains(err.Error(), string(token)) || a.Outbox() != 2 {
			t.Fatalf("it gave %q, %v", link, err)
		}
		must(0, a.DeleteHandoff(unsent))
		server.Resume()
		a = unitOn(t, front.URL, a.Dir)
		syncAll(t, a, b)
		if found, total, _ := b.Find("", 0, 9); total != 1 || found[0].Token != token || a.Outbox() != 0 || !holds(b.Dir, "hairhair") {
			t.Errorf("the other board has %+v", found)
		}
	})
	t.Run("a-listable-bucket-gets-nothing", func(t *testing.T) {
		a, _, token := two(t)
		must(0, server.Client.SetBucketPolicy(t.Context(), storetest.Bucket,
			`{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":"*","Action":["s3:GetObject","s3:ListBucket"],"Resource":["arn:aws:s3:::looks","arn:aws:s3:::looks/*"]}]}`))
		_, err := a.Publish(t.Context(), token)
		if err == nil || !strings.Contains(err.Error(), "anyone can list") || a.Sync(t.Context()) == nil || left(t, a) > 0 {
			t.Errorf("it gave %v", err)
		}
	})
}

// pause is an empty reader that does something.
type pause func()

func (p pause) Read([]byte) (int, error) {
	p()
	return 0, io.EOF
}
