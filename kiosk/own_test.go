package kiosk

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"log/slog"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"digitalsalon/engine/enginetest/phototest"
	"digitalsalon/engine/hairfile"
	"digitalsalon/engine/look"
	"digitalsalon/engine/render"
	"digitalsalon/engine/vision"
	"digitalsalon/kiosk/visit"
	"digitalsalon/store"
)

// stillCamera shows one picture.
type stillCamera struct {
	picture image.Image
	on      atomic.Bool
}

func (*stillCamera) Name() (string, error) { return "still", nil }

func (c *stillCamera) Watch(ctx context.Context, show func(image.Image)) error {
	c.on.Store(true)
	show(c.picture)
	<-ctx.Done()
	c.on.Store(false)
	return nil
}

func (r *rig) usePhotos(camera visit.Camera) {
	faces, encoder := phototest.Faces(r.t), phototest.Encoder(r.t)
	r.salon.Camera, r.salon.Photos = camera, visit.NewPhotos(r.salon.Heads, func() (*vision.Faces, error) { return faces, nil }, func() (*vision.Encoder, error) { return encoder, nil })
}

// send is the phone that has scanned the code on the screen.
func (r *rig) send(file []byte) error {
	r.until("the code", func() bool { return r.bringing.link != "" })
	slot, err := r.salon.Inbox.Find(store.Token(path.Base(r.bringing.link)))
	if err == nil {
		err = r.salon.Inbox.Receive(slot, bytes.NewReader(file))
	}
	r.tick()
	r.settle()
	return err
}

// stored returns every file in the data folder.
func (r *rig) stored() map[string][]byte {
	files := map[string][]byte{}
	_ = filepath.WalkDir(r.salon.Store.Dir, func(path string, _ fs.DirEntry, _ error) error {
		files[path], _ = os.ReadFile(path)
		return nil
	})
	return files
}

func (r *rig) shared() (store.Handoff, hairfile.Contents) {
	stored, _ := r.salon.Store.Handoff(store.Token(path.Base(r.code())))
	contents, err := hairfile.Open(filepath.Join(stored.Dir(stored.Revisions), store.ModelFile))
	if err != nil {
		r.t.Fatal(err)
	}
	return stored, contents
}

func TestAFaceAndAPhotoReachTheDiskOnlyByChoice(t *testing.T) {
	var log bytes.Buffer
	defer slog.SetDefault(slog.Default())
	slog.SetDefault(slog.New(slog.NewTextHandler(&log, nil)))
	r, camera := newRig(t, small), &stillCamera{picture: phototest.Of(t, "crew", func(l *look.Look) { l.Face = "umber" })}
	r.usePhotos(camera)

	r.tap("Start", "Put my face on it")
	if r.bringing.link != "" || camera.on.Load() || !strings.Contains(r.text(), "May I use your face?") {
		t.Fatal("a way in is open before consent")
	}
	r.tap("I agree")
	r.until("the camera's button", func() bool { return r.bringing.hasCamera })
	r.tap("Use this camera")
	r.until("a picture", func() bool { return r.bringing.preview != nil })
	r.tap("Take the photo")
	r.wait(3 * time.Second)
	r.until("the face", func() bool { return r.screen == You && r.pending == 0 && r.state.rest.Head.Own && !camera.on.Load() })
	if r.tap("Use a stock face"); r.state.rest.Head.Own {
		t.Error("the face stays on")
	}

	r.tap("Put my face back on", "Step: Find", "Photo", "I agree")
	if err := r.send(phototest.JPEG(image.NewGray(image.Rect(0, 0, 300, 300)), 1, "")); !errors.Is(err, vision.ErrNoFace) || !strings.Contains(r.text(), "no face that I can see") {
		t.Errorf("a blank photo gives %v", err)
	}
	secret := store.Token(path.Base(r.bringing.link))
	if err := r.send(phototest.JPEG(phototest.Of(t, "blunt-bob", nil), 1, "taken at home")); err != nil || r.screen != Find || r.matches[0].Length != "chin" || !r.state.rest.Head.Own {
		t.Fatalf("the photo gives %v, and finds %s", err, r.matches[0].ID)
	}
	if _, err := r.salon.Inbox.Find(secret); err == nil {
		t.Error("the code works twice")
	}
	r.tap("Style this look", "Save to compare", "Step: Portrait")
	r.until("the portrait", func() bool { return r.rendered.picture != nil })
	r.onDisk()

	// By default, the handoff is byte for byte that of a client who brought nothing.
	plain, _ := r.shared()
	first, own := r.stored(), r.you.Person.Likeness
	for name, data := range first {
		for _, trace := range []string{"taken at home", "likeness", "morphs", "reference"} {
			if bytes.Contains(data, []byte(trace)) || strings.Contains(name, trace) || strings.Contains(log.String(), trace) {
				t.Errorf("%s or the log has %q", name, trace)
			}
		}
	}
	draft := r.state.draft
	draft.Look.Likeness = nil
	stock, _ := r.salon.Begin(draft)
	snapshot := stock.Snapshot()
	snapshot.Client, snapshot.Portrait = r.you.Told(), r.chosenPortrait()(r.state.key)
	twin, err := r.salon.Share(snapshot, render.NewRenderer(r.salon.Backend))
	for _, name := range []string{store.ModelFile, "front.jpg", "portrait.jpg"} {
		if want, _ := os.ReadFile(filepath.Join(twin.Dir, name)); err != nil || plain.Personal || len(want) == 0 || !bytes.Equal(first[filepath.Join(plain.Dir(1), name)], want) {
			t.Errorf("%s is not that of the stock face (%v)", name, err)
		}
	}

	r.pose.seen = false
	r.tap("Step: Share", "Include my face", "Include my photo")
	personal, contents := r.shared()
	reference, _ := os.ReadFile(filepath.Join(personal.Dir(1), store.PictureFile(visit.ReferencePicture)))
	if !personal.Personal || !strings.HasPrefix(r.sharing.url, "https:") || !bytes.Equal(contents.Look.Likeness.Front, own.Front) || len(reference) == 0 || bytes.Contains(reference, []byte("Exif")) {
		t.Errorf("the chosen handoff is %+v, at %s", personal, r.sharing.url)
	}
	if info, _ := os.Stat(filepath.Join(personal.Dir(1), store.ModelFile)); info.Size() > 8e6 {
		t.Errorf("its file has %d bytes", info.Size())
	}

	r.tap("Finish")
	if left := fmt.Sprintf("%+v", r.client); r.own != (client{}).own || r.you.Seen != nil || r.state.ready && r.state.rest.Head.Own || strings.Contains(left, "https") {
		t.Errorf("left behind %s", left)
	}
	r.reopener(store.Summons{Token: personal.Token, Revision: 1})()
	if r.settle(); !r.state.rest.Head.Own {
		t.Error("the handoff opens without its face")
	}
}

func TestLeavingTakesTheCodeBackAndTurnsTheCameraOff(t *testing.T) {
	r, camera := newRig(t, small), &stillCamera{picture: image.NewGray(image.Rect(0, 0, 64, 64))}
	r.usePhotos(camera)
	for _, leave := range []func(){func() { r.tap("Back") }, func() { r.wait(idleWipe) }} {
		r.wipe()
		r.tick()
		r.tap("Start", "Step: Find", "Photo", "I agree")
		r.until("the code", func() bool { return r.bringing.ready })
		secret := store.Token(path.Base(r.bringing.link))
		r.tap("Use this camera")
		r.until("the camera", camera.on.Load)
		leave()
		r.until("the camera to stop", func() bool { return !camera.on.Load() })
		if _, err := r.salon.Inbox.Find(secret); err == nil {
			t.Error("the code still works")
		}
	}
}
