package render

import (
	"image"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
	"digitalsalon/engine/kernel"
)

// Model is a subject for other programs to draw. Its colours are linear, and
// darkened where little light reaches from any side.
type Model struct {
	Surface        head.Surface
	SurfaceColours []geom.Vec3
	Hair, Details  Strands // Details is brows, lashes and any band
	Beard          Strands
}

// Strands is polylines of one width.
type Strands struct {
	Counts          []int // points in each
	Points, Colours []geom.Vec3
	Width           float32
}

// Bake returns a subject with at most about a number of points of hair: fewer
// strands than are drawn at full quality, each wider, with its coil whole.
func (r *Renderer) Bake(s *Subject, points int) Model {
	const turns = 5
	var onFibres, onVertices []kernel.Floats
	accumulate := func(sums *[]kernel.Floats, lights [kernel.LightCount][]kernel.Floats) {
		resize(sums, len(lights[0]))
		for _, light := range lights {
			for i := range light {
				for lane, reaching := range light[i] {
					(*sums)[i][lane] += reaching / (turns * kernel.LightCount)
				}
			}
		}
	}
	for turn := range turns {
		scene := AtRest(s, 2*geom.Pi*float32(turn)/turns, image.Point{})
		r.light(&scene, Quality{Points: points, ShadowCell: 0.004})
		accumulate(&onFibres, r.shadows.onFibres)
		accumulate(&onVertices, r.shadows.onVertices)
	}
	// An open surface faces away from about half the lights.
	open := func(reaching float32) float32 { return geom.Lerp(0.1, 1, geom.Saturate(reaching/0.62)) }

	m := Model{Surface: s.head.Coarse}
	for i, v := range m.Surface.Vertices {
		row, lane := i/kernel.Lanes, kernel.Lane(i%kernel.Lanes)
		m.SurfaceColours = append(m.SurfaceColours, s.meshes[0].albedo[row].Get(lane).Scale(geom.Lerp(0.45, 1, v.Open)*geom.Sqrt(open(onVertices[row][lane]))))
	}
	var beardWidths float32 // summed over its points
	for i, row := range r.posed.rows {
		widen := float32(1)
		if row.Layered {
			widen = r.posed.widen
		}
		for lane := range kernel.Lane(kernel.Lanes) {
			to := &m.Details
			if o := s.fibres.origins[i]; o.kind == scalpHair {
				to = &m.Hair
				if locks := locksOf(s.hair, o.locks); int(lane) < len(locks) && locks[lane].Source == hair.Facial {
					to = &m.Beard
					beardWidths += s.fibres.points[row.Points.First].Width[lane] * widen * float32(row.Points.Count)
				}
			}
			to.add(&row, s.fibres.points, lane, func(point int32) float32 { return open(onFibres[point][lane]) })
		}
	}
	m.Hair.Width, m.Details.Width = s.hair.Width*r.posed.widen, 0.00012
	m.Beard.Width = beardWidths / float32(max(len(m.Beard.Points), 1))
	m.Beard.thin(points / 3)
	m.Hair.thin(points - len(m.Beard.Points))
	return m
}

// add appends one lane of a row, unless it is unused or cut away.
func (s *Strands) add(row *kernel.FibreRow, points []kernel.FibrePoints, lane kernel.Lane, open func(point int32) float32) {
	strand := points[row.Points.First:][:row.Points.Count]
	if strand[0].Width[lane] == 0 || strand[0].Position.Get(lane).Dist(strand[1].Position.Get(lane)) < 1e-4 {
		return
	}
	count := 0
	for i := range strand {
		tint := row.Tint(lane, float32(i)/float32(len(strand)-1))
		s.Points, s.Colours = append(s.Points, strand[i].Position.Get(lane)), append(s.Colours, tint.Mul(tint).Scale(open(row.Points.First+int32(i))))
		if count++; strand[i].Width[lane] == 0 || i+1 < len(strand) && strand[i+1].Position.Get(lane) == strand[i].Position.Get(lane) {
			break
		}
	}
	s.Counts = append(s.Counts, count)
}

// thin leaves out strands evenly, for hair so long and curly that one strand from
// each lock has too many points.
func (s *Strands) thin(most int) {
	if len(s.Points) <= most {
		return
	}
	share := float64(most) / float64(len(s.Points))
	kept, first := Strands{Width: s.Width / float32(share)}, 0
	for _, count := range s.Counts {
		end := first + count
		if float64(len(kept.Points)+count) <= share*float64(end) {
			kept.Counts = append(kept.Counts, count)
			kept.Points, kept.Colours = append(kept.Points, s.Points[first:end]...), append(kept.Colours, s.Colours[first:end]...)
		}
		first = end
	}
	*s = kept
}
