package web

import (
	"bytes"
	"fmt"
	"log/slog"
	"mime/multipart"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"digitalsalon/engine/hairfile"
	"digitalsalon/kiosk/visit"
	"digitalsalon/store"
)

func TestAHandoffOfVersion1StillHasItsPageAndFiles(t *testing.T) {
	r := newRig(t)
	const token = "AAAAAAAAAAAAAAAAAAAAAAAAAA"
	dir, files := filepath.Join(r.Store.Dir, "handoffs", token), r.files(func(*hairfile.Handoff) {})
	for name, data := range files {
		if os.MkdirAll(dir, 0o700) != nil || os.WriteFile(filepath.Join(dir, name), data, 0o600) != nil {
			t.Fatal("cannot write", name)
		}
	}
	p, link := r.phone(), visit.Link(r.plain, token, false)
	if page := p.get(link, 200); !strings.Contains(page, `id="nape"`) || !strings.Contains(page, "does not expire") || strings.Contains(page, "-small.jpg") {
		t.Errorf("the page is %s", page)
	}
	if p.get(link+"/handoff.glb", 200) != string(files[store.ModelFile]) || p.get(link+"/left.jpg", 200) != "left" || !strings.Contains(r.paired("a").get(r.secure+boardPath, 200), store.Token(token).Code()) {
		t.Error("its files have moved, or it is not on the board")
	}
}

func TestALinkOpensItsOwnHandoffAlone(t *testing.T) {
	r := newRig(t)
	mine, theirs := r.save("mine"), r.save("theirs")
	p, link := r.phone(), visit.Link(r.plain, mine, false)
	for _, path := range []string{
		"/handoff.json", "/record.json", "/2/front.jpg", "/0/front.jpg", "?revision=2", "/note", "/1/" + url.PathEscape("../"+string(theirs)+"/front.jpg"), "/" + url.PathEscape("../"+string(theirs)) + "/front.jpg",
	} {
		p.get(link+path, 404)
	}
	for _, key := range []string{mine.ID(), mine.Code()} {
		p.get(r.plain+visit.LinkPath+key, 404)
	}
	p.post(link+"/note", 404, "kind", "approved")
	if saved := p.get(link+"/handoff.html", 200); strings.Contains(saved, string(mine)) || !strings.Contains(saved, "data:model/gltf-binary;base64,") {
		t.Error("a saved page holds the token, or lacks the model")
	}
	p.get(link+"/delete", 404)
	p.post(link+"/delete", 200)
	p.get(link, 404)
	p.get(visit.Link(r.plain, theirs, false), 200)

	r.Store.Lifetime = time.Nanosecond
	expired := visit.Link(r.plain, r.save("expired"), false)
	p.get(expired, http.StatusGone)
	p.get(expired+"/handoff.glb", http.StatusGone)
}

func TestTheBoardNeedsAPairedPhoneAndTLS(t *testing.T) {
	r := newRig(t)
	token := r.save("client")
	p, look := r.phone(), boardPath+token.ID()
	shutOut := func() {
		t.Helper()
		for _, path := range []string{boardPath, look, look + "/front.jpg"} {
			p.get(r.secure+path, 403)
		}
		for _, path := range []string{boardPath, look + "/note", look + "/open", look + "/delete"} {
			p.post(r.secure+path, 403, "kind", "approved")
		}
	}
	shutOut()
	invited, _ := r.Store.Invite()
	p.post(r.plain+visit.PairPath+string(invited), 403)
	link := visit.SecureLink(r.plain, visit.PairPath, invited)
	p.get(link, 200)
	if board := p.post(link, 200, "name", "chair two"); !strings.Contains(board, token.Code()) || strings.Contains(board+p.get(r.secure+look, 200), string(token)) {
		t.Error("the board lacks the code, or gives the token away")
	}
	r.phone().post(link, http.StatusGone)

	cookie := p.Jar.Cookies(&url.URL{Scheme: "https", Host: "127.0.0.1", Path: "/"})[0].String()
	r.phone().do(http.MethodGet, r.plain+boardPath, 403, nil, "Cookie", cookie, "X-Forwarded-Proto", "https")
	p.do(http.MethodPost, r.secure+look+"/delete", 403, nil, "Sec-Fetch-Site", "cross-site")
	phones, _ := r.Store.Phones()
	if err := r.Store.Revoke(phones[0]); err != nil {
		t.Fatal(err)
	}
	shutOut()
}

func TestTheClientsLinkShowsWhatTheStylistSaidOfEachRevision(t *testing.T) {
	r := newRig(t)
	token := r.save("first")
	stylist, client, link, note := r.paired("chair two"), r.phone(), visit.Link(r.plain, token, false), r.secure+boardPath+token.ID()+"/note"
	stylist.post(note, 422, "kind", "change")
	stylist.post(note, 413, "kind", "note", "text", strings.Repeat("x", 1<<16))
	stylist.post(note, 200, "kind", "change", "text", "too short")
	if page := client.get(link, 200); !strings.Contains(page, "chair two asks for a change.</b> too short") || strings.Contains(page, `name="kind"`) {
		t.Error("the client does not see the request, or can answer for the stylist")
	}
	if _, err := r.Store.Revise(token, "chair two", "second", r.files(func(h *hairfile.Handoff) { h.Look.Recipe.Name = "second" })); err != nil {
		t.Fatal(err)
	}
	if page := client.get(link, 200); !strings.Contains(page, "<h1>second") || strings.Contains(page, `id="verdict"`) {
		t.Error("the link does not show the revision as new")
	}
	stylist.post(note, 200, "kind", "approved", "revision", "2")
	if original := client.get(link+"?revision=1", 200); !strings.Contains(client.get(link, 200), "approved this") || !strings.Contains(original, "<h1>first") || strings.Contains(original, "approved this") {
		t.Error("the approval is not on the revision alone")
	}
	client.post(link+"/open", http.StatusConflict)
}

func TestWhatPeopleTypeStaysText(t *testing.T) {
	const text = `"><img src=x>{{.}}`
	r := newRig(t)
	token := r.save(text)
	p := r.paired(text)
	for _, page := range []string{
		p.post(r.secure+boardPath+token.ID()+"/note", 200, "kind", "change", "text", text), p.get(r.secure+boardPath, 200),
		p.get(r.secure+boardPath+"?q="+url.QueryEscape(text), 200), p.get(visit.Link(r.plain, token, false), 200), p.get(visit.Link(r.plain, token, false)+"/handoff.html", 200),
	} {
		if strings.Contains(page, "<img src=x") || !strings.Contains(page, "&lt;img src=x&gt;{{.}}") {
			t.Errorf("the page is %.2000s", page)
		}
	}
}

func TestLogsHoldNoToken(t *testing.T) {
	var log bytes.Buffer
	defer slog.SetDefault(slog.Default())
	slog.SetDefault(slog.New(slog.NewTextHandler(&log, nil)))
	r := newRig(t)
	for _, file := range []string{store.SummaryFile, "record.json"} {
		token := r.save("private")
		path := filepath.Join(r.Store.Dir, "handoffs", string(token), file)
		if os.Remove(path) != nil || os.Mkdir(path, 0o700) != nil {
			t.Fatal("cannot spoil", file)
		}
		if r.phone().get(visit.Link(r.plain, token, false), 500); log.Len() == 0 || strings.Contains(log.String(), string(token)) {
			t.Errorf("the log is %q", &log)
		}
	}
}

func TestTheUnitKeepsItsCertificateUntilItsAddressChanges(t *testing.T) {
	r := newRig(t)
	first, _ := r.Fingerprint()
	again, _ := (&Site{Store: &store.Store{Dir: r.Store.Dir}, BaseURL: r.BaseURL}).Fingerprint()
	moved, _ := (&Site{Store: r.Store, BaseURL: func() (string, error) { return "http://kiosk.example", nil }}).Fingerprint()
	if first == "" || again != first || moved == first {
		t.Errorf("its fingerprints are %q, %q and %q", first, again, moved)
	}

	r.CertFile = filepath.Join(t.TempDir(), "both.pem")
	r.KeyFile = r.CertFile
	if _, err := r.Fingerprint(); err == nil {
		t.Error("a missing certificate is not noticed")
	}
	if configured, _ := selfSigned("127.0.0.1"); os.WriteFile(r.CertFile, configured, 0o600) != nil {
		t.Fatal("cannot write it")
	}
	r.paired("trusts only the configured one")
}

func TestABadUploadIsRefusedAndAGoodOneJoinsTheBoard(t *testing.T) {
	r := newRig(t)
	r.Receive = func(h hairfile.Handoff) (store.Token, error) { return r.save(h.Look.Recipe.ID), nil }
	p := r.paired("a")
	upload := func(file []byte, status int) string {
		var body bytes.Buffer
		form := multipart.NewWriter(&body)
		part, _ := form.CreateFormFile("file", "handoff.glb")
		_, _ = part.Write(file)
		_ = form.Close()
		return p.do(http.MethodPost, r.secure+boardPath, status, &body, "Content-Type", form.FormDataContentType())
	}
	good, _ := os.ReadFile(firstVersion)
	if !strings.Contains(upload(good[:len(good)/2], 422), "cut off") || !strings.Contains(upload([]byte("a photo"), 422), "not a .glb") || !strings.Contains(upload(good, 200), `id="approve"`) {
		t.Error("an upload got the wrong page")
	}
}

func TestFiftyPhonesAtOnceGetNoErrors(t *testing.T) {
	r := newRig(t)
	token := r.save("popular")
	silent, err := new(net.Dialer).DialContext(t.Context(), "tcp", strings.TrimPrefix(r.plain, "http://"))
	if err != nil {
		t.Fatal(err)
	}
	defer silent.Close()
	var phones sync.WaitGroup
	for i := range 50 {
		phones.Go(func() {
			p, link := r.paired(fmt.Sprint("chair ", i)), visit.Link(r.plain, token, false)
			for _, path := range []string{"", "/1/front.jpg", "/1/handoff.glb", "/1/handoff.html"} {
				p.get(link+path, 200)
			}
			p.get(r.secure+boardPath+"?q=pop", 200)
			p.post(r.secure+boardPath+token.ID()+"/note", 200, "kind", "approved")
		})
	}
	phones.Wait()
	if h, _ := r.Store.Handoff(token); len(h.Notes) != 50 {
		t.Errorf("%d of 50 notes were kept", len(h.Notes))
	}
}

// BenchmarkBoard compares a salon's usual board with one of 10,000 handoffs.
func BenchmarkBoard(b *testing.B) {
	for _, count := range []int{100, 10_000} {
		r := newRig(b)
		template := filepath.Join(r.Store.Dir, "handoffs", string(r.save("first")), "record.json")
		record, _ := os.ReadFile(template)
		for i := range count {
			dir := filepath.Join(r.Store.Dir, "handoffs", strings.Map(func(digit rune) rune { return digit - '0' + 'A' }, fmt.Sprintf("%026d", i)))
			if os.Mkdir(dir, 0o700) != nil || os.WriteFile(filepath.Join(dir, "record.json"), bytes.ReplaceAll(record, []byte("first"), fmt.Append(nil, "name", i)), 0o600) != nil {
				b.Fatal("cannot write a handoff")
			}
		}
		b.Run(fmt.Sprint(count, "/start"), func(b *testing.B) {
			for b.Loop() {
				_, _, _ = (&store.Store{Dir: r.Store.Dir}).Find("", 0, pageSize)
			}
		})
		p := r.paired("a")
		for name, query := range map[string]string{"recent": "", "search": "?q=name77"} {
			b.Run(fmt.Sprint(count, "/", name), func(b *testing.B) {
				for b.Loop() {
					p.get(r.secure+boardPath+query, 200)
				}
			})
		}
	}
}
