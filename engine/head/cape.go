package head

import (
	"slices"

	"digitalsalon/engine/geom"
)

// collar is a tilted ring that fits the neck.
type collar struct {
	centre      geom.Vec3
	top, bottom [collarSamples]float32 // radii at the two edges of the band
}

const (
	collarSamples = 36
	collarTilt    = 0.36 // how far it drops for each metre forward
	collarHeight  = 0.017
)

// above returns the height of p over the foot of the collar.
func (c collar) above(p geom.Vec3) float32 { return p.Y - c.centre.Y + collarTilt*(p.Z-c.centre.Z) }

func fitCollar(centre geom.Vec3, skin []geom.Vec3) collar {
	c := collar{centre: centre}
	measure := func(height float32) (radii [collarSamples]float32) {
		var sums, weights [collarSamples]float32
		for _, p := range skin {
			if off := geom.Abs(c.above(p) - height); off < 0.003 {
				at := (geom.Atan2(p.X-centre.X, p.Z-centre.Z)/(2*geom.Pi) + 1) * collarSamples
				for k := int(at) - 2; k <= int(at)+3; k++ {
					weight := (0.003 - off) * geom.Exp(-(at-float32(k))*(at-float32(k)))
					sums[k%collarSamples] += weight * geom.V(p.X-centre.X, 0, p.Z-centre.Z).Len()
					weights[k%collarSamples] += weight
				}
			}
		}
		for k := range radii {
			radii[k] = sums[k] / weights[k]
		}
		return radii
	}
	c.top, c.bottom = measure(collarHeight), measure(0)
	return c
}

// solid returns the outside of the cape, with a lid over the hole for the neck.
func (c collar) solid() []Vertex {
	up := geom.V(0, 1, collarTilt).Unit()
	outside := slices.DeleteFunc(c.cape(2, 0).Vertices, func(v Vertex) bool {
		out := v.Position.Sub(c.centre)
		return out.Len() < 0.09 && c.above(v.Position) > -0.004 && v.Normal.Dot(out.Reject(up).Unit().Add(up)) < 0.8
	})
	middle := c.centre.Add(geom.V(0, collarHeight, 0))
	for spoke := range 64 {
		edge := c.ring(2*geom.Pi*float32(spoke)/64, collarHeight, 0)
		for step := range 12 {
			outside = append(outside, Vertex{Position: edge.Lerp(middle, float32(step)/12), Normal: up})
		}
	}
	return outside
}

// ring returns a point on the band, out metres clear of the skin.
func (c collar) ring(angle, height, out float32) geom.Vec3 {
	at := angle / (2 * geom.Pi) * collarSamples
	var around [4]geom.Vec3
	for i := range around {
		k := (int(at) + i - 1 + collarSamples) % collarSamples
		around[i].X = geom.Lerp(c.bottom[k], c.top[k], height/collarHeight)
	}
	radius := geom.Line(around[:]).At(1+at-geom.Floor(at)).X + out
	z := radius * geom.Cos(angle)
	return c.centre.Add(geom.V(radius*geom.Sin(angle), height-collarTilt*z, z))
}

// The cape's outline from the collar down: reach to the side, front and back,
// and then the drop at the side and down the middle.
var (
	capeReach = geom.Line{
		{X: 0.062, Y: 0.058, Z: 0.058}, {X: 0.105, Y: 0.067, Z: 0.066}, {X: 0.152, Y: 0.08, Z: 0.075},
		{X: 0.189, Y: 0.095, Z: 0.083}, {X: 0.212, Y: 0.112, Z: 0.09}, {X: 0.226, Y: 0.131, Z: 0.096},
		{X: 0.238, Y: 0.148, Z: 0.1}, {X: 0.25, Y: 0.157, Z: 0.103}, {X: 0.262, Y: 0.16, Z: 0.105},
		{X: 0.275, Y: 0.162, Z: 0.107},
	}
	capeDrop = geom.Line{
		{X: 0, Y: 0}, {X: 0.023, Y: 0.019}, {X: 0.040, Y: 0.041}, {X: 0.058, Y: 0.067}, {X: 0.092, Y: 0.1},
		{X: 0.145, Y: 0.148}, {X: 0.22, Y: 0.22}, {X: 0.32, Y: 0.32}, {X: 0.44, Y: 0.44}, {X: 0.6, Y: 0.6},
	}
	// collarProfile is the band in section: clearance, then height.
	collarProfile = [...][2]float32{
		{-0.002, collarHeight}, {0.0006, collarHeight + 0.0008}, {0.0014, collarHeight - 0.002}, {0.003, collarHeight - 0.0022}, {0.0036, collarHeight - 0.004},
		{0.0032, 0.002}, {0.003, 0.0005}, {0.0024, 0},
	}
)

// cape returns the salon cape: a pale neck strip and a sheet that falls in folds.
// With folds 0 it is the smooth sheet over their ridges, on which hair lies.
func (c collar) cape(detail int, folds float32) Surface {
	band, rows, columns := len(collarProfile), 44*detail, 128*detail
	s := surfaceOf(geom.Grid(band+rows, columns, true, func(row, column int) geom.Vec3 {
		angle := 2 * geom.Pi * float32(column) / float32(columns)
		if row < band {
			return c.ring(angle, collarProfile[row][1], collarProfile[row][0])
		}
		down := float32(row-band) / float32(rows-1)
		return c.drape(angle, down*(0.6+0.4*down)*float32(len(capeReach)-1), folds)
	}))
	cloth, strip := geom.SRGB(0x4a6163), geom.SRGB(0xc9c5bc)
	for i := range s.Vertices {
		v := &s.Vertices[i]
		v.Albedo, v.Gloss, v.Sharpness = cloth, 0.06, 16
		v.Area = 0 // Its vertices are too far apart to cast an even shadow.
		if i < 3*columns {
			v.Albedo = strip
		}
	}
	return s
}

func (c collar) drape(angle, down, folds float32) geom.Vec3 {
	reach, drop := capeReach.At(down), capeDrop.At(down)
	sin, cos := geom.Sin(angle), geom.Cos(angle)
	depth := geom.Lerp(reach.Z, reach.Y, geom.Smoothstep(-0.5, 0.5, cos))
	squarer := 1 + 0.3*sin*sin*cos*cos*geom.Smoothstep(2, 5, down)
	p := geom.V(reach.X*sin*squarer, -geom.Lerp(drop.Y, drop.X, sin*sin), depth*cos*squarer)

	// Folds fan out from the neck and deepen as the cloth falls free.
	around := geom.V(sin, 0, cos)
	wander := geom.V(0, 0.2*down, 0)
	swell := geom.Noise(around.Scale(3.1).Add(wander).Add(geom.Splat(7)))
	gathers := geom.Sin(17*angle + 3*geom.Noise(around.Scale(2.3).Add(wander)))
	gathers = geom.Lerp(0.4, 0.5*gathers+0.4*gathers*gathers-0.5, folds) // round valleys and narrow ridges
	free := 1 - 0.85*sin*sin*sin*sin*geom.Smoothstep(5, 3.5, down)       // It lies smooth over the shoulders.
	p = p.AddScaled(around.Add(geom.V(0, geom.Smoothstep(5, 1, down), 0)), free*(0.011*swell*geom.Smoothstep(1.5, 7, down)+gathers*(0.0015*geom.Smoothstep(0, 0.7, down)+0.0075*geom.Smoothstep(0.8, 5.5, down))))

	fit := c.ring(angle, -0.0006, 0.0036).Sub(geom.V(capeReach[0].X*sin, 0, capeReach[0].Y*cos).Add(c.centre))
	return p.Add(c.centre).AddScaled(fit, geom.Exp(-0.45*down))
}
