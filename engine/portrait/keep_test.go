package portrait

import (
	"image"
	"image/color"
	"image/draw"
	"testing"

	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/geom"
	"digitalsalon/engine/kernel"
	"digitalsalon/engine/render"
	"digitalsalon/engine/studio"
)

func TestAnOwnFaceIsKeptAndAllElseIsRepainted(t *testing.T) {
	enginetest.NeedVectors(t)
	renderer, size := render.NewRenderer(kernel.SIMD), image.Pt(256, 256)
	rest, err := studio.Grow(enginetest.RealHeads(t), enginetest.Look(t, "hime"))
	if err != nil {
		t.Fatal(err)
	}
	if kept, _ := KeepFace(renderer, rest.Subject, rest.Head, "front", size); kept != nil {
		t.Error("a stock face is kept")
	}
	own := *rest.Head
	own.Own = true
	kept, _ := KeepFace(renderer, rest.Subject, &own, "front", size)
	picture, blue := image.NewRGBA(image.Rectangle{Max: size}), color.RGBA{0, 0, 255, 255}
	draw.Draw(picture, picture.Rect, image.NewUniform(blue), image.Point{}, draw.Src)
	kept.over(picture)
	scene, _ := rest.Subject.Portrait("front", size)
	camera := scene.Frame.Camera(size)
	for name, c := range map[string]struct {
		at   geom.Vec3
		kept bool
	}{"nose": {geom.V(0, -0.03, 0.1), true}, "lips": {geom.V(0, own.Landmarks.Lip, 0.09), true}, "fringe": {geom.V(0.02, 0.032, 0.09), false}, "neck": {geom.V(0, -0.135, 0.04), false}, "hair": {geom.V(0.09, -0.03, 0), false}} {
		at := camera.Project(c.at)
		if got := picture.RGBAAt(int(at.X), int(at.Y)); (got.R > 60) != c.kept {
			t.Errorf("the %s is %v", name, got)
		}
	}
}
