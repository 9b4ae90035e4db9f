package card

import (
	"fmt"
	"slices"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
	"digitalsalon/engine/look"
)

// Unevenness is what cutting by finger has left ragged or lopsided. The zero value is nothing.
type Unevenness struct {
	Notes []string
	Cut   look.Cut // that evens it up
}

// ring is a band of the head at one height, round which a cut should be the same.
type ring struct {
	part   string
	height int
}

// snip is a piece, and its stretched length with and without the cuts.
type snip struct {
	piece
	ring        ring
	now, before float32
}

var parts = map[string]string{"fringe": "fringe", "top": "top", "crown": "top", "left": "sides", "right": "sides", "back": "back", "nape": "back"}

// Uneven compares hair with the same hair before any cuts. So a style that is lopsided by design is not uneven, and
// nor is one from which the same was taken, or the same left, all round a part.
func Uneven(h *head.Head, grown, whole *hair.Hair) (u Unevenness) {
	s, before := newSurvey(h, grown), map[int32]float32{}
	for _, p := range newSurvey(h, whole).pieces {
		before[p.ID] = p.dry * p.Stretch
	}
	rings, inner := map[ring][]snip{}, map[ring][]snip{}
	var all []snip
	for _, p := range s.pieces {
		each := snip{p, ring{parts[p.zone], int(geom.Floor(p.root.Y / 0.015))}, p.dry * p.Stretch, before[p.ID]}
		if each.ring.part == "fringe" {
			each.ring.height = 0
		}
		all, rings[each.ring] = append(all, each), append(rings[each.ring], each)
		if !slices.ContainsFunc(p.Strands, func(st hair.Strand) bool { return parts[ZoneOf(st.Root, s.marks)] != each.ring.part }) && s.wellInside(p) {
			inner[each.ring] = append(inner[each.ring], each)
		}
	}

	worst := map[string]float32{}
	for r, snips := range inner {
		if len(snips) >= 12 {
			worst[r.part] = max(worst[r.part], ragged(r, snips))
		}
	}
	for _, part := range []string{"fringe", "top", "sides", "back"} {
		if worst[part] > 0 {
			u.Notes = append(u.Notes, fmt.Sprintf("the %s, by about %s", part, rough(worst[part])))
		}
	}
	if len(u.Notes) > 0 {
		u.Cut = s.evenUp(all, rings, worst)
	}
	return u
}

// wellInside reports whether a piece grows clear of the line between two parts, which no cut follows exactly.
func (s *survey) wellInside(p piece) bool {
	const margin = 0.005
	return !slices.ContainsFunc([]geom.Vec3{{X: margin}, {X: -margin}, {Y: margin}, {Y: -margin}, {Z: margin}, {Z: -margin}}, func(by geom.Vec3) bool {
		return parts[ZoneOf(p.root.Add(by), s.marks)] != parts[p.zone]
	})
}

func anySnip(snip) bool       { return true }
func taken(s snip) float32    { return s.before - s.now }
func leftOver(s snip) float32 { return s.now }
func uncut(s snip) float32    { return s.before }
func (s snip) cut() bool      { return taken(s) > 0.002+0.02*s.before }

// ragged returns by how many metres, as worn, a ring is uneven, or 0.
func ragged(r ring, snips []snip) float32 {
	now, before := gather(snips, anySnip, leftOver), gather(snips, anySnip, uncut)
	allowed := geom.Clamp(0.3*now.median(), 0.003, 0.018*snips[0].Stretch)
	by := gather(snips, anySnip, taken).spread()
	if r.part == "fringe" { // Any of it may be cut to fall on the face, so only the two halves are compared.
		apart := func(measure func(snip) float32, share float32) float32 {
			half := func(sign float32) float32 {
				return gather(snips, func(s snip) bool { return sign*s.root.X > 0.008 }, measure).at(share)
			}
			return geom.Abs(half(1) - half(-1))
		}
		if by = apart(taken, 0.7); by > allowed && apart(leftOver, 0.3) > apart(uncut, 0.3)+allowed/2 {
			return by / snips[0].Stretch
		}
	} else if by > allowed && now.spread() > before.spread()+allowed && !level(snips, allowed) {
		return by / snips[0].Stretch
	}
	return 0
}

// level reports whether all that was cut hangs to one height, with nothing below it.
func level(snips []snip, allowed float32) bool {
	height := func(s snip) float32 { return s.tip.Y }
	cut, all := gather(snips, snip.cut, height), gather(snips, anySnip, height)
	sprung := allowed * geom.Sqrt(snips[0].Stretch) // Curls jump up when they are cut, and not all alike.
	return cut.at(0.95)-all.at(0.05) < sprung && cut.median() < snips[0].root.Y-0.045
}

// evenUp levels hair that hangs at the highest part of the cut. Shorter hair goes down to the shortest in its ring.
func (s *survey) evenUp(all []snip, rings map[ring][]snip, worst map[string]float32) look.Cut {
	var tally look.Tally
	cutLevel := func(among func(snip) bool) {
		line := gather(all, func(each snip) bool { return among(each) && each.cut() }, func(each snip) float32 { return each.tip.Y }).at(0.97)
		for _, each := range all {
			if keep, reaches := each.DownTo(line); reaches && among(each) {
				for _, st := range each.Strands {
					tally.Shorten(st.Root, max(keep*each.Stretch, 0.01))
				}
			}
		}
	}
	hangs := func(each snip) bool { return !s.onFace(each.piece) && each.dry > 0.02 }
	drop := gather(all, func(each snip) bool { return each.cut() && hangs(each) && worst[each.ring.part] > 0 }, func(each snip) float32 { return each.root.Y - each.tip.Y })
	if drop.median() > 0.045 {
		cutLevel(hangs)
		return tally.Cut()
	}
	if onFace := func(each snip) bool { return s.onFace(each.piece) }; worst["fringe"] > 0 && slices.ContainsFunc(all, func(each snip) bool { return onFace(each) && each.cut() }) {
		cutLevel(onFace)
		worst["fringe"] = 0
	}
	for r, snips := range rings {
		if kept := gather(snips, snip.cut, leftOver); worst[r.part] > 0 && len(kept) > len(snips)/25 {
			for _, each := range snips {
				for _, st := range each.Strands {
					tally.Shorten(st.Root, kept.at(0.2))
				}
			}
		}
	}
	return tally.Cut()
}
