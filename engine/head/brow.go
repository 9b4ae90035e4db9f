package head

import "digitalsalon/engine/geom"

// browShape is a brow's thickness and arch, about 1 each, and its rise in mm.
type browShape struct{ thickness, arch, rise float32 }

// browAt returns the middle of the left brow and half its height, from the nose
// at 0 to the temple at 1.
func browAt(face Face, eye eyeball, along float32) (x, y, half float32) {
	arch := geom.Curve{{At: 0, Value: 0}, {At: 0.3, Value: 0.55}, {At: 0.66, Value: 1}, {At: 1, Value: 0.1}}
	fullness := geom.Curve{{At: 0, Value: 0.85}, {At: 0.2, Value: 1}, {At: 0.65, Value: 0.8}, {At: 1, Value: 0.18}}
	x = geom.Abs(eye.centre.X) + geom.Lerp(-0.0205, 0.0255, along)
	y = 0.0148 + 0.001*face.brow.rise + 0.005*face.brow.arch*arch.Value(along)
	return x, y, 0.0038 * face.brow.thickness * fullness.Value(along)
}

func growBrows(face Face, eye eyeball, front *relief) (brows []Wisp) {
	const hairs = 600
	for i := range 2 * hairs {
		dice, side := geom.Dice(i), float32(i%2*2-1)
		along := dice.Unit(0) * (0.68 + 0.21*dice.Unit(0)*dice.Unit(0)*dice.Unit(0))
		across := (dice.Signed(1) + dice.Signed(2)) * 0.62
		x, y, half := browAt(face, eye, along)
		// Hairs stand up by the nose, then lie outward and meet along the middle.
		_, ahead, _ := browAt(face, eye, along+0.1)
		angle := geom.Lerp(1.25, (ahead-y)/0.0046+0.1-0.42*across, geom.Smoothstep(0, 0.22, along)) + 0.16*dice.Signed(3)
		step := (0.0042 + 0.002*dice.Unit(4)) / (wispPoints - 1)
		y += half*across - geom.Lerp(0.0028, 0.0008, geom.Smoothstep(0, 0.22, along))
		w := Wisp{Width: 0.0001 * face.brow.thickness * geom.Lerp(0.45, 1, geom.Smoothstep(0, 0.15, along)*geom.Smoothstep(1, 0.65, along))}
		for k := range w.Points {
			w.Points[k] = geom.V(side*x, y, front.depth(side*x, y)+0.0005+0.0002*float32(k))
			x, y = x+step*geom.Cos(angle), y+step*geom.Sin(angle)
			angle -= 0.16
		}
		brows = append(brows, w)
	}
	return brows
}

// relief is the skin round the brows, as seen from the front.
type relief struct{ vertices []Vertex }

func newRelief(skin Surface) *relief {
	var r relief
	for i, v := range skin.Vertices {
		if p := v.Position; i%2 == 0 && p.Y > 0.009 && p.Y < 0.032 && p.Z > 0.055 && v.Normal.Z > 0.25 {
			r.vertices = append(r.vertices, v)
		}
	}
	return &r
}

func (r *relief) depth(x, y float32) float32 {
	nearest := &r.vertices[geom.Nearest(len(r.vertices), func(i int) float32 {
		p := r.vertices[i].Position
		return (p.X-x)*(p.X-x) + (p.Y-y)*(p.Y-y) - 0.0008*p.Z // Of two layers of skin, the one in front wins.
	})]
	p, n := nearest.Position, nearest.Normal
	return p.Z - (n.X*(x-p.X)+n.Y*(y-p.Y))/n.Z
}
