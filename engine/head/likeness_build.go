package head

import (
	"maps"
	"slices"

	"digitalsalon/engine/geom"
)

// average is the face that a likeness starts from. Its stubble, lashes and hairline lie between the sexes'.
var average = Face{
	ID: "own", complexion: skinTones[3], iris: 0x4f3f26, brow: browShape{1.1, 0.8, 0}, polish: 0.45,
	morphs: slices.Concat(atEase, ancestry{0.3, 0.3, 0.4}.morphs("female-young", 0.7), ancestry{0.3, 0.3, 0.4}.morphs("male-young", 0.3), []morph{
		{"eyes/*-eye-scale-incr", 0.15}, {"nose/nose-scale-depth-decr", 0.15}, {"head/head-fat-decr", 0.15}, {"mouth/mouth-lowerlip-height-decr", 0.2},
	}),
}

func (l *Likeness) built(s *Source) (*Head, error) {
	l.once.Do(func() { l.head, l.err = l.build(s) })
	return l.head, l.err
}

func (l *Likeness) build(s *Source) (*Head, error) {
	face := average
	face.pulled = l.Pulled
	for _, name := range slices.Sorted(maps.Keys(l.Morphs)) {
		face.outline = append(face.outline, sliders[sliderIndex(name)].at(l.Morphs[name]))
	}
	// No landmark is on the neck, so it goes with the jaw.
	broad := 0.5*l.Morphs["head-fat-incr"] + 0.6*l.Morphs["chin-bones-incr"] + 0.5*l.Morphs["head-square"] + 0.4*l.Morphs["chin-width-incr"]
	face.outline = append(face.outline, morph{"neck/neck-scale-horiz-incr", geom.Clamp(0.1+0.7*broad, 0, 0.6)})
	if l.Front != nil {
		face.complexion, face.iris = complexionOf(l.Skin, l.Skin), l.Iris
	}
	bare, err := s.shape(face)
	if err != nil {
		return nil, err
	}
	h := build(face, bare)
	if l.Front == nil {
		return h, nil
	}
	if err := h.paintFront(l.Front, face.complexion.skin); err != nil {
		return nil, err
	}
	return h, nil
}
