package studio

import (
	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/render"
	"digitalsalon/engine/sim"
)

// offcuts is the hair from the last cut, while it falls.
type offcuts struct {
	sim     *sim.Sim
	drawn   render.Offcuts
	seconds float32
}

// Offcuts thin away between these times, so that none is left lying on the cape.
const offcutsFade, offcutsGone = 0.55, 1.0

func (s *Studio) dropOffcuts(after *hair.Hair) {
	const strands = 3
	s.offcuts = offcuts{}
	if ends := hair.Offcuts(s.shown.hair, after, strands); len(ends.Locks) > 0 {
		falling := s.sim.Offcuts(ends)
		s.offcuts = offcuts{sim: falling, drawn: render.NewOffcuts(ends, s.now.Look.Shade(), falling.Rows())}
	}
}

func (o *offcuts) step(pose sim.Pose, wind geom.Vec3) {
	if o.seconds += sim.StepSeconds; o.sim == nil || o.seconds >= offcutsGone {
		*o = offcuts{}
		return
	}
	o.sim.Step(pose, wind)
}

func (o *offcuts) now() render.Offcuts {
	if o.sim != nil {
		o.drawn.Bones, o.drawn.Left = o.sim.Bones(), geom.Smoothstep(offcutsGone, offcutsFade, o.seconds)
	}
	return o.drawn
}
