package groom

import (
	"digitalsalon/engine/geom"
	"digitalsalon/engine/head"
)

// tie is a band that stands on the scalp.
type tie struct {
	base, axis geom.Vec3
	up         geom.Vec3 // at right angles to axis
}

const (
	tieRadius = 0.0125
	tieLength = 0.024 // from the scalp to the far edge of the band
)

func newTie(h *head.Head, at string) *tie {
	axis := geom.V(0, 0.78, -0.63).Unit()
	if at == "nape" {
		axis = geom.V(0, -0.4, -0.92).Unit()
	}
	base := axis.Scale(0.12)
	for range 8 {
		base = base.AddScaled(axis, -h.Skull.Distance(base))
	}
	return &tie{base, axis, geom.V(0, 1, 0).Reject(axis).Unit()}
}

// loose reports whether a root is in a tendril that is left out at the temple.
func (s *stylist) loose(root head.Root) bool {
	azimuth := geom.Abs(head.Azimuth(root.Position))
	return s.Tie.Tendrils > 0 && root.Inside < 0.005 && azimuth > 36 && azimuth < 58
}

// gather runs a section over the scalp, through the band and down the tail.
func (t *tie) gather(s *stylist, sec *section, points int) {
	root := sec.middle.Position
	// Hair from furthest away ends up on the outside of the tail.
	depth := geom.Saturate(root.Dist(t.base) / 0.15)
	around := root.Sub(t.base).Reject(t.axis).Unit()
	seat := around.Scale(tieRadius * geom.Sqrt(depth) * 0.92)
	entry := t.base.Add(seat).AddScaled(t.axis, 0.012)
	stack := s.Finish.Volume * mm * (0.25 + 0.75*depth) * (1 + 0.9*s.tousle(root, 0).Y) * geom.Lerp(0.5, 1, s.onTop(root))

	p := root
	sec.line = append(make(geom.Line, 0, points), p)
	for len(sec.line) < points && p.Dist(entry) > sec.step {
		near := geom.Smoothstep(0.04, 0.014, p.Dist(entry))
		plane := s.head.Cranium.Plane(p)
		along := entry.Sub(p).Reject(plane.XYZ()).Unit()
		if ear := s.head.Landmarks.Ear; p.Z > ear.Z && geom.Abs(p.X) > 0.05 { // Sideburns go up before they go back.
			along = along.AddScaled(down, -2*geom.Smoothstep(0.012, -0.004, p.Y-s.head.Landmarks.EarTop)).Unit()
		}
		gap := 0.0005 + stack*(1-geom.Exp(-p.Dist(root)/0.025)) - plane.Height(p)
		along = along.AddScaled(plane.XYZ(), geom.Clamp(0.6*gap/sec.step, -0.5, 1))
		p = p.AddScaled(along.Lerp(entry.Sub(p).Unit(), near).Unit(), sec.step)
		sec.line = append(sec.line, p)
	}
	sec.pinned = float32(len(sec.line))*sec.step + tieLength - 0.012

	// The tail arcs over under its weight, and fills out below the band.
	centre, direction, out := t.base.AddScaled(t.axis, 0.012), t.axis, float32(0)
	for range points - len(sec.line) {
		out += sec.step
		if out > tieLength-0.012 {
			direction = direction.Lerp(geom.V(0, -1, -0.5*max(direction.Y, 0)), sec.step/0.046).Unit()
		}
		centre = centre.AddScaled(direction, sec.step)
		fullness := 1 + 2.1*geom.Smoothstep(0.014, 0.09, out) - 0.9*geom.Smoothstep(0.13, 0.33, out)
		p = centre.AddScaled(geom.RotationBetween(t.axis, direction).Apply(seat), fullness)
		p = p.AddScaled(s.tousle(root, out), 0.05*geom.Smoothstep(0.02, 0.25, out))
		plane := s.head.Skull.Plane(p)
		sec.line = append(sec.line, p.AddScaled(plane.XYZ(), max(0.006-plane.Height(p), 0)))
	}
	sec.line = sec.line.Resampled(sec.step)
	sec.line.Smooth(2)
	s.overShoulder(sec, 0.02*(1-around.Z*depth)/2)
}

// band returns the elastic, as rings side by side.
func (t *tie) band() (rings []geom.Line) {
	const count, segments = 40, 28
	side := t.axis.Cross(t.up)
	for i := range count {
		across := float32(i) / (count - 1)
		centre := t.base.AddScaled(t.axis, geom.Lerp(0.012, tieLength, across))
		radius := tieRadius + 0.0028 + 0.0012*geom.Abs(geom.Sin(3*geom.Pi*across))
		ring := make(geom.Line, segments+1)
		for k := range ring {
			angle := 2 * geom.Pi * float32(k) / segments
			ring[k] = centre.AddScaled(side, radius*geom.Cos(angle)).AddScaled(t.up, radius*geom.Sin(angle))
		}
		rings = append(rings, ring)
	}
	return rings
}
