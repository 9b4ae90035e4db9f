package studio

import (
	"digitalsalon/engine/geom"
	"digitalsalon/engine/sim"
)

// Controls move the client and the air, and leave the look as it is.
type Controls struct {
	Turn  float32 // radians that the face should point toward the client's left
	Nod   float32 // radians down
	Wind  bool
	Humid bool      // the air is damp, which loosens a style and raises frizz
	Zoom  float32   // from 0, which shows all the hair, to 1, which is four times as close
	Shift geom.Vec3 // m that the client is moved across the picture
}

// motion is all that passes.
type motion struct {
	sim       *sim.Sim
	rig       rig
	offcuts   offcuts
	fan       float32 // how hard the wind blows, as short hair needs more to stir it
	holding   bool
	handDepth float32
	unspent   float32 // seconds not yet simulated
	left      int     // steps since anything disturbed the hair
	tidied    int     // steps since tidying began
	guided    int     // steps for which hair is still helped into a new style
}

// Once hair has all but stopped it is eased back into its style, so that what the
// client sees at rest is exactly what the stylist gets.
const (
	calmSpeed = 0.035 // m/s
	// Hair gets between these numbers of steps to come to rest by itself.
	leastSwing, mostSwing = 12, 100
	tidySteps             = 20
	// Restyled hair is helped this long, or it would catch on the head on its way.
	guidedSteps = 14
)

// breeze blows from the front right, and a little upward.
var breeze = geom.V(0.8, 0.22, -0.56).Scale(2.1)

// Drag turns the client and nods their head by some radians.
func (s *Studio) Drag(turn, nod float32) {
	s.Controls.Turn += turn
	s.Controls.Nod = geom.Clamp(s.Controls.Nod+nod, -mostNod, mostNod)
}

// Face turns the client at once, with the hair at rest.
func (s *Studio) Face(turn float32) {
	s.Controls, s.lens = Controls{Turn: turn, Humid: s.Controls.Humid}, lens{}
	s.rig = rig{turn: follower{at: turn}, chair: follower{at: turn}}
	s.sim.Settle(s.rig.pose(s.now.Head))
}

// Advance runs the simulation for some seconds. When it has fallen behind it
// slows down rather than spend longer catching up.
func (s *Studio) Advance(seconds float32) {
	const mostSteps = 6
	s.unspent = min(s.unspent+seconds, mostSteps*sim.StepSeconds)
	for ; s.unspent >= 0.5*sim.StepSeconds; s.unspent -= sim.StepSeconds {
		if s.Moving() {
			s.step()
		}
	}
	s.catchUp()
}

func (s *Studio) step() {
	s.easeFrame()
	s.rig.step(s.Controls)
	s.lens.step(s.Controls)
	if s.left++; s.holding || s.Controls.Nod != 0 || s.rig.busy(s.Controls) {
		s.disturb()
	}
	if s.tidied > 0 || s.left > mostSwing || s.left > leastSwing && s.sim.Speed() < calmSpeed {
		s.tidied = min(s.tidied+1, tidySteps)
	}
	eased := float32(s.tidied) / tidySteps
	if s.guided = max(s.guided-1, 0); s.guided > 0 && !s.Controls.Wind {
		eased = max(eased, 0.55)
	}
	s.sim.Tidy(eased * eased * eased)
	pose, wind := s.rig.pose(s.now.Head), breeze.Scale(s.rig.wind.at*s.fan)
	s.sim.Step(pose, wind)
	s.offcuts.step(pose, wind)
}

func (m *motion) disturb() { m.left, m.tidied = 0, 0 }

// Moving reports whether Advance would change the picture.
func (s *Studio) Moving() bool {
	behind := s.shown.humid != s.Controls.Humid || s.shown.draft || s.frame != s.suited
	return behind || s.tidied < tidySteps || !s.lens.settled(s.Controls) || s.offcuts.sim != nil || !s.rig.settled(s.Controls)
}
