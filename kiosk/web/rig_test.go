package web

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"strings"
	"testing"

	"digitalsalon/engine/hairfile"
	"digitalsalon/kiosk/visit"
	"digitalsalon/store"
)

// rig is a site on a loopback port.
type rig struct {
	*Site
	t             testing.TB
	plain, secure string
}

func newRig(t testing.TB) *rig {
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{t: t, plain: "http://" + listener.Addr().String(), secure: "https://" + listener.Addr().String()}
	r.Site = &Site{Store: &store.Store{Dir: t.TempDir()}, BaseURL: func() (string, error) { return r.plain, nil }}
	ctx, stop := context.WithCancel(context.Background())
	served := make(chan error)
	go func() { served <- r.Serve(ctx, listener) }()
	t.Cleanup(func() {
		if stop(); <-served != nil {
			t.Error("the server did not end cleanly")
		}
	})
	return r
}

const firstVersion = "../../engine/hairfile/testdata/v1.glb"

// files returns those of a small handoff.
func (r *rig) files(change func(*hairfile.Handoff)) map[string][]byte {
	stored, err := hairfile.Open(firstVersion)
	if err != nil {
		r.t.Fatal(err)
	}
	change(&stored.Handoff)
	files := map[string][]byte{}
	files[store.SummaryFile], _ = json.Marshal(stored.Handoff)
	files[store.ModelFile], _ = os.ReadFile(firstVersion)
	for _, view := range []string{"front", "back", "left", "right"} {
		files[store.PictureFile(view)] = []byte(view)
	}
	return files
}

func (r *rig) save(name string) store.Token {
	token, err := r.Store.SaveHandoff(store.Label{Name: name, Style: name}, r.files(func(h *hairfile.Handoff) {
		h.Client, h.Words, h.Look.Recipe.Name = hairfile.Client{Name: name, Keep: name}, []string{name}, name
	}))
	if err != nil {
		r.t.Fatal(err)
	}
	return token
}

// phone is a browser that trusts the unit's certificate.
type phone struct {
	*http.Client
	t testing.TB
}

func (r *rig) phone() phone {
	pair, err := r.certificate()
	if err != nil {
		r.t.Fatal(err)
	}
	trusted := x509.NewCertPool()
	trusted.AddCert(pair.Leaf)
	jar, _ := cookiejar.New(nil)
	transport := &http.Transport{TLSClientConfig: &tls.Config{RootCAs: trusted}}
	r.t.Cleanup(transport.CloseIdleConnections)
	return phone{&http.Client{Jar: jar, Transport: transport}, r.t}
}

func (r *rig) paired(name string) phone {
	p := r.phone()
	invited, _ := r.Store.Invite()
	p.post(visit.SecureLink(r.plain, visit.PairPath, invited), http.StatusOK, "name", name)
	return p
}

// do requires a status, and returns the body.
func (p phone) do(method, address string, status int, body io.Reader, headers ...string) string {
	p.t.Helper()
	request, _ := http.NewRequestWithContext(p.t.Context(), method, address, body)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := p.Do(request)
	if err != nil {
		p.t.Error(err)
		return ""
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != status {
		p.t.Errorf("%s %s gives %s, %v; want %d", method, address, response.Status, err, status)
	}
	return string(text)
}

func (p phone) get(address string, status int) string {
	p.t.Helper()
	return p.do(http.MethodGet, address, status, nil)
}

const formType = "application/x-www-form-urlencoded"

func (p phone) post(address string, status int, fields ...string) string {
	p.t.Helper()
	form := url.Values{}
	for i := 0; i < len(fields); i += 2 {
		form.Set(fields[i], fields[i+1])
	}
	return p.do(http.MethodPost, address, status, strings.NewReader(form.Encode()), "Content-Type", formType)
}
