package hair

import "digitalsalon/engine/geom"

// MaxPoints is the most points that a drawn strand has.
const MaxPoints = 255

// Points returns how many points it takes to draw a lock smoothly.
func (l *Lock) Points() int {
	length := l.Length()
	points := 2 + min(length/0.004, 7+length/0.012)
	if l.Coil.Pitch > 0 {
		perTurn := geom.Lerp(4.2, 11, geom.Smoothstep(0.006, 0.04, l.Coil.Pitch))
		if l.Cord > 0 { // Its plies must clear each other.
			perTurn = geom.Lerp(6.5, 16, geom.Smoothstep(0.015, 0.1, l.Coil.Pitch))
		}
		points = max(points, 2+perTurn*length/l.Coil.Pitch)
	}
	return min(int(points), MaxPoints)
}

// Winder works out the drawn points of strands, one lock at a time.
type Winder struct {
	lock     *Lock
	spacing  float32
	count    int
	stations [MaxPoints]station
}

// station is a lock's cross-section at one drawn point.
type station struct {
	centre, side, up            geom.Vec3
	spread, cos, sin, loose     float32
	radius, girth, fill, buried float32
}

// Start prepares to wind a lock's strands with count points each, at least 2,
// spread evenly over the length of the lock.
func (w *Winder) Start(l *Lock, count int) {
	w.lock, w.count, w.spacing = l, count, l.Length()/float32(count-1)
	for i := range count {
		distance := float32(i) * w.spacing
		at := distance / l.Step
		k := min(int(at), len(l.Frames)-2)
		a, b, t := l.Frames[k], l.Frames[k+1], at-float32(k)
		tangent := l.Line.Tangent(k).Lerp(l.Line.Tangent(k+1), t).Unit()
		side := a.Side.Lerp(b.Side, t).Reject(tangent).Unit()
		radius, phase := geom.Lerp(a.Radius, b.Radius, t), geom.Lerp(a.Phase, b.Phase, t)
		w.stations[i] = station{
			l.Line.At(at), side, tangent.Cross(side),
			geom.Lerp(a.Spread, b.Spread, t), radius * geom.Cos(phase), radius * geom.Sin(phase),
			geom.Smoothstep(0, 0.025, distance) * geom.Lerp(0.25, 1, geom.Smoothstep(l.Pinned, l.Pinned+0.05, distance)),
			radius, geom.Lerp(a.Girth, b.Girth, t), 1 - geom.Lerp(a.Slim, b.Slim, t), geom.Lerp(a.Buried, b.Buried, t),
		}
		if l.Coil.Plait {
			w.stations[i].sin = radius * geom.Sin(2*phase)
		}
	}
}

// Point is a drawn point of a strand.
type Point struct {
	Position geom.Vec3
	Width    float32 // as a share of the hair's Width
	Buried   float32 // from 0 to 1, in a crevice of a cord
}

// Wind fills points with strand k of the lock, and returns how many it takes.
// The rest repeat the tip, with no width.
func (w *Winder) Wind(k int, points []Point) (used int) {
	l := w.lock
	s := &l.Strands[k]
	offset := s.Root.Sub(l.Line[0])
	turn := l.Coil.Scatter * s.Dice.Signed(0)
	cos, sin := geom.Cos(turn), geom.Sin(turn)
	body := 0.0007 * s.Dice.Signed(1)
	width, taper := 1-0.6*s.Fine, 0.3*s.Length+1e-6
	if l.Cord > 0 {
		body, taper = 0, 0.01
	}

	// Every strand wanders a little, and a few stray. The first of a lock never
	// do, as they are drawn wide when the others are left out.
	frizz, stray := l.Frizz*(0.3+s.Dice.Unit(2)*s.Dice.Unit(2)*1.6), float32(0)
	if k >= 6 && s.Dice.Unit(3) < 0.03 {
		stray, width = (5*l.Frizz+min(14*l.Frizz, 0.005))*s.Dice.Unit(8), 0.4*width
	}
	rateX, rateY := 35+70*s.Dice.Unit(4), 35+70*s.Dice.Unit(5)
	phaseX, phaseY := 7*s.Dice.Unit(6), 7*s.Dice.Unit(7)
	seat, twist := l.Ply.Angle+l.Ply.Scatter*s.Dice.Signed(22), l.Ply.Twist+l.Ply.Tangle*s.Dice.Signed(23)
	// Only the skin of a ply shows. The first strands lie deeper, to leave room for their width.
	depth := 1 - 0.3*s.Dice.Unit(24)*s.Dice.Unit(24) - 0.25/float32(1+k*k)

	for i := range points[:w.count] {
		st, distance := &w.stations[i], float32(i)*w.spacing
		wander := st.loose * (frizz + stray*geom.Smoothstep(0.2*s.Length, s.Length+1e-6, distance))
		x := st.cos*cos - st.sin*sin + wander*geom.Sin(rateX*distance+phaseX)
		y := (st.sin*cos+st.cos*sin)*l.Coil.Round + wander*geom.Sin(rateY*distance+phaseY) + body*st.loose
		buried := st.buried
		if st.girth > 0 {
			x += depth * st.girth * geom.Cos(seat+twist*distance)
			y += depth * st.girth * geom.Sin(seat+twist*distance)
			across, through := x/(st.radius+st.girth), y/(st.radius*geom.Abs(l.Coil.Round)+st.girth)
			buried = max(buried, 0.9*geom.Smoothstep(0.85, 0.15, across*across+through*through)*st.radius/(st.radius+0.2*st.girth))
		}
		p := st.centre.AddScaled(st.side, x).AddScaled(st.up, y).AddScaled(offset, st.spread)
		if i > 0 && (distance >= s.Length || i == w.count-1) {
			tip := points[i-1].Position.Lerp(p, geom.Saturate(1-(distance-s.Length)/(w.spacing+1e-9)))
			for rest := i; rest < w.count; rest++ {
				points[rest] = Point{Position: tip, Buried: buried}
			}
			if s.Length < 0.012 { // Clipped hair ends square.
				points[i].Width = 0.7 * width
			}
			return i + 1
		}
		points[i] = Point{p, width * st.fill * geom.Lerp(0.55, 1, geom.Smoothstep(0, taper, s.Length-distance)), buried}
	}
	return w.count
}
