package web

import (
	"bytes"
	"image"
	"image/png"
	"mime/multipart"
	"net/http"
	"strings"
	"testing"

	"digitalsalon/engine/hairfile"
	"digitalsalon/kiosk/visit"
	"digitalsalon/store"
)

func TestAPhotoComesOnceAndOnlyOverTLS(t *testing.T) {
	r := newRig(t)
	r.Inbox = new(visit.Inbox)
	taken := make(chan image.Point, 9)
	open := func() store.Token {
		return r.Inbox.Open(&visit.Slot{Selfie: true, Stirred: func() {}, Take: func(picture *image.RGBA, err error) error {
			if err == nil {
				taken <- picture.Rect.Size()
			}
			return err
		}})
	}
	p := r.phone()
	send := func(address string, status int, file []byte) string {
		var body bytes.Buffer
		form := multipart.NewWriter(&body)
		part, _ := form.CreateFormFile("photo", "<b>me</b>.png")
		_, _ = part.Write(file)
		_ = form.Close()
		return p.do(http.MethodPost, address, status, &body, "Content-Type", form.FormDataContentType())
	}
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, 70, 80)))
	secret := open()
	link := visit.SecureLink(r.plain, visit.SendPath, secret)
	send(r.plain+visit.SendPath+string(secret), 403, file.Bytes())
	send(link+"x", 410, file.Bytes())
	p.post(link, 400)
	if !strings.Contains(p.get(link, 200), "selfie") || !strings.Contains(send(link, 422, []byte("words")), "use a JPEG") {
		t.Error("the page does not say what it wants")
	}
	send(link, 200, file.Bytes())
	if send(link, 410, file.Bytes()); len(taken) != 1 || <-taken != image.Pt(70, 80) {
		t.Error("the photo did not come once")
	}

	link = visit.SecureLink(r.plain, visit.SendPath, open())
	for range 10 {
		send(link, 422, nil)
	}
	send(link, 410, file.Bytes())
}

func TestAPersonalHandoffOpensOnlyOverTLS(t *testing.T) {
	r := newRig(t)
	token, err := r.Store.SaveHandoff(store.Label{Personal: true}, r.files(func(h *hairfile.Handoff) { h.Reference = true }))
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range []string{"", "/front.jpg", "/1/handoff.glb", "/handoff.html"} {
		r.phone().get(visit.Link(r.plain, token, false)+file, 403)
	}
	if page := r.phone().get(visit.Link(r.plain, token, true), 200); !strings.Contains(page, "reference.jpg") {
		t.Error("the page lacks the photo")
	}
}
