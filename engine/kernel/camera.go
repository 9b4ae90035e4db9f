package kernel

import "image"

// LightCount is the number of studio lights.
const LightCount = 4

// Light is a distant softbox.
type Light struct {
	Toward vec3 // unit, from the subject to the light
	Colour vec3
}

// Lighting is the lights and the glow of the room.
type Lighting struct {
	Lights  [LightCount]Light
	Ambient vec3
}

// Camera looks along −Z.
type Camera struct {
	Eye              vec3
	Focal            float32 // pixels
	CentreX, CentreY float32 // pixels, where the line of sight lands
	Near             float32 // m, the distance of depth slice 0
	SlicesPerMetre   float32
	Width, Height    int32
	Slices           int32
}

// Project returns a point's pixel, its depth in slices, and pixels per metre there.
func (c *Camera) Project(p vec3) vec4 {
	relative := p.Sub(c.Eye)
	distance := max(-relative.Z, 0.05)
	scale := c.Focal / distance
	return vec4{X: relative.X*scale + c.CentreX, Y: c.CentreY - relative.Y*scale, Z: (distance - c.Near) * c.SlicesPerMetre, W: scale}
}

// Unproject returns the point at a depth z that lands on a pixel.
func (c *Camera) Unproject(pixel image.Point, z float32) vec3 {
	scale := (c.Eye.Z - z) / c.Focal
	return vec3{X: c.Eye.X + (float32(pixel.X)-c.CentreX)*scale, Y: c.Eye.Y + (c.CentreY-float32(pixel.Y))*scale, Z: z}
}
