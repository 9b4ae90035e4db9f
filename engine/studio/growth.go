package studio

import (
	"cmp"
	"image"
	"slices"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/head"
	"digitalsalon/engine/look"
	"digitalsalon/engine/sprout"
)

// growthEdit returns the edit that a stroke of Grow or Erase makes, if it touches the head.
func (s *Studio) growthEdit(tool Tool, stroke []image.Point, size image.Point) (look.Edit, bool) {
	const fingertip = 9 // mm; closing in makes the brush finer
	g := &look.Growth{Erase: tool.Kind == Erase, Brush: max(geom.Floor(fingertip*s.framed().Height/s.frame.Height+0.5), 3)}
	if !g.Erase {
		g.Params = cmp.Or(tool.Growth, look.DefaultGrowth())
	}
	camera, toHead := s.camera(size), s.rig.pose(s.now.Head).Head.Inverse()
	var touched []geom.Vec3
	spacing := g.Brush / 3000
	touch := func(pixel image.Point) {
		p, ok := skinAlong(s.now.Head, toHead.Apply(camera.Unproject(pixel, 0.2)), toHead.Apply(camera.Unproject(pixel, -0.1)))
		if !ok || len(g.Dabs)+2 > look.MaxDabs || slices.ContainsFunc(touched, func(q geom.Vec3) bool { return q.Dist(p) < spacing }) {
			return
		}
		dab := sprout.DabAt(s.now.Head, p)
		if touched, g.Dabs = append(touched, p), append(g.Dabs, dab); tool.Mirror {
			g.Dabs = append(g.Dabs, look.Dab{-dab[0], dab[1]})
		}
	}
	pixels := max(int(0.5*spacing*camera.Project(geom.Vec3{}).W), 1)
	for i, to := range stroke {
		from := stroke[max(i-1, 0)]
		way := to.Sub(from)
		steps := min(max(way.X, -way.X, way.Y, -way.Y)/pixels+1, look.MaxDabs)
		for k := range steps {
			touch(from.Add(way.Mul(k + 1).Div(steps)))
		}
	}
	return look.Edit{Growth: g}, len(g.Dabs) > 0
}

// skinAlong returns the first skin on the way between two points of the head's frame.
// Hair does not hide it, but the cape does.
func skinAlong(h *head.Head, from, to geom.Vec3) (geom.Vec3, bool) {
	const close = 0.0005 // m
	way := to.Sub(from).Unit()
	for along, end := float32(0), from.Dist(to); along < end; {
		p := from.AddScaled(way, along)
		gap := h.Skull.Distance(p)
		if gap < close || h.Cape.Distance(p) < 0 {
			return p, gap < close
		}
		along += geom.Clamp(0.7*gap, close, 0.01)
	}
	return geom.Vec3{}, false
}
