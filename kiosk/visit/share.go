package visit

import (
	"bytes"
	"encoding/json"
	"errors"
	"image"
	"image/jpeg"
	"path/filepath"
	"sync"

	"digitalsalon/engine/card"
	"digitalsalon/engine/hairfile"
	"digitalsalon/engine/render"
	"digitalsalon/engine/studio"
	"digitalsalon/store"
)

// LinkPath is where a token goes in a link, after the base.
const LinkPath = "/h/"

// Snapshot is a visit at one moment. One other goroutine at a time may share it.
type Snapshot struct {
	Client hairfile.Client
	// Progress, if set, hears what share of the work is done, and may cancel it with an error.
	Progress func(done float64) error

	rest  studio.Rest
	words []string
	saved *saved
}

// saved is a visit's last handoff, which serves again until the look changes.
type saved struct {
	summary []byte
	token   store.Token
}

// Snapshot returns the look as it is now, with the words behind it.
func (v *Visit) Snapshot() Snapshot {
	return Snapshot{rest: v.Studio.Rest(), words: v.Draft().Words(), saved: &v.saved}
}

// Shared is a handoff that is safely on disk.
type Shared struct {
	URL   string
	Dir   string
	Card  card.Card
	Views map[render.View]*image.RGBA // empty if the look was already stored
}

// Path returns where the 3D file is stored.
func (s Shared) Path() string { return filepath.Join(s.Dir, store.ModelFile) }

// Share measures, draws and stores a look at rest, and returns its link.
func (s *Salon) Share(snapshot Snapshot, renderer *render.Renderer) (Shared, error) {
	base, err := s.BaseURL()
	if err != nil {
		return Shared{}, err
	}
	rest := snapshot.rest
	shared := Shared{Card: card.Measure(rest.Head, rest.Hair, rest.Look.Shade()), Views: map[render.View]*image.RGBA{}}
	handoff := hairfile.Handoff{Version: hairfile.Version, Words: snapshot.words, Look: rest.Look, Card: shared.Card, Client: snapshot.Client}

	handoff.Look, _ = handoff.Look.Compact()
	summary, err := json.Marshal(handoff)
	if err != nil {
		return Shared{}, err
	}
	last := snapshot.saved
	if _, gone := s.Store.HandoffDir(last.token); gone != nil || !bytes.Equal(summary, last.summary) {
		files, err := snapshot.encode(handoff, renderer, shared.Views)
		if err != nil {
			return Shared{}, err
		}
		files[store.SummaryFile] = summary
		if last.token, err = s.Store.SaveHandoff(files); err != nil {
			return Shared{}, err
		}
		last.summary = summary
	}
	shared.URL = base + LinkPath + string(last.token)
	shared.Dir, err = s.Store.HandoffDir(last.token)
	return shared, err
}

// encode returns the 3D file and the four views, whose pictures it also puts in views.
func (s Snapshot) encode(handoff hairfile.Handoff, renderer *render.Renderer, views map[render.View]*image.RGBA) (map[string][]byte, error) {
	var files fileSet
	subject, done := s.rest.Subject, 0.0
	defer files.encoding.Wait()
	model := renderer.Bake(subject, hairfile.PointsFor(handoff.Look))
	files.add(store.ModelFile, func() ([]byte, error) { return hairfile.Encode(handoff, model) })
	for _, view := range render.Views() {
		if done += 0.2; s.Progress != nil {
			if err := s.Progress(done); err != nil {
				return nil, err
			}
		}
		turn, _ := view.Turn()
		picture := renderer.Picture(render.AtRest(subject, turn, image.Pt(640, 800)))
		views[view] = picture
		files.add(store.ViewFile(string(view)), func() ([]byte, error) {
			var packed bytes.Buffer
			err := jpeg.Encode(&packed, picture, &jpeg.Options{Quality: 86})
			return packed.Bytes(), err
		})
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
	if f.data == nil {
		f.data = map[string][]byte{}
	}
	f.encoding.Go(func() {
		data, err := encode()
		f.mutex.Lock()
		defer f.mutex.Unlock()
		f.data[name], f.err = data, errors.Join(f.err, err)
	})
}
