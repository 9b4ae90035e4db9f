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
	SurfaceShades  []float32 // what each albedo was multiplied by
	Hair, Details  Strands   // Details is brows, lashes and any band
	Beard          Strands
	Guides         Strands // the centre line of each lock; only Counts and Points
	Frame          Frame
	Skin           kernel.SkinLighting
}

// Strands is polylines.
type Strands struct {
	Counts          []int // points in each
	Points, Colours []geom.Vec3
	Fibres          []Fibre // one for each point
	Width           float32 // for a program that draws them all alike
}

// Fibre is what it takes to draw a point of a strand as the kiosk does.
type Fibre struct {
	Shade         float32 // what its albedo was multiplied by
	Width         float32 // m, of all the strands that it stands for
	Spread        float32 // m over which those lie; 0 if it stands for itself alone
	Gloss, Buried float32
}

// Bake returns a subject with at most a number of points in all its lines: fewer
// strands than are drawn at full quality, each wider, with its coil whole.
func (r *Renderer) Bake(s *Subject, points int) Model {
	if r.runner.OnCard() { // Go code reads every point, and no fault may spoil a handoff.
		r = NewRenderer(kernel.OnProcessor())
	}
	onFibres, onVertices := r.meanLight(s, points)
	m := Model{Guides: guidesOf(s.hair), Frame: AtRest(s, 0, image.Point{}).Frame, Skin: skinLighting(s.head.Face.Depth())}
	m.addSurface(s, onVertices)
	m.addStrands(s, &r.posed, onFibres)
	left := max(points-len(m.Guides.Points)-len(m.Details.Points), points/4)
	m.Beard.thin(left / 3)
	m.Hair.thin(left - len(m.Beard.Points))
	return m
}

// meanLight returns the light that reaches each point and vertex, over all the
// lamps and a turn of the chair.
func (r *Renderer) meanLight(s *Subject, points int) (onFibres, onVertices []kernel.Floats) {
	const turns = 5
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
	return onFibres, onVertices
}

// openness is 1 for a surface in the open, which faces away from about half the lights.
func openness(reaching float32) float32 { return geom.Lerp(0.1, 1, geom.Saturate(reaching/0.62)) }

func (m *Model) addSurface(s *Subject, light []kernel.Floats) {
	m.Surface.Triangles = s.head.Coarse.Triangles
	for i, v := range s.head.Coarse.Vertices {
		row, lane := i/kernel.Lanes, kernel.Lane(i%kernel.Lanes)
		shade := geom.Lerp(0.45, 1, v.Open) * geom.Sqrt(openness(light[row][lane]))
		v.Gloss = s.meshes[0].vertices[row].Gloss[lane] // dulled under a beard
		m.Surface.Vertices, m.SurfaceShades = append(m.Surface.Vertices, v), append(m.SurfaceShades, shade)
		m.SurfaceColours = append(m.SurfaceColours, s.meshes[0].albedo[row].Get(lane).Scale(shade))
	}
}

func (m *Model) addStrands(s *Subject, p *posed, light []kernel.Floats) {
	f, spreads := &s.fibres, s.fibres.spreads()
	for i := range p.rows {
		row, o := &p.rows[i], f.origins[i]
		widen, spread := float32(1), []kernel.Floats(nil)
		if row.Layered {
			widen, spread = p.widen, spreads[o.locks]
		}
		for lane := range kernel.Lane(kernel.Lanes) {
			to, lock := &m.Details, (*hair.Lock)(nil)
			if locks := locksOf(s.hair, o.locks); o.kind == scalpHair && int(lane) < len(locks) {
				if to, lock = &m.Hair, &locks[lane]; lock.Source == hair.Facial {
					to = &m.Beard
				}
			}
			to.add(row, f.points[row.Points.First:][:row.Points.Count], lane, func(point int) Fibre {
				at := int(row.Points.First) + point
				fibre := Fibre{Shade: openness(light[at][lane]), Width: f.points[at].Width[lane] * widen, Gloss: row.Gloss[lane], Buried: f.points[at].Buried[lane]}
				if spread != nil && lock != nil {
					fibre.Spread = spread[point][lane] * looseness(lock, f.points[at].Position.Get(lane))
				}
				return fibre
			})
		}
	}
	m.Hair.Width, m.Details.Width = s.hair.Width*p.widen, 0.00012
	first := 0
	for _, count := range m.Beard.Counts {
		m.Beard.Width += m.Beard.Fibres[first].Width * float32(count) / float32(len(m.Beard.Points))
		first += count
	}
}

// spreads returns, for each layered row of locks, the root mean square distance
// across a lock between two of its strands, at each point.
func (f *fibres) spreads() map[int][]kernel.Floats {
	const sampled, least = 6, 0.0001 // Later strands may be strays.
	layers := map[int][]kernel.Span{}
	for i, o := range f.origins {
		if f.rows[i].Layered && o.strand < sampled {
			layers[o.locks] = append(layers[o.locks], f.rows[i].Points)
		}
	}
	spreads := map[int][]kernel.Floats{}
	for row, spans := range layers {
		spread := make([]kernel.Floats, spans[0].Count)
		for lane := range kernel.Lane(kernel.Lanes) {
			distance := float32(least) // kept from the last point at which two strands were left
			for point := range spans[0].Count {
				var sum, pairs float32
				for k := 1; k < len(spans); k++ {
					a, b := &f.points[spans[k-1].First+point], &f.points[spans[k].First+point]
					if a.Width[lane] > 0 && b.Width[lane] > 0 {
						apart := a.Position.Get(lane).Sub(b.Position.Get(lane))
						sum, pairs = sum+apart.Dot(apart), pairs+1
					}
				}
				if pairs > 0 {
					distance = max(geom.Sqrt(sum/pairs), least)
				}
				spread[point][lane] = distance
			}
		}
		spreads[row] = spread
	}
	return spreads
}

// looseness corrects a spread for what copies of one strand cannot show: the
// strands of a cord lie round a ply, and those of a tight coil are out of step.
func looseness(lock *hair.Lock, p geom.Vec3) float32 {
	fromRoot := geom.Smoothstep(0.005, 0.02, p.Dist(lock.Line[0]))
	if lock.Cord > 0 {
		return geom.Lerp(2, 0.42, fromRoot)
	}
	return 1 + 0.8*fromRoot*geom.Smoothstep(0.5, 1.5, lock.Coil.Scatter)
}

// guidesOf returns the centre line of each lock that has any length.
func guidesOf(h *hair.Hair) (guides Strands) {
	const spacing, most = 0.025, 8
	for i := range h.Locks {
		lock := &h.Locks[i]
		if length := lock.Length(); length >= 1e-4 {
			count := min(2+int(length/spacing), most)
			for k := range count {
				guides.Points = append(guides.Points, lock.At(length*float32(k)/float32(count-1)))
			}
			guides.Counts = append(guides.Counts, count)
		}
	}
	return guides
}

// add appends one lane of a row, unless it is unused or cut away.
func (s *Strands) add(row *kernel.FibreRow, strand []kernel.FibrePoints, lane kernel.Lane, fibreAt func(point int) Fibre) {
	if strand[0].Width[lane] == 0 || strand[0].Position.Get(lane).Dist(strand[1].Position.Get(lane)) < 1e-4 {
		return
	}
	count := 0
	for i := range strand {
		tint, fibre := row.Tint(lane, float32(i)/float32(len(strand)-1)), fibreAt(i)
		s.Points, s.Colours, s.Fibres = append(s.Points, strand[i].Position.Get(lane)), append(s.Colours, tint.Mul(tint).Scale(fibre.Shade)), append(s.Fibres, fibre)
		if count++; strand[i].Width[lane] == 0 || i+1 < len(strand) && strand[i+1].Position.Get(lane) == strand[i].Position.Get(lane) {
			break
		}
	}
	s.Counts = append(s.Counts, count)
}

// thin leaves out strands evenly, and widens the rest to cover as much.
func (s *Strands) thin(most int) {
	if len(s.Points) <= most {
		return
	}
	share := float64(most) / float64(len(s.Points))
	kept, first := Strands{Width: s.Width / float32(share)}, 0
	for _, count := range s.Counts {
		end := first + count
		if float64(len(kept.Points)+count) <= share*float64(end) {
			kept.Counts, kept.Fibres = append(kept.Counts, count), append(kept.Fibres, s.Fibres[first:end]...)
			kept.Points, kept.Colours = append(kept.Points, s.Points[first:end]...), append(kept.Colours, s.Colours[first:end]...)
		}
		first = end
	}
	for i := range kept.Fibres {
		kept.Fibres[i].Width /= float32(share)
		kept.Fibres[i].Spread /= geom.Sqrt(float32(share))
	}
	*s = kept
}
