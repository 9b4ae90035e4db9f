package fit

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/head"
	"digitalsalon/engine/kernel"
	"digitalsalon/engine/strands"
)

// Seating is where the head was in a file.
type Seating struct {
	Unit     Unit    `json:"metres_per_unit"`
	Resized  float32 `json:"resized"` // 1 unless its head was much larger or smaller than ours
	Up       Axis    `json:"up"`
	Front    Axis    `json:"front"`
	TipFirst bool    `json:"tip_first"`
	Gap      float32 `json:"gap_mm"`          // from the scalp to the median root, before it is moved there
	Doubt    string  `json:"doubt,omitempty"` // why it may be wrong

	origin geom.Vec3 // a point of the file
	turn   geom.Mat3
	scale  float32
	shift  geom.Vec3 // where origin goes
	cost   float32
}

const fewestStrands = 12

var errNoHair = errors.New("no strand with any length grows from the scalp")

// place takes a point of the file to the head's frame.
func (s *Seating) place(p geom.Vec3) geom.Vec3 {
	return s.shift.AddScaled(s.turn.Apply(p.Sub(s.origin)), s.scale)
}

// seat tries the head in every pose that the options allow, and keeps the likeliest.
func seat(h *head.Head, file *strands.File, options Options) (Seating, error) {
	if len(file.Sample) < fewestStrands {
		return Seating{}, fmt.Errorf("it takes %d strands to show where the head is, and the file has %d", fewestStrands, len(file.Sample))
	}
	if options.Up != "" && options.Front != "" && options.Up[1] == options.Front[1] {
		return Seating{}, errors.New("--up and --front must be different axes")
	}
	j := newJudge(h, file)
	ours := Seating{Unit: 1, Resized: 1, scale: 1, Up: "+y", Front: "+z", turn: geom.Diagonal(1)}
	if ours.Gap = j.gap(&ours); file.Label != (strands.Label{}) && options == (Options{}) && ours.Gap < 6 {
		return ours, nil
	}
	poses := j.poses(options)
	if len(poses) == 0 {
		return Seating{}, errors.New("this is not a hairstyle: neither end of its strands lies on anything like a head")
	}
	kernel.ForEach(len(poses), func(i int) {
		j.settle(&poses[i], true)
		poses[i].cost += j.cost(&poses[i])
	})
	slices.SortStableFunc(poses, func(a, b Seating) int { return cmp.Compare(a.cost, b.cost) })
	best := poses[0]
	if err := best.size(options.Unit, Unit(file.Unit)); err != nil {
		return best, err
	}
	j.settle(&best, false)
	switch best.Gap = j.gap(&best); {
	case best.Doubt != "":
	case best.cost > 1.3 || best.Gap > 10:
		best.Doubt = "its roots are not much like a scalp"
	case len(poses) > 1 && poses[1].cost < best.cost+0.05 && poses[1].TipFirst == best.TipFirst:
		best.Doubt = fmt.Sprintf("it fits almost as well with --up %s --front %s", poses[1].Up, poses[1].Front)
	}
	return best, nil
}

// size settles the unit, from the scale that fits and any that is given or stated.
func (s *Seating) size(given, stated Unit) error {
	const usual = 1.1 // Heads differ by this much, and their hair keeps its length.
	fitted := s.scale
	s.Unit = cmp.Or(given, Unit(fitted).rounded(stated))
	if s.scale = float32(s.Unit); given == 0 {
		s.scale = geom.Clamp(s.scale, fitted/usual, fitted*usual)
	}
	if size := s.scale / fitted; size < 0.6 || size > 1.6 {
		return fmt.Errorf("with --units %v the head would be %.3g cm wide; it fits with --units %v", s.Unit, 15*size, Unit(fitted).rounded(0))
	}
	s.Resized = s.scale / float32(s.Unit)
	return nil
}

// poses lists the ways that the head might lie, each on the sphere of its roots.
func (j *judge) poses(options Options) (poses []Seating) {
	for _, tipFirst := range []bool{false, true} {
		roots, ok := ballOf(j.roots(tipFirst))
		for _, up := range axes {
			for _, front := range axes {
				if !ok || up[1] == front[1] || cmp.Or(options.Up, up) != up || cmp.Or(options.Front, front) != front {
					continue
				}
				s := Seating{
					scale: j.skull.radius / roots.radius, Up: up, Front: front, TipFirst: tipFirst, origin: roots.centre, shift: j.skull.centre,
					turn: geom.Mat3{X: up.vector().Cross(front.vector()), Y: up.vector(), Z: front.vector()},
				}
				if options.Mirror {
					s.turn.X = s.turn.X.Scale(-1)
				}
				if s.cost = j.unusual(&s); roots.bias < 0.08 {
					s.cost, s.Doubt = 20*s.cost, "its roots go all the way round, so it is no hairstyle, and only those on the scalp are kept"
				}
				poses = append(poses, s)
			}
		}
	}
	return poses
}

// apply returns the strands that grow from the head, root first, in its frame.
func (s *Seating) apply(h *head.Head, sample []geom.Line) (seated []geom.Line) {
	const shortest, longest = 0.0002, 1.2 // m
	near := 0.012 + 3*s.Gap/1000
	for _, strand := range sample {
		line := make(geom.Line, len(strand))
		for i, p := range strand {
			line[i] = s.place(p)
		}
		if s.TipFirst {
			slices.Reverse(line)
		}
		// Brows, lashes and the coat of a creature are not on the scalp.
		root, length := line[0], line.Length()
		if length > shortest && length < 10*longest && geom.Abs(h.Cranium.Distance(root)) < near && root.Y > h.Landmarks.Chin && root.Len() > 0.03 && !onFace(root) {
			seated = append(seated, line)
		}
	}
	return seated
}

// onFace reports whether a point is on or before the face, from the brows to the chin.
func onFace(p geom.Vec3) bool {
	return p.Z > 0.05 && geom.Abs(p.X) < 0.048 && p.Y < 0.028 && p.Y > -0.13
}
