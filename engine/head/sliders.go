package head

import (
	"errors"
	"slices"
	"strings"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/kernel"
)

// slider is a pair of morphs that go opposite ways, or with no ways one that is also run backwards.
type slider struct {
	name       string
	less, more string
}

// MostMorph is the furthest that a likeness takes a slider, either way.
const MostMorph = 1.2

var sliders = slices.Concat(
	slidersOf("", "", "head/head-oval head/head-round head/head-square head/head-rectangular head/head-invertedtriangular head/head-triangular head/head-diamond chin/chin-triangle"),
	slidersOf("-decr", "-incr", `head/head-fat head/head-scale-horiz head/head-scale-vert chin/chin-bones chin/chin-height chin/chin-width chin/chin-prominent
		cheek/*-cheek-bones cheek/*-cheek-volume eyes/*-eye-scale eyes/*-eye-height1 eyes/*-eye-height2 eyes/*-eye-height3
		nose/nose-scale-horiz nose/nose-scale-vert nose/nose-scale-depth nose/nose-flaring nose/nose-point-width
		mouth/mouth-scale-horiz mouth/mouth-upperlip-height mouth/mouth-lowerlip-height mouth/mouth-upperlip-volume mouth/mouth-lowerlip-volume`),
	slidersOf("-down", "-up", "eyes/*-eye-trans eyes/*-eye-corner1 eyes/*-eye-corner2 eyebrows/eyebrows-trans nose/nose-trans nose/nose-point mouth/mouth-trans mouth/mouth-angles"),
	slidersOf("-in", "-out", "eyes/*-eye-trans"),
	slidersOf("", "", "expression/units/caucasian/mouth-corner-puller"),
)

func slidersOf(less, more, stems string) (all []slider) {
	for stem := range strings.FieldsSeq(stems) {
		s := slider{stem[strings.LastIndexAny(stem, "/*")+1:] + more, stem + less, stem + more}
		s.name = strings.TrimPrefix(s.name, "-")
		all = append(all, s)
	}
	return all
}

func (s slider) at(weight float32) morph {
	if weight < 0 && s.less != s.more {
		return morph{s.less, -weight}
	}
	return morph{s.more, weight}
}

// Move is what one morph of a Likeness does to some points, at −1 and at 1.
type Move struct {
	Name       string
	Less, More []geom.Vec3
}

// ErrPlain says that there is no realistic head to fit.
var ErrPlain = errors.New("the head is not installed; run `salon setup`")

// Moves returns what each morph does to some points on the skin of the average face.
func (s *Source) Moves(points []geom.Vec3) ([]Move, error) {
	if s.Plain {
		return nil, ErrPlain
	}
	m, err := s.model()
	if err != nil {
		return nil, err
	}
	rest, err := m.morphed(average.morphs)
	if err != nil {
		return nil, err
	}
	var skin []int32
	for _, q := range m.base.quads {
		if p := rest[q.points[0]]; p.Y > -0.16 && p.Z > -0.03 {
			skin = append(skin, q.points[:]...)
		}
	}
	slices.Sort(skin)
	skin = slices.Compact(skin)
	nearest := make([]int32, len(points))
	for i, p := range points {
		nearest[i] = skin[geom.Nearest(len(skin), func(k int) float32 { return rest[skin[k]].Dist(p) })]
	}
	unmorphed, _ := m.morphed(nil)
	moves, faults := make([]Move, len(sliders)), make([]error, len(sliders))
	kernel.ForEach(len(sliders), func(i int) {
		moved := func(weight float32) (by []geom.Vec3) {
			all, err := m.morphed([]morph{sliders[i].at(weight)})
			if faults[i] = errors.Join(faults[i], err); err == nil {
				for _, n := range nearest {
					by = append(by, all[n].Sub(unmorphed[n]))
				}
			}
			return by
		}
		moves[i] = Move{sliders[i].name, moved(-1), moved(1)}
	})
	return moves, errors.Join(faults...)
}
