package render

import (
	"image"
	"slices"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
	"digitalsalon/engine/kernel"
)

// Subject is a head and its hair, laid out for the kernels. It never changes,
// so renderers can share it.
type Subject struct {
	head   *head.Head
	hair   *hair.Hair
	meshes [2]mesh // coarse and fine
	fibres fibres
	bounds geom.Box // of the head and hair, without the cape
}

// NewSubject lays out a head with hair of a colour. bones gives, for each row of
// eight locks, the bones that move it; rows beyond it ride the head.
func NewSubject(h *head.Head, grown *hair.Hair, colour hair.Colour, bones []kernel.Span) *Subject {
	return newSubject(h, grown, colour, bones, Still().Points)
}

// NewTileSubject lays out only as many strands as Renderer.Tile draws at a size.
func NewTileSubject(h *head.Head, grown *hair.Hair, colour hair.Colour, size image.Point) *Subject {
	return newSubject(h, grown, colour, nil, tileQuality(size).Points)
}

func newSubject(h *head.Head, grown *hair.Hair, colour hair.Colour, bones []kernel.Span, mostPoints int) *Subject {
	s := &Subject{head: h, hair: grown, meshes: [2]mesh{newMesh(h.Coarse, grown.Grown), newMesh(h.Fine, grown.Grown)}}
	s.fibres = newFibres(h.Brows, h.Lashes, grown, bones, mostPoints)
	s.bounds = geom.Box{Min: geom.V(-0.085, h.Landmarks.Collar-0.03, -0.1), Max: geom.V(0.085, h.Landmarks.Apex, 0.115)}
	s.sample(func(p geom.Vec3) { s.bounds = s.bounds.Include(p) })
	return s.Dyed(colour)
}

// Dyed returns the subject in another colour.
func (s *Subject) Dyed(colour hair.Colour) *Subject {
	dyed := *s
	dyed.fibres.dye(s.hair, colour)
	stubble := newStubble(s.hair)
	if regrown := s.hair.Regrown; regrown.Length > 0 {
		colour = hair.Colour{Shade: hair.Shade{RGB: geom.ToSRGB(regrown.Albedo)}}
	}
	dyed.meshes[0].paint(s.head.Coarse, stubble, s.hair.Grown, colour)
	dyed.meshes[1].paint(s.head.Fine, stubble, s.hair.Grown, colour)
	return &dyed
}

// Caped returns the subject in a cape of another colour.
func (s *Subject) Caped(cape geom.Vec3) *Subject {
	return s.Painted(func(v *head.Vertex, albedo geom.Vec3) geom.Vec3 {
		if v.Flesh == 0 && v.Follow < 0.5 { // The eyes follow the head.
			return cape
		}
		return albedo
	})
}

// Painted returns the subject with its skin, eyes and cape in other colours.
func (s *Subject) Painted(paint func(v *head.Vertex, albedo geom.Vec3) geom.Vec3) *Subject {
	painted := *s
	for i, surface := range []head.Surface{s.head.Coarse, s.head.Fine} {
		m := &painted.meshes[i]
		m.albedo = slices.Clone(m.albedo)
		for k := range surface.Vertices {
			row, lane := &m.albedo[k/kernel.Lanes], kernel.Lane(k%kernel.Lanes)
			row.Set(lane, paint(&surface.Vertices[k], row.Get(lane)))
		}
	}
	return &painted
}

// Bounds returns the box round the head and hair at rest.
func (s *Subject) Bounds() geom.Box { return s.bounds }
