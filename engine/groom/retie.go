package groom

import (
	"slices"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/look"
)

// tiedAs returns the recipe that gathers this hair into a plan's tie, or lets it down.
// A bun or a plait is as large as the hair can make it.
func (s *stock) tiedAs(plan *look.Plan) look.Recipe {
	r := s.recipe
	r.Tie, r.Imported = plan.Tie, look.Imported{}
	if r.Braid.Kind != "" {
		return r
	}
	f, shrinkage := &r.Finish, r.Curl().Shrinkage
	if s.recipe.Tie.At != "" && !s.recipe.Tie.Half { // It has no length map. Any will do, as the hair's own replaces it.
		r.Length = look.Length{Front: 300, Top: 300, Crown: 300, Sides: 300, Back: 300, Nape: 300}
		f.Comb, f.Volume, f.Hold, f.Clump = "down", 13+40*shrinkage, 0.1, max(f.Clump, 0.4)
	}
	if r.Tie.At == "" {
		return r
	}
	if f.FlatTop, f.Wing, f.Tuck, f.Shoulders = 0, 0, "", ""; !r.Tie.Half {
		f.Volume, f.Lift, f.Tousle = min(f.Volume, 10), 0, min(f.Tousle, 0.2)
		if r.Fringe.Kind == "" && (f.Comb != "down" || r.Tie.At != "nape" && geom.Abs(f.Parting) < 10 && !r.Tie.Pair) {
			f.Comb = "back"
		}
	}
	if r.Tie.Pair && r.Tie.At == "nape" {
		f.Shoulders = "front"
	} else if r.Tie.Pair {
		f.Shoulders = "behind"
	}
	if r.Tie.Into == "" {
		return r
	}
	free := s.beyond(plan, (&stylist{Recipe: r, head: s.stylist.head}).placeTies()[0].base) / mm
	switch {
	case r.Tie.Into == "plait":
		r.Tie.Size, r.Tie.Length = 40, geom.Clamp(10*geom.Floor(free/patterns["plait"].takeUp/10), 100, 700)
	case shrinkage > 0.45:
		r.Tie.Into, r.Tie.Size = "puff", geom.Clamp(10*geom.Floor((50+1.1*free*(1-shrinkage))/10), 60, 160)
	default:
		r.Tie.Size = geom.Clamp(5*geom.Floor((50+0.18*free)/5), 50, 105)
	}
	return r
}

// beyond returns the median stretched length that the hair has left after reaching a point.
func (s *stock) beyond(plan *look.Plan, p geom.Vec3) float32 {
	s.survey()
	left := []float32{0}
	for i := range s.lots {
		lock, lot := &s.hair.Locks[i], &s.lots[i]
		shares := plan.SharesOf(lock.Line[0], lock.Length(), false)
		if free := plan.Length(lot.spots[0], &shares, lot.have[0]) - 1.2*lock.Line[0].Dist(p) - tieNeck; free > 0 {
			left = append(left, free)
		}
	}
	slices.Sort(left)
	return left[len(left)/2]
}

// takeHairOf gives each strand the length that it has in the same hair dressed otherwise.
func (s *stock) takeHairOf(source *stock) {
	source.survey()
	s.survey()
	lengths := make(map[geom.Vec3]float32, source.hair.Count())
	for i := range source.lots {
		for k, strand := range source.hair.Locks[i].Strands {
			lengths[strand.Root] = source.lots[i].have[k]
		}
	}
	wasTied := source.recipe.Tie.At != ""
	for i := range s.lots {
		lock, lot := &s.hair.Locks[i], &s.lots[i]
		sec := &s.sections[lock.ID]
		lot.refit = sec.tie != nil || sec.cord != nil || (wasTied || source.recipe.Imported.Guides != "") && !sec.fringe && !sec.wisp
		var last float32 // stands in for the few roots that a parting took out
		for k, strand := range lock.Strands {
			if length, ok := lengths[strand.Root]; ok {
				last = length
			}
			if lot.refit {
				lot.have[k] = last
			} else { // It is cut to the same line, which it meets a little sooner or later.
				lot.have[k] = min(lot.have[k], 1.1*last+0.004)
			}
		}
	}
}
