package kernel

import "digitalsalon/engine/geom"

// FibreRow is eight drawn strands with the same number of points.
type FibreRow struct {
	Points           Span
	Bones            Span // evenly spread along the points; none for hair that rides the head
	Layered          bool // drawn wider when some layers are left out
	Root, Tip        Vec3s
	Placed, Regrowth Blends // laid over the colour from Root to Tip
	Gloss            Floats
}

// FibrePoints is one point of each strand in a FibreRow. Past the end of a
// strand its last point repeats.
type FibrePoints struct {
	Position Vec3s
	Width    Floats
	Buried   Floats // 0 in the open, and 1 deep in a crevice finer than the shadows
}

// PoseFibres carries drawn hair along with the simulated strands.
type PoseFibres struct {
	Rows    []FibreRow
	Groomed []FibrePoints
	Bones   []Transforms
	AtRest  bool // all hair rides the head
	Head    geom.Transform
	Widen   float32 // for layered rows
	Out     []FibrePoints
}

func (k *PoseFibres) Thread(row int32, lane Lane) {
	fibre := &k.Rows[row]
	points, bones := fibre.Points, fibre.Bones
	widen := float32(1)
	if fibre.Layered {
		widen = k.Widen
	}
	for i := range points.Count {
		groomed, out := &k.Groomed[points.First+i], &k.Out[points.First+i]
		p := groomed.Position.Get(lane)
		out.Buried[lane] = groomed.Buried[lane]
		// Roots stay fine, to keep the hairline and parting soft.
		out.Width[lane] = groomed.Width[lane] * min(widen, (0.2+0.4*float32(i))*widen+1)
		if k.AtRest || bones.Count == 0 {
			out.Position.Set(lane, k.Head.Apply(p))
			continue
		}
		along := i * (bones.Count - 1)
		bone := min(along/(points.Count-1), bones.Count-2)
		from, to := k.Bones[bones.First+bone].Get(lane).Apply(p), k.Bones[bones.First+bone+1].Get(lane).Apply(p)
		out.Position.Set(lane, from.Lerp(to, float32(along)/float32(points.Count-1)-float32(bone)))
	}
}

// SampleFibres picks points from all over some rows. A thread is one of Out.
type SampleFibres struct {
	Rows   []FibreRow
	Points []FibrePoints
	Out    []vec3
}

//kernel:scalar
func (k *SampleFibres) Thread(row int32, lane Lane) {
	i := row*Lanes + lane
	span := k.Rows[i*int32(len(k.Rows))/int32(len(k.Out))].Points
	k.Out[i] = k.Points[span.First+(span.Count-1)*(1+(i+1)%3)/3].Position.Get(0)
}

// Vertices is eight vertices of the head, eyes or cape.
type Vertices struct {
	Position, Normal Vec3s
	Area             Floats // m², how much light it stops
	Follow           Floats // 1 moves with the head and 0 with the shoulders
	Open             Floats // the share of the sky that it sees
	Gloss            Floats // the strength of its highlight
	Sharpness        Floats // the exponent of its highlight
	Flesh            Floats // 1 for skin, which light seeps through
	Grain            Floats // how strongly pores and stubble show
}

// PosedVertices is Vertices in the world.
type PosedVertices struct{ Position, Normal Vec3s }

// PoseVertices bends the neck between the head and the shoulders.
type PoseVertices struct {
	Vertices   []Vertices
	Head, Body geom.Transform
	Out        []PosedVertices
}

func (k *PoseVertices) Thread(row int32, lane Lane) {
	v := &k.Vertices[row]
	p, n, follow := v.Position.Get(lane), v.Normal.Get(lane), v.Follow[lane]
	k.Out[row].Position.Set(lane, k.Body.Apply(p).Lerp(k.Head.Apply(p), follow))
	k.Out[row].Normal.Set(lane, k.Body.Linear.Apply(n).Lerp(k.Head.Linear.Apply(n), follow).Unit())
}
