package sim

import (
	"reflect"
	"strconv"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
)

// Params are the solver's constants, each declared here alone with its unit and
// range. Masses are 1, so a stiffness is in 1/s².
type Params struct {
	Edge      float32 `unit:"1/s²" least:"2e4" most:"3e6" about:"spring to the next particle"`
	Bend      float32 `unit:"1/s²" least:"0" most:"3e4" about:"spring to the second next"`
	Torsion   float32 `unit:"1/s²" least:"0" most:"3e4" about:"spring to the third next"`
	Angular   float32 `unit:"1/s²" least:"0" most:"3e4" about:"turns each edge toward its groomed direction"`
	Stiffness float32 `unit:"1/s²" least:"0" most:"5e4" about:"holds hair in its style at the root"`
	Droop     float32 `unit:"m" least:"0.004" most:"0.08" about:"length over which that hold fades"`
	Yield     float32 `unit:"m" least:"0.005" most:"0.3" about:"distance at which that hold gives way"`
	Drag      float32 `unit:"1/s" least:"0.5" most:"12" about:"pull toward the speed of the air"`
	Viscosity float32 `unit:"1/s" least:"0" most:"600" about:"damping between neighbouring particles"`
	Friction  float32 `unit:"1" least:"0" most:"1.5" about:"on the head, ears and cape"`
	Cling     float32 `unit:"1" least:"0" most:"0.5" about:"share of its neighbours' velocity that hair takes each step"`
	Recover   float32 `unit:"m/s" least:"0" most:"4" about:"how fast crushed hair regains its volume"`
	Room      float32 `unit:"1" least:"1" most:"3" about:"how much denser than groomed hair may be packed"`
	Grip      float32 `unit:"1/s²" least:"500" most:"3e4" about:"spring to a hand"`
}

// Parameter describes one of Params, and points to it.
type Parameter struct {
	Name, Unit, About string
	Least, Most       float32
	Value             *float32
}

// List describes all the parameters.
func (p *Params) List() (list []Parameter) {
	for field, value := range reflect.ValueOf(p).Elem().Fields() {
		bound := func(key string) float32 {
			number, _ := strconv.ParseFloat(field.Tag.Get(key), 32)
			return float32(number)
		}
		list = append(list, Parameter{field.Name, field.Tag.Get("unit"), field.Tag.Get("about"), bound("least"), bound("most"), value.Addr().Interface().(*float32)})
	}
	return list
}

// clamped returns the parameters within their ranges.
func (p Params) clamped() Params {
	for _, parameter := range p.List() {
		if !(*parameter.Value >= parameter.Least) { // This catches NaN too.
			*parameter.Value = parameter.Least
		}
		*parameter.Value = min(*parameter.Value, parameter.Most)
	}
	return p
}

// Material is what sets the parameters.
type Material struct {
	Texture   hair.Texture
	Thickness float32 // µm: 50 is fine and 100 coarse
	Density   float32 // hairs on each cm²: 120 is sparse and 280 thick
	Hold      float32 // product, from 0 to 1
	Humidity  float32 // of the air, from 0 to 1
}

// Typical returns hair of medium thickness and density, indoors.
func Typical(texture hair.Texture, hold float32) Material {
	return Material{Texture: texture, Thickness: 70, Density: 200, Hold: hold, Humidity: 0.4}
}

// Params returns the constants for the material.
func (m Material) Params() Params {
	curl, thick, dense := m.Texture.Curl().Shrinkage, m.Thickness/70, m.Density/200
	// Soaked hair is about half as stiff, and damp air undoes product.
	damp := geom.Smoothstep(0.4, 1, m.Humidity)
	hold := m.Hold * (1 - 0.6*damp)
	// A round fibre's bending stiffness over its mass goes with its diameter
	// squared, its droop length with the cube root of that, and its drag with the inverse.
	firm := thick * thick * (1 - 0.4*damp)
	return Params{
		Edge: 4e5, Bend: 2e3 * firm, Torsion: 1e3 * firm,
		Angular:   firm * (3600 + 3000*curl + 4000*hold),
		Stiffness: geom.Lerp(1.3e4, 2e4, hold),
		Droop:     (0.019 + 0.016*hold*hold + 0.012*curl*curl) * geom.Exp(geom.Log(firm)/3),
		Yield:     0.03 + 0.06*max(hold, curl),
		Drag:      2.8 / thick * (1 + 0.6*curl),
		Viscosity: 100 + 100*hold + 60*curl,
		Friction:  0.2 + 0.2*curl + 0.2*damp,
		Cling:     0.2 * geom.Sqrt(dense) * (0.8 + 0.5*curl),
		Recover:   1.6 * dense * (1 + 0.5*curl),
		Room:      1 + 0.05/(dense*thick),
		Grip:      9e3,
	}.clamped()
}
