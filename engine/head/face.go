package head

import (
	"slices"

	"digitalsalon/engine/geom"
)

// Face is a model on whom styles are shown. Its ID is stored in looks.
type Face struct {
	ID         string
	outline    []morph // what a chosen face shape replaces
	morphs     []morph
	complexion complexion
	iris       uint32 // 0xRRGGBB
	brow       browShape
	pulled     func(geom.Vec3) geom.Vec3 // after the morphs; nil for a stock face

	// The rest run from 0 to 1.
	polish                 float32 // a rounded hairline, long lashes and light make-up
	stubble, freckles, age float32
}

// morph is a MakeHuman target and its weight. A * stands for both sides.
type morph struct {
	target string
	weight float32
}

// atEase is the expression that all faces share: a slight smile that reaches the eyes.
var atEase = []morph{
	{"expression/units/caucasian/mouth-corner-puller", 0.2}, {"expression/units/caucasian/mouth-compression", 0.1},
	{"expression/units/caucasian/eye-left-slit", 0.13}, {"expression/units/caucasian/eye-right-slit", 0.13},
	{"expression/units/caucasian/mouth-open", -0.035}, {"mouth/mouth-angles-up", 0.45},
	{"ears/*-ear-flap-decr", 0.25}, {"ears/*-ear-wing-decr", 0.15}, {"ears/*-ear-scale-decr", 0.25}, {"neck/neck-double-decr", 0.5},
	{"forehead/forehead-scale-vert-incr", 0.12},
}

// ancestry is the shares of MakeHuman's three base bodies.
type ancestry struct{ african, asian, caucasian float32 }

func (a ancestry) morphs(body string, weight float32) []morph {
	return slices.DeleteFunc([]morph{
		{"macrodetails/african-" + body, weight * a.african},
		{"macrodetails/asian-" + body, weight * a.asian},
		{"macrodetails/caucasian-" + body, weight * a.caucasian},
	}, func(m morph) bool { return m.weight == 0 })
}

func woman(a ancestry, age float32, features ...morph) []morph {
	return slices.Concat(atEase, a.morphs("female-young", 1-age), a.morphs("female-old", age), features, []morph{
		{"eyes/*-eye-scale-incr", 0.3}, {"head/head-fat-decr", 0.1}, {"chin/chin-width-decr", 0.25}, {"chin/chin-bones-decr", 0.25}, {"head/head-age-decr", 0.12},
		{"mouth/mouth-lowerlip-height-decr", 0.2}, {"mouth/mouth-trans-backward", 0.15},
	})
}

func man(a ancestry, features ...morph) []morph {
	return slices.Concat(atEase, a.morphs("male-young", 1), features, []morph{
		{"eyes/*-eye-scale-incr", 0.35}, {"eyes/*-eye-height2-incr", 0.25}, {"eyes/*-eye-bag-decr", 0.6}, {"head/head-fat-decr", 0.3},
		{"expression/units/caucasian/eye-left-opened-up", 0.1}, {"expression/units/caucasian/eye-right-opened-up", 0.1},
		{"nose/nose-scale-vert-decr", 0.2}, {"chin/chin-height-decr", 0.15}, {"mouth/mouth-lowerlip-width-incr", 0.3}, {"mouth/mouth-upperlip-width-incr", 0.3},
		{"mouth/mouth-lowerlip-height-decr", 0.15}, {"eyebrows/eyebrows-trans-down", 0.15}, {"mouth/mouth-cupidsbow-incr", 0.4}, {"head/head-age-decr", 0.2},
	})
}

// FaceIDs lists all faces.
func FaceIDs() (ids []string) {
	for _, f := range faces {
		ids = append(ids, f.ID)
	}
	return ids
}
