package sim

import (
	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
)

// Params are the solver's constants. Masses are 1, so stiffness is in 1/s².
type Params struct {
	Edge, Bend, Torsion float32
	Angular             float32
	Stand               float32 // holds short hair and roots up against gravity
	StandLength         float32 // m from the root over which Stand fades
	Drag                float32 // 1/s
	Friction            float32
	Particles           int // on every strand; 0 suits the number to its length
}

// ParamsFor returns the constants for a curl type with some product hold, 0 to 1.
func ParamsFor(texture hair.Texture, hold float32) Params {
	curl := texture.Curl().Shrinkage
	return Params{
		Edge: 2e5, Bend: 2e3, Torsion: 1e3,
		Angular:     50 + 600*curl,
		Stand:       geom.Lerp(2500, 12000, max(hold, curl)),
		StandLength: 0.016 + 0.02*hold + 0.02*curl,
		Drag:        3,
		Friction:    0.25,
	}
}
