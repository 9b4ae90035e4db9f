package render

import (
	"digitalsalon/engine/geom"
	"digitalsalon/engine/kernel"
)

// posed is the part of a subject that is being drawn, in the world.
type posed struct {
	mesh     *mesh
	vertices []kernel.PosedVertices
	rows     []kernel.FibreRow
	points   []kernel.FibrePoints
	widen    float32
	outline  []geom.Vec3 // a sample of the head and hair

	withOffcuts  []kernel.FibreRow
	joined       joined
	sampleFibres kernel.SampleFibres
	poseVertices kernel.PoseVertices
	poseFibres   kernel.PoseFibres
}

// joined is what withOffcuts was made of.
type joined struct {
	last    *kernel.FibreRow
	offcuts *fibres
}

func (p *posed) update(runner *kernel.Runner, scene *Scene, q Quality) {
	f := &scene.Subject.fibres
	p.mesh = &scene.Subject.meshes[0]
	if q.FineMesh {
		p.mesh = &scene.Subject.meshes[1]
	}
	p.poseVertices = kernel.PoseVertices{Vertices: p.mesh.vertices, Head: scene.Head, Body: scene.Body, Out: resize(&p.vertices, len(p.mesh.vertices))}
	runner.Run(&p.poseVertices, len(p.vertices))

	layers := f.layersWithin(q.Points)
	blocks, cut := f.blocksUpTo(layers), &scene.Offcuts
	p.rows = f.rows[:f.layerEnds[layers-1]]
	if cut.fibres == nil {
		resize(&p.points, blocks)
	} else {
		resize(&p.points, blocks+len(cut.fibres.points))
	}
	p.widen = float32(f.layers) / float32(layers)
	p.poseFibres = kernel.PoseFibres{Rows: p.rows, Groomed: f.points, Bones: scene.Bones, AtRest: scene.Bones == nil, Head: scene.Head, Widen: p.widen, Out: p.points}
	runner.Run(&p.poseFibres, len(p.rows))
	if cut.fibres != nil {
		p.poseFibres = kernel.PoseFibres{Rows: cut.fibres.rows, Groomed: cut.fibres.points, Bones: cut.Bones, Widen: cut.Left, Out: p.points[blocks:]}
		runner.Run(&p.poseFibres, len(cut.fibres.rows))
		p.join(runner, cut.fibres, blocks)
	} else {
		p.joined = joined{}
	}
	p.sampleOutline(runner, scene, f.layerEnds[0])
}

// join adds the rows of offcuts, whose points start at first.
func (p *posed) join(runner *kernel.Runner, offcuts *fibres, first int) {
	if now := (joined{&p.rows[len(p.rows)-1], offcuts}); now != p.joined {
		p.joined, p.withOffcuts = now, append(p.withOffcuts[:0], p.rows...)
		for _, row := range offcuts.rows {
			row.Points.First += int32(first)
			p.withOffcuts = append(p.withOffcuts, row)
		}
		kernel.Send(runner, p.withOffcuts)
	}
	p.rows = p.withOffcuts
}

// blocksUpTo returns how many FibrePoints it takes to draw some layers.
func (f *fibres) blocksUpTo(layers int) int {
	last := f.rows[f.layerEnds[layers-1]-1].Points
	return int(last.First + last.Count)
}

// layersWithin returns how many layers fit a budget of points, at least one.
func (f *fibres) layersWithin(points int) int {
	layers := len(f.layerEnds)
	for layers > 1 && f.blocksUpTo(layers)*kernel.Lanes > points {
		layers--
	}
	return layers
}

func (p *posed) sampleOutline(runner *kernel.Runner, scene *Scene, rows int) {
	const onSkull, onHair = 64, 960
	resize(&p.outline, onSkull+onHair)
	for i := range onSkull {
		p.outline[i] = scene.Head.Apply(geom.Dice(i).Vec(0).Unit().Mul(geom.V(0.09, 0.15, 0.115)).Sub(geom.V(0, 0.035, 0)))
	}
	p.sampleFibres = kernel.SampleFibres{Rows: p.rows[:rows], Points: p.points, Out: p.outline[onSkull:]}
	runner.RunHere(&p.sampleFibres, 0, kernel.Rows(onHair))
	kernel.Fetch(runner, p.sampleFibres.Out)
}
