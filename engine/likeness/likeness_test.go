package likeness_test

import (
	"errors"
	"image"
	"testing"

	"golang.org/x/image/draw"

	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/enginetest/phototest"
	"digitalsalon/engine/geom"
	"digitalsalon/engine/head"
	"digitalsalon/engine/likeness"
	"digitalsalon/engine/look"
	"digitalsalon/engine/vision"
)

func TestTwoLikenessesDifferAsTheirSittersDo(t *testing.T) {
	faces, heads := phototest.Faces(t), enginetest.RealHeads(t)
	fitter, err := likeness.NewFitter(heads, faces)
	if err != nil {
		t.Fatal(err)
	}
	find := func(picture *image.RGBA) (vision.Photo, vision.Face) {
		photo := vision.NewPhoto(picture)
		face, err := faces.Find(photo)
		if err != nil {
			t.Fatal(err)
		}
		return photo, *face
	}
	// apart is how each landmark differs between two faces, once they are of one place and size.
	apart := func(a, b vision.Face) (by vision.Face) {
		for sign, f := range map[float32]*vision.Face{1: &a, -1: &b} {
			box := geom.BoxOf(f[:])
			for i, p := range f {
				by[i] = by[i].AddScaled(p.Sub(box.Min.Lerp(box.Max, 0.5)).Mul(geom.V(1, 1, 0)), sign/(box.Size().X+box.Size().Y))
			}
		}
		return by
	}
	var sitters, likenesses []vision.Face
	for _, person := range []head.Person{{Face: "ivory", Shape: "heart"}, {Face: "umber", Shape: "round"}} {
		photo, face := find(phototest.Of(t, "buzz", func(l *look.Look) { l.Face, l.Shape, l.Skin = person.Face, person.Shape, 0 }))
		own, err := fitter.Fit(photo, face)
		if err = errors.Join(err, own.Check()); err != nil {
			t.Fatal(err)
		}
		stock, _ := heads.Head(person)
		person.Likeness = own
		if h, err := heads.Head(person); err != nil || geom.Abs(h.Face.Depth()-stock.Face.Depth()) > 0.25 {
			t.Errorf("%s has skin of depth %.2f, and its likeness %.2f (%v)", person.Face, stock.Face.Depth(), h.Face.Depth(), err)
		}
		_, again := find(phototest.Of(t, "buzz", func(l *look.Look) { l.Likeness, l.Skin = own, 0 }))
		sitters, likenesses = append(sitters, face), append(likenesses, again)
	}
	var shared, ofSitters, ofLikenesses float32
	want, got := apart(sitters[0], sitters[1]), apart(likenesses[0], likenesses[1])
	for i := range want {
		shared, ofSitters, ofLikenesses = shared+want[i].Dot(got[i]), ofSitters+want[i].Dot(want[i]), ofLikenesses+got[i].Dot(got[i])
	}
	if agreement, share := shared/geom.Sqrt(ofSitters*ofLikenesses), shared/ofSitters; agreement < 0.7 || share < 0.6 {
		t.Errorf("the likenesses differ by %.2f of what their sitters do, with a correlation of %.2f", share, agreement)
	}

	thumbnail, whole := image.NewRGBA(image.Rect(0, 0, 120, 150)), phototest.Of(t, "buzz", nil)
	draw.BiLinear.Scale(thumbnail, thumbnail.Rect, whole, whole.Rect, draw.Src, nil)
	if _, err := fitter.Fit(find(thumbnail)); !errors.Is(err, likeness.ErrSmall) {
		t.Errorf("a thumbnail gives %v", err)
	}
}

func TestADamagedLikenessIsRefused(t *testing.T) {
	front := phototest.JPEG(image.NewGray(image.Rect(0, 0, head.FrontWidth, head.FrontHeight)), 1, "")
	for i, l := range []*head.Likeness{
		{Front: front}, {}, {Front: phototest.JPEG(image.NewGray(image.Rect(0, 0, 9, 9)), 1, "")},
		{Front: front, Morphs: map[string]float32{"../base": 1}}, {Front: front, Morphs: map[string]float32{"head-oval": 99}},
		{Front: front, Pulls: []head.Pull{{By: geom.V(9, 0, 0)}}}, {Front: front, Pulls: make([]head.Pull, 5000)},
	} {
		if err := l.Check(); (err == nil) != (i == 0) {
			t.Errorf("likeness %d gives %v", i, err)
		}
	}
}
