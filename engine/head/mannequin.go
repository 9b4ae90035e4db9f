package head

import "digitalsalon/engine/geom"

// Mannequin returns a source of plain shop-window heads, which need no data.
func Mannequin() *Source {
	return &Source{Plain: true, shape: func(Face) (sculpt, error) { return mannequin(), nil }}
}

func mannequin() sculpt {
	// Level slices from the apex down: height, half the width, front and back.
	slices := [...][4]float32{
		{0.11, 0.001, 0.001, -0.001}, {0.107, 0.024, 0.03, -0.032}, {0.096, 0.047, 0.056, -0.06}, {0.075, 0.065, 0.077, -0.083},
		{0.048, 0.074, 0.088, -0.096}, {0.024, 0.075, 0.092, -0.098}, {0.012, 0.075, 0.092, -0.096}, {0, 0.074, 0.086, -0.093},
		{-0.014, 0.073, 0.089, -0.087}, {-0.036, 0.07, 0.092, -0.074}, {-0.05, 0.066, 0.092, -0.066}, {-0.066, 0.061, 0.094, -0.061},
		{-0.082, 0.056, 0.09, -0.06}, {-0.106, 0.051, 0.086, -0.061}, {-0.118, 0.049, 0.046, -0.063}, {-0.132, 0.049, 0.037, -0.066},
		{-0.15, 0.051, 0.035, -0.07}, {-0.17, 0.056, 0.037, -0.076}, {-0.19, 0.06, 0.04, -0.08},
	}
	const columns = 40
	bump := func(p, at, radii geom.Vec3) float32 {
		d := geom.V((geom.Abs(p.X)-at.X)/radii.X, (p.Y-at.Y)/radii.Y, (p.Z-at.Z)/radii.Z)
		return geom.Exp(-d.Dot(d))
	}
	ear := func(p geom.Vec3) float32 { return bump(p, geom.V(0.075, -0.016, -0.004), geom.V(0.05, 0.038, 0.02)) }
	s := sculpt{neck: geom.V(0, -0.15, -0.017)}
	s.skin = geom.Grid(len(slices), columns, true, func(row, column int) geom.Vec3 {
		slice, angle := slices[row], 2*geom.Pi*float32(column)/columns
		p := geom.V(slice[1]*geom.Sin(angle), slice[0], geom.Lerp(slice[3], slice[2], 0.5+0.5*geom.Cos(angle)))
		nose := bump(p, geom.V(0, -0.032, 0.09), geom.V(0.012, 0.02, 0.03))
		return p.Add(geom.V(0.1*p.X*ear(p), 0, 0.024*nose))
	})
	s.mask = func(quad int, u, v float32) masks {
		at := func(c int) geom.Vec3 { return s.skin.Points[s.skin.Quads[quad][c]] }
		p := at(0).Lerp(at(1), u).Lerp(at(3).Lerp(at(2), u), v)
		return masks{lips: bump(p, geom.V(0, -0.067, 0.09), geom.V(0.026, 0.008, 0.04)), ears: ear(p)}
	}
	for i, side := range [...]float32{1, -1} {
		centre := geom.V(0.031*side, 0, 0.0655)
		s.eyes[i] = eyeball{centre, 0.0145}
		lid := func(rise float32) (l lashLine) {
			for _, x := range [...]float32{-1, -0.5, 0, 0.5, 1} {
				root := centre.Add(geom.V(0.011*x*side, rise*(1-x*x), 0.0148-0.004*x*x-0.003*x))
				l.roots, l.tips = append(l.roots, root), append(l.tips, root.Add(geom.V(0, rise, 0.006)))
			}
			return l
		}
		s.upper[i], s.lower[i] = lid(0.006), lid(-0.006)
	}
	return s
}
