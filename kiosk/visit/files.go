package visit

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"os"
	"path/filepath"
	"sync"

	"golang.org/x/image/draw"

	"digitalsalon/engine/hairfile"
	"digitalsalon/engine/render"
	"digitalsalon/store"
)

// The names of a handoff's portrait and of the client's photo of a haircut, as a view's is its side.
const (
	PortraitPicture  = "portrait"
	ReferencePicture = "reference"
)

// PictureSize is that of a handoff's views.
var PictureSize = image.Pt(640, 800)

// smallWidth lets a page show every picture within its budget.
const smallWidth = 256

// ReadSummary returns what the files in a revision's folder say.
func ReadSummary(dir string) (h hairfile.Handoff, err error) {
	text, err := os.ReadFile(filepath.Join(dir, store.SummaryFile))
	if err == nil {
		err = json.Unmarshal(text, &h)
	}
	if err == nil && (h.Version < 1 || h.Version > hairfile.Version) {
		err = fmt.Errorf("the handoff has format version %d", h.Version)
	}
	return h, err
}

// encode returns a revision's files. It also puts the four pictures in views.
func (s Snapshot) encode(handoff hairfile.Handoff, renderer *render.Renderer, views map[render.View]*image.RGBA) (map[string][]byte, error) {
	files := fileSet{data: map[string][]byte{}}
	subject, done := s.rest.Subject, 0.0
	defer files.encoding.Wait()
	model := renderer.Bake(subject, handoff.Points())
	files.add(store.ModelFile, func() ([]byte, error) { return hairfile.Encode(handoff, model) })
	files.add(store.SummaryFile, func() ([]byte, error) { return json.Marshal(handoff) })
	for _, view := range render.Views() {
		if done += 0.2; s.Progress != nil {
			if err := s.Progress(done); err != nil {
				return nil, err
			}
		}
		turn, _ := view.Turn()
		views[view] = renderer.Picture(render.AtRest(subject, turn, PictureSize))
		files.addPicture(string(view), views[view])
	}
	if s.Portrait != nil {
		picture, err := s.Portrait.Draw(s.rest, renderer)
		if err != nil {
			return nil, err
		}
		files.addPicture(PortraitPicture, picture)
	}
	if s.Reference != nil {
		files.addPicture(ReferencePicture, s.Reference)
	}
	files.encoding.Wait()
	return files.data, files.err
}

// fileSet encodes files in the background, while the next picture is drawn.
type fileSet struct {
	encoding sync.WaitGroup
	mutex    sync.Mutex
	data     map[string][]byte
	err      error
}

func (f *fileSet) add(name string, encode func() ([]byte, error)) {
	f.encoding.Go(func() {
		data, err := encode()
		f.mutex.Lock()
		defer f.mutex.Unlock()
		f.data[name], f.err = data, errors.Join(f.err, err)
	})
}

func (f *fileSet) addPicture(name string, picture image.Image) {
	pack := func(picture image.Image) ([]byte, error) {
		var packed bytes.Buffer
		err := jpeg.Encode(&packed, picture, &jpeg.Options{Quality: 84})
		return packed.Bytes(), err
	}
	f.add(store.PictureFile(name), func() ([]byte, error) { return pack(picture) })
	f.add(store.SmallFile(name), func() ([]byte, error) {
		whole := picture.Bounds()
		small := image.NewRGBA(image.Rect(0, 0, smallWidth, smallWidth*whole.Dy()/whole.Dx()))
		draw.BiLinear.Scale(small, small.Rect, picture, whole, draw.Src, nil)
		return pack(small)
	})
}
