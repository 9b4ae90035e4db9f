package hair

import "digitalsalon/engine/geom"

// Source is where a lock comes from.
type Source uint8

const (
	Styled  Source = iota // the recipe
	Painted               // growth that was painted anywhere but the lower face
	Facial                // a beard, moustache or sideburn
)

// Grown describes the hair that was grown beside a recipe's. The zero value is none.
type Grown struct {
	Beard  string    // the ready shape, if that is all the facial hair
	Shadow []float32 // how far roots darken the skin, by head.Vertex.Number
}

// Beard returns the albedo of the facial hair that goes with a colour. It is a little
// warmer than the hair, darker than blonde, and never a fashion shade.
func (c Colour) Beard() geom.Vec3 {
	own := c.Albedo()
	if i := c.find(Roots); i >= 0 {
		own = c.Placed[i].Shade.Albedo()
	}
	// Melanin always takes more blue than green, and more green than red.
	green, blue := own.Y/(own.X+1e-6), own.Z/(own.Y+1e-6)
	natural := geom.Smoothstep(0.12, 0.22, green) * geom.Smoothstep(1.25, 1.08, max(green, blue))
	brown := geom.V(1.6, 0.9, 0.5).Scale(geom.Clamp(0.25*own.Y+0.06*own.X, 0.012, 0.06))
	pigment := geom.Smoothstep(0.92, 0.78, green*blue) // White and grey hair have none.
	darker := geom.Lerp(1, 0.55, geom.Smoothstep(0.04, 0.35, own.Y))
	return brown.Lerp(own.Lerp(own.Mul(geom.V(0.92, 0.86, 0.78)).Scale(darker), pigment), natural)
}

// whisker returns the colour of a facial hair. The chin greys first.
func (k *Colourist) whisker(lock *Lock, strand int) Dye {
	s := &lock.Strands[strand]
	albedo := k.beard.Scale(1 + 0.12*lock.Shade + 0.22*s.Dice.Signed(20))
	albedo = albedo.Lerp(white, whiteness(s, strand, k.grey*(1+(1-k.grey)*geom.Smoothstep(0.05, 0.015, geom.Abs(s.Root.X)))))
	return Dye{Root: albedo.Scale(0.75), Tip: albedo.Lerp(albedo.Mul(geom.V(1.3, 1.25, 1.2)), geom.Smoothstep(0.005, 0.06, s.Length)).Min(geom.Splat(0.8))}
}
