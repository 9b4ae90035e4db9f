package kernel

import "digitalsalon/engine/geom"

// pixel is what has been drawn at one place so far.
type pixel struct {
	surface vec3
	limit   float32 // the depth past which nothing shows
	hair    vec3
	clear   float32 // how much of the surface shows through the hair
}

const (
	opaque  = 0.1 // hair hides what is behind it once less than this shows
	farAway = 1e6
)

// developed returns the finished pixel. at is its place in the picture.
func (p *pixel) developed(at int32) int32 {
	return develop(p.hair.AddScaled(p.surface, max(p.clear-opaque, 0)).Scale(1/max(1-p.clear, 1-opaque)), geom.Hash(at))
}

// facet is a triangle on the screen.
type facet struct {
	origin, ab, ac vec3
	perArea        float32
}

func newFacet(a, b, c *ScreenVertex) facet {
	origin := a.At.XYZ()
	ab, ac := b.At.XYZ().Sub(origin), c.At.XYZ().Sub(origin)
	return facet{origin, ab, ac, 1 / ab.Cross(ac).Z}
}

// paint draws the triangle on the pixel at a centre, if it is there and in front.
func (f facet) paint(p *pixel, centre vec3, a, b, c *ScreenVertex) {
	const overlap = -1e-4 // closes cracks between neighbours
	at := centre.Sub(f.origin)
	u, v := at.Cross(f.ac).Z*f.perArea, f.ab.Cross(at).Z*f.perArea
	depth := u*f.ab.Z + (v*f.ac.Z + f.origin.Z)
	if min(u, v, 1-u-v) >= overlap && depth < p.limit {
		p.limit = depth
		p.surface = withPores(between(a.Colour, b.Colour, c.Colour, u, v), between(a.Grain, b.Grain, c.Grain, u, v))
	}
}

func between(a, b, c vec4, u, v float32) vec4 { return a.AddScaled(b.Sub(a), u).AddScaled(c.Sub(a), v) }

// withPores breaks up the colour of skin a little, and its highlight a lot.
func withPores(colour, grain vec4) vec3 {
	cell := int32(geom.Floor(grain.X) + 613*geom.Floor(grain.Y) + 7919*geom.Floor(grain.Z))
	pore := (geom.Hash(cell) - 0.5) * grain.W
	return geom.Splat(colour.W*(1+geom.Clamp(0.7*pore, -0.4, 0.4))).AddScaled(colour.XYZ(), 1+0.07*pore)
}

// strip is a segment of hair on the screen.
type strip struct {
	start, change                    vec4
	colour, recolour                 vec3
	length, perLength, dx, dy        float32
	reach, feather, solid            float32
	pattern, rate, contrast, dullest float32
}

func newStrip(from, to *ScreenPoint) strip {
	start, colour := from.At, from.Colour.XYZ()
	change := to.At.Sub(start)
	length := geom.Sqrt(change.X*change.X + (change.Y*change.Y + 1e-6))
	perLength := 1 / length
	// A wide strand stands for several fine ones, so it is soft-edged and streaked.
	radius, pattern := 0.5*change.W+start.W, from.Colour.W
	wide := geom.Saturate(radius - 0.8)
	return strip{
		start, change, colour, to.Colour.XYZ().Sub(colour),
		length, perLength, change.X * perLength, change.Y * perLength,
		max(start.W, to.At.W) + 0.5, 1 / (1 + 0.75*wide*radius), min(2*radius, 0.92-0.3*wide),
		pattern, 0.17 + 0.14*pattern, 1.1 * wide, 1 - 0.275*wide,
	}
}

// along and beside measure an offset from the strip's start.
func (s strip) along(offset vec3) float32  { return offset.X*s.dx + offset.Y*s.dy }
func (s strip) beside(offset vec3) float32 { return offset.X*s.dy - offset.Y*s.dx }

// blend puts the strip behind the hair that a pixel has, by the share of it that it covers.
func (s strip) blend(p *pixel, along, beside float32) {
	share := geom.Saturate(along * s.perLength)
	if Any(min(p.limit, s.reach-geom.Abs(beside)) > 0) {
		cover := min(along+0.5, s.length) - max(along-0.5, 0)
		cover = max(min(cover, (p.limit-(share*s.change.Z+s.start.Z))*farAway), 0)
		weight := cover * geom.Clamp((share*s.change.W+(s.start.W+0.5)-geom.Abs(beside))*s.feather, 0, s.solid) * p.clear
		ripple := beside*s.rate + s.pattern
		streak := geom.Abs(ripple-geom.Floor(ripple)-0.5)*s.contrast + s.dullest
		p.hair = p.hair.AddScaled(s.colour.AddScaled(s.recolour, share), weight*streak)
		showing := p.clear - weight
		p.clear, p.limit = showing, min(p.limit, showing*(farAway*farAway)-opaque*farAway*farAway) // far below 0 once opaque
	}
}
