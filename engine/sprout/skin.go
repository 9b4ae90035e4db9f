package sprout

import (
	"digitalsalon/engine/geom"
	"digitalsalon/engine/head"
	"digitalsalon/engine/look"
)

// skin is the vertices of a fine head as a brush finds them.
type skin struct {
	places  []place
	blocks  []geom.Box // round the bearings of each run of blockSize places
	numbers int32      // one more than the greatest head.Vertex.Number
}

type place struct {
	chart, bearing geom.Vec3
	bears          float32
	facial         bool
}

const blockSize = 64

func newSkin(h *head.Head) skin {
	s := skin{places: make([]place, len(h.Fine.Vertices))}
	for i := range s.places {
		v := &h.Fine.Vertices[i]
		p := h.Chart(v.Position)
		s.places[i] = place{p, bearingOf(p), h.Bears(v), p.Y < 6 && p.Z > -12}
		if at := s.places[i].bearing; i%blockSize == 0 {
			s.blocks = append(s.blocks, geom.Box{Min: at, Max: at})
		} else {
			s.blocks[i/blockSize] = s.blocks[i/blockSize].Include(at)
		}
		s.numbers = max(s.numbers, v.Number+1)
	}
	return s
}

// globe is the radius in mm of the ball that dabs lie on, which is about a head's.
const globe = 90

// bearingOf returns where a point of the chart lies on the ball.
func bearingOf(chart geom.Vec3) geom.Vec3 { return chart.Sub(geom.V(0, -30, 5)).Unit().Scale(globe) }

// DabAt returns the dab at a point on a head.
func DabAt(h *head.Head, p geom.Vec3) look.Dab {
	b := bearingOf(h.Chart(p))
	tenths := func(degrees float32) float32 { return geom.Floor(10*degrees+0.5) / 10 }
	return look.Dab{tenths(head.Azimuth(b)), tenths(geom.Atan2(b.Y, geom.V(b.X, 0, b.Z).Len()) * 180 / geom.Pi)}
}

func bearingOfDab(d look.Dab) geom.Vec3 {
	round, up := geom.Radians(d[0]), geom.Radians(d[1])
	return geom.V(geom.Sin(round)*geom.Cos(up), geom.Sin(up), geom.Cos(round)*geom.Cos(up)).Scale(globe)
}

// brush visits each place that a stroke covers, with how much of it, from 0 to 1.
func (s *skin) brush(g *look.Growth, visit func(i int, share float32)) {
	soft := 0.3 * g.Brush
	dabs := make([]geom.Vec3, len(g.Dabs))
	for i, d := range g.Dabs {
		dabs[i] = bearingOfDab(d)
	}
	var near []geom.Vec3
	for block, box := range s.blocks {
		near = near[:0]
		for _, d := range dabs {
			if d.Max(box.Min).Min(box.Max).Dist(d) < g.Brush+soft {
				near = append(near, d)
			}
		}
		for i := block * blockSize; len(near) > 0 && i < min((block+1)*blockSize, len(s.places)); i++ {
			nearest := float32(globe)
			for _, d := range near {
				nearest = min(nearest, d.Dist(s.places[i].bearing))
			}
			if share := geom.Smoothstep(g.Brush+soft, g.Brush-soft, nearest); share > 0 && s.places[i].bears > 0 {
				visit(i, share)
			}
		}
	}
}
