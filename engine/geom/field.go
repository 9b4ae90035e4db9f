package geom

import "slices"

// Field is a signed distance field, negative inside. Each cell holds the plane
// that touches the surface nearest to it, so one look-up gives both the
// distance and the normal. Beyond the grid it overstates the distance.
type Field struct {
	Planes     []Vec4 // unit normal and offset; x runs fastest
	Origin     Vec3   // centre of the first cell
	PerMetre   float32
	NX, NY, NZ int32
}

// Plane returns the plane of the cell that holds p.
func (f *Field) Plane(p Vec3) Vec4 {
	// Beyond the grid a plane might cut through the air, so it is moved well back.
	end := f.Origin.AddScaled(Vec3{float32(f.NX), float32(f.NY), float32(f.NZ)}, 1/f.PerMetre)
	beyond := f.Origin.Sub(p).Max(p.Sub(end))
	plane := f.Planes[f.cell(p)]
	plane.W += 2 * max(beyond.X, beyond.Y, beyond.Z, 0)
	return plane
}

func (f *Field) cell(p Vec3) int32 {
	at := p.Sub(f.Origin).Scale(f.PerMetre).Add(Splat(0.5))
	x, y, z := min(max(int32(at.X), 0), f.NX-1), min(max(int32(at.Y), 0), f.NY-1), min(max(int32(at.Z), 0), f.NZ-1)
	return (z*f.NY+y)*f.NX + x
}

// Height returns the signed distance of p above a plane.
func (a Vec4) Height(p Vec3) float32 { return a.X*p.X + (a.Y*p.Y + (a.Z*p.Z + a.W)) }

// Distance returns how far p is outside the surface.
func (f *Field) Distance(p Vec3) float32 { return f.Plane(p).Height(p) }

// Distances is a grid of signed distances, from which a Field is made.
type Distances struct {
	grid   Field // without planes
	values []float32
}

// Union adds another shape, filling the crease between them over a width.
func (d Distances) Union(distance func(Vec3) float32, width float32) Distances {
	for i, own := range d.values {
		other := distance(d.grid.centre(int32(i)))
		overlap := max(1-Abs(own-other)/width, 0)
		d.values[i] = min(own, other) - overlap*overlap*width/4
	}
	return d
}

// Intersect keeps only what is also inside another shape.
func (d Distances) Intersect(distance func(Vec3) float32) Distances {
	for i, own := range d.values {
		d.values[i] = max(own, distance(d.grid.centre(int32(i))))
	}
	return d
}

// InOpenAir is for a shape with air on its left and right. A point in a crease can
// face away from the air that it is nearest to, so this walks in from both sides
// and marks as outside all that lies before the surface.
func (d Distances) InOpenAir() Distances {
	near, across := 3/d.grid.PerMetre, int(d.grid.NX)
	for row := range slices.Chunk(d.values, across) {
		for i := 0; i < across && Abs(row[i]) > near; i++ {
			row[i] = Abs(row[i])
		}
		for i := across - 1; i >= 0 && Abs(row[i]) > near; i-- {
			row[i] = Abs(row[i])
		}
	}
	return d
}

// DistancesTo measures to a surface, given as points with outward normals that
// lie no further apart than about two cells.
func DistancesTo(points, normals []Vec3, bounds Box, cell float32) Distances {
	size := bounds.Size().Scale(1 / cell)
	f := Field{Origin: bounds.Min, PerMetre: 1 / cell, NX: int32(size.X) + 2, NY: int32(size.Y) + 2, NZ: int32(size.Z) + 2}
	nearest := f.nearestPoints(points, normals)
	distances := make([]float32, len(nearest))
	for i, n := range nearest {
		away := f.centre(int32(i)).Sub(points[n.point])
		height := away.Dot(normals[n.point])
		// Close by, the tangent plane is exact and the gap between points is not.
		distance := Lerp(Abs(height), Sqrt(n.squared), Smoothstep(cell, 4*cell, Sqrt(n.squared)))
		if height < 0 {
			distance = -distance
		}
		distances[i] = distance
	}
	return Distances{f, distances}
}

func (f *Field) centre(i int32) Vec3 {
	return f.Origin.AddScaled(Vec3{float32(i % f.NX), float32(i / f.NX % f.NY), float32(i / (f.NX * f.NY))}, 1/f.PerMetre)
}

type nearestPoint struct {
	point   int32
	squared float32
}

// nearestPoints seeds the cells that hold a point, then sweeps the grid
// forward and back, each cell trying the points of the neighbours behind it.
func (f *Field) nearestPoints(points, normals []Vec3) []nearestPoint {
	nearest := make([]nearestPoint, f.NX*f.NY*f.NZ)
	for i := range nearest {
		nearest[i].squared = 1e9
	}
	offer := func(cell, point int32, centre Vec3) {
		if d := centre.Sub(points[point]); d.Dot(d) < nearest[cell].squared {
			nearest[cell] = nearestPoint{point, d.Dot(d)}
		}
	}
	for i, p := range points {
		offer(f.cell(p), int32(i), f.centre(f.cell(p)))
	}
	count := int32(len(nearest))
	for _, way := range [...]int32{1, -1, 1} {
		for cell := max(0, -way*(count-1)); cell >= 0 && cell < count; cell += way {
			centre := f.centre(cell)
			for _, stride := range [...]int32{1, f.NX, f.NX * f.NY} {
				if from := cell - way*stride; from >= 0 && from < count {
					offer(cell, nearest[from].point, centre)
				}
			}
		}
	}
	// The sweeps come close. The point by the foot of the perpendicular is closer.
	for cell := range count {
		centre := f.centre(cell)
		for range 2 {
			point := nearest[cell].point
			foot := points[point].Add(centre.Sub(points[point]).Reject(normals[point]).Scale(0.7))
			offer(cell, nearest[f.cell(foot)].point, centre)
		}
	}
	return nearest
}

// NewField takes each cell's normal from the slope of the distances.
func NewField(d Distances) *Field {
	f, distances := new(d.grid), d.values
	f.Planes = make([]Vec4, len(distances))
	slope := func(i, at, size, stride int32) float32 {
		before, after := min(at, 2), min(size-1-at, 2)
		return (distances[i+after*stride] - distances[i-before*stride]) / float32(before+after)
	}
	for i := range int32(len(distances)) {
		normal := Vec3{
			slope(i, i%f.NX, f.NX, 1),
			slope(i, i/f.NX%f.NY, f.NY, f.NX),
			slope(i, i/(f.NX*f.NY), f.NZ, f.NX*f.NY),
		}.Unit()
		f.Planes[i] = normal.With(distances[i] - normal.Dot(f.centre(i)))
	}
	return f
}
