package kernel

import "digitalsalon/engine/geom"

// Wind is a steady stream with eddies that drift along in it.
type Wind struct {
	Velocity vec3    // m/s
	Eddies   float32 // m/s
	Phase    vec3    // radians, of three travelling waves
}

// at returns the velocity of the air.
func (w *Wind) at(p vec3) vec3 {
	a := geom.Sin(31*p.Y + 17*p.Z + w.Phase.X)
	b := geom.Sin(37*p.X - 23*p.Z + w.Phase.Y)
	c := geom.Sin(43*p.Z + 29*p.X - 13*p.Y + w.Phase.Z)
	return w.Velocity.Scale(1+0.3*c).AddScaled(geom.V(a+b*c, b+a*c, a*b), w.Eddies)
}
