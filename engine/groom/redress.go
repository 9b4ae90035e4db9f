package groom

import (
	"slices"
	"sync"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
)

// redress drapes and dresses a lock afresh, at its lot's lengths. If it is freed it
// has fallen out of its tie or cord.
func (r *round) redress(was *hair.Lock, lot *lot, original *section, freed bool) hair.Lock {
	t, longest := lot.treated, max(slices.Max(lot.lengths), 1e-4)
	s := r.stylist.treating(t, longest, freed)
	stretch := s.stretchAt(longest)
	if grew := was.Length() * was.Stretch; s.curl == r.stylist.curl && original.tie == nil && original.cord == nil && grew > 0.001 {
		stretch = max(longest/(was.Length()*s.dryLength(longest)/s.dryLength(grew)), 1)
	}
	// An iron leaves the hair above it as it was.
	above := geom.Saturate(t.iron.From * mm / longest)
	stretch = 1 / geom.Lerp(1/stretch, 1/r.stylist.stretchAt(longest), above)

	sec := s.redraped(original, t, longest, stretch, freed)
	sec.given = slices.Clone(was.Strands)
	for k, length := range lot.lengths {
		sec.given[k].Length = length / sec.stretch
	}
	lock := s.dress(sec, r.clumpFor(s, original, t, longest/max(slices.Max(lot.have), 1e-4), longest/stretch, freed))
	if from := above * lock.Length(); from > 0 {
		for i := range lock.Frames {
			lock.Frames[i].Radius *= geom.Smoothstep(from-0.025, from+0.025, float32(i)*lock.Step)
		}
	}
	if sec.guide != nil {
		lock.Shade = was.Shade
	}
	lock.Matt -= 0.5 * t.wax
	return lock
}

// dryLength rises steadily with stretched length, where stretchAt would let tight coils
// seem to shrink as they grow.
func (s *stylist) dryLength(stretched float32) float32 {
	short := min(stretched, 0.025)
	return short/s.stretchAt(short) + (stretched-short)/s.stretchAt(1)
}

// redraped returns a section as it falls with a treatment and a stretched length.
func (s *stylist) redraped(original *section, t treatment, length, stretch float32, freed bool) *section {
	sec := *original
	sec.given, sec.blended = []hair.Strand{}, 0
	if freed {
		sec.tie, sec.cord, sec.pinned = nil, nil, 0
	}
	if sec.tie != nil {
		s.leadThroughTie(&sec, length)
		s.fitLine(&sec, length/sec.stretch)
		return &sec
	}
	length = max(length/stretch, 0.001)
	sec.stretch, sec.step, sec.combing, sec.reach = stretch, stepFor(length), t.way, t.reach*mm/stretch
	if t.way.Len() > 0.5 && (t.way.Y > 0 || t.way.Z < -0.3) { // It is combed off the forehead.
		sec.fringe = false
	}
	if sec.guide != nil && sec.reach == 0 {
		sec.line, sec.ends = sec.guide.Resampled(sec.step), length
	} else {
		s.letFall(&sec, s.combed(&sec), length)
	}
	s.fitLine(&sec, length)
	return &sec
}

// fitLine makes a section's line a little longer than its strands.
func (s *stylist) fitLine(sec *section, length float32) {
	if float32(len(sec.line)-1)*sec.step < length {
		sec.line = s.extended(sec.line, 1.1*length).Resampled(sec.step)
	}
	sec.line = sec.line[:min(len(sec.line), int(1.1*length/sec.step)+3)]
}

// extended returns a line that runs on, drooping, to at least a length.
func (s *stylist) extended(line geom.Line, length float32) geom.Line {
	const step = 0.004
	p, way := line[len(line)-1], line.Tangent(len(line)-1)
	line = slices.Clip(line)
	for left := length - line.Length(); left > 0; left -= step {
		way = way.Lerp(down, 0.2*(1-s.curl.Shrinkage)).Unit()
		next := s.clearOf(p.AddScaled(way, step), 0.002)
		way, p = next.Sub(p).Unit(), next
		line = append(line, p)
	}
	return line
}

type clumpKey struct {
	leader *section
	treatment
	grade int // of its length
	freed bool
}

// clumpFor returns the clump of a treated lock. Its leader is treated alike, and changed in
// length by the same share, so a lock never depends on what was done to another.
func (r *round) clumpFor(s *stylist, sec *section, t treatment, share, dry float32, freed bool) *clump {
	type among struct {
		count int
		woven bool
	}
	who := among{s.clumpCount(), sec.cord != nil}
	leaders := once(&r.clumps, who, func() []clump { return s.leaders(r.sections, who.count, who.woven) })
	leader := nearestClump(leaders, sec).leader
	if leader.tie != sec.tie {
		leader = sec
	}
	const gradesEachDoubling = 4
	length := dry * s.stretchAt(dry)
	if leader.tie != nil && !freed {
		length = leader.pinned + max(dry*s.stretchAt(1)-sec.pinned, 0.02)
	} else if own := leader.ends * leader.stretch * share; own > 0.8*length && own < 1.6*length && leader.tie == nil {
		length = own
	}
	grade := int(geom.Floor(geom.Log(max(length, 0.001))/geom.Log(2)*gradesEachDoubling)) + 1
	length = geom.Exp(float32(grade) / gradesEachDoubling * geom.Log(2))
	t.iron.From = 0
	return once(&r.draped, clumpKey{leader, t, grade, freed}, func() *clump {
		s := r.stylist.treating(t, length, freed)
		c := &clump{leader: s.redraped(leader, t, length, s.stretchAt(length), freed)}
		if c.line = c.leader.line; s.family == "curly" {
			c.line = c.leader.wandering(min(int((c.leader.pinned+0.01)/c.leader.step), len(c.line)-1), 300*leader.dice.Unit(36))
		}
		c.frames = s.carryFrames(c.leader, c.line)
		s.wind(c)
		return c
	})
}

// once returns the value for a key, and makes it if there is none yet.
func once[T any](values *sync.Map, key any, build func() T) T {
	value, ok := values.Load(key)
	if !ok {
		value, _ = values.LoadOrStore(key, build())
	}
	made, _ := value.(T)
	return made
}
