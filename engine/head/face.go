package head

import (
	"slices"

	"digitalsalon/engine/geom"
)

// Face is a model on whom styles are shown. Its ID is stored in looks.
type Face struct {
	ID               string
	outline, morphs  []morph
	skin, lips, iris geom.Vec3
	polish           float32 // 1 for shaped brows and long lashes
	stubble          float32
}

// morph is a MakeHuman target and its weight. A * stands for both sides.
type morph struct {
	target string
	weight float32
}

// atEase is the expression that all faces share: relaxed lids and a hint of a smile.
var atEase = []morph{
	{"expression/units/caucasian/mouth-corner-puller", 0.17}, {"expression/units/caucasian/mouth-compression", 0.12},
	{"expression/units/caucasian/eye-left-slit", 0.06}, {"expression/units/caucasian/eye-right-slit", 0.06},
	{"expression/units/caucasian/mouth-open", -0.035},
	{"mouth/mouth-angles-up", 0.6}, {"mouth/mouth-lowerlip-height-decr", 0.3}, {"mouth/mouth-trans-backward", 0.15},
	{"ears/*-ear-flap-decr", 0.25}, {"ears/*-ear-wing-decr", 0.15}, {"ears/*-ear-scale-decr", 0.25},
}

var softFeatures = []morph{
	{"eyes/*-eye-scale-incr", 0.3}, {"cheek/*-cheek-bones-incr", 0.25},
	{"chin/chin-width-decr", 0.2}, {"nose/nose-scale-horiz-decr", 0.12}, {"neck/neck-double-decr", 0.4},
}

var strongFeatures = []morph{
	{"eyes/*-eye-scale-incr", 0.25}, {"eyes/*-eye-height2-incr", 0.3}, {"head/head-fat-decr", 0.3},
	{"expression/units/caucasian/eye-left-opened-up", 0.22}, {"expression/units/caucasian/eye-right-opened-up", 0.22},
	{"eyes/*-eye-bag-decr", 0.5}, {"nose/nose-scale-vert-decr", 0.2}, {"chin/chin-height-decr", 0.15}, {"neck/neck-double-decr", 0.4},
}

func blend(sex string, african, asian, caucasian float32, more ...morph) []morph {
	return slices.Concat(atEase, more, []morph{
		{"macrodetails/african-" + sex + "-young", african},
		{"macrodetails/asian-" + sex + "-young", asian},
		{"macrodetails/caucasian-" + sex + "-young", caucasian},
	})
}

var faces = []Face{
	{"ivory", outlines["oval"], blend("female", 0.08, 0.12, 0.8, softFeatures...), geom.SRGB(0xd6ad97), geom.SRGB(0xb5766f), geom.SRGB(0x5a6c66), 1, 0},
	{"sand", outlines["oval"], blend("female", 0, 0.72, 0.28, softFeatures...), geom.SRGB(0xd3ab91), geom.SRGB(0xb4736a), geom.SRGB(0x47291a), 0.85, 0},
	{"honey", outlines["oval"], blend("female", 0.35, 0.15, 0.5, softFeatures...), geom.SRGB(0xb78c70), geom.SRGB(0x9f655b), geom.SRGB(0x5c3a1e), 1, 0},
	{"cocoa", outlines["oval"], blend("female", 0.85, 0.05, 0.1, softFeatures...), geom.SRGB(0x7f5b48), geom.SRGB(0x754841), geom.SRGB(0x3d2314), 1, 0},
	{"olive", outlines["oval"], blend("male", 0.1, 0.1, 0.8, strongFeatures...), geom.SRGB(0xc69e85), geom.SRGB(0xad8070), geom.SRGB(0x55432a), 0.1, 0.4},
	{"bronze", outlines["oval"], blend("male", 0.65, 0.1, 0.25, strongFeatures...), geom.SRGB(0x8e6a53), geom.SRGB(0x7c554b), geom.SRGB(0x3a2213), 0, 0.35},
	{"ebony", outlines["oval"], blend("female", 1, 0, 0, softFeatures...), geom.SRGB(0x503930), geom.SRGB(0x543632), geom.SRGB(0x2d1a10), 1, 0},
	{"amber", outlines["oval"], blend("female", 0.2, 0.1, 0.7, softFeatures...), geom.SRGB(0xa87d5f), geom.SRGB(0x925a52), geom.SRGB(0x3d2314), 1, 0},
	{"pearl", outlines["oval"], blend("female", 0, 0, 1, softFeatures...), geom.SRGB(0xe2c2b0), geom.SRGB(0xbc827e), geom.SRGB(0x5f7488), 0.9, 0},
	{"birch", outlines["oval"], blend("male", 0, 0.1, 0.9, strongFeatures...), geom.SRGB(0xd9b39d), geom.SRGB(0xc08d80), geom.SRGB(0x5f7488), 0.1, 0.15},
	{"jade", outlines["oval"], blend("male", 0, 0.85, 0.15, strongFeatures...), geom.SRGB(0xcfa88b), geom.SRGB(0xb58272), geom.SRGB(0x3a2213), 0.2, 0.1},
	{"umber", outlines["oval"], blend("male", 0.95, 0, 0.05, strongFeatures...), geom.SRGB(0x614536), geom.SRGB(0x5a3c35), geom.SRGB(0x2d1a10), 0, 0.3},
}

// FaceIDs lists all faces.
func FaceIDs() (ids []string) {
	for _, f := range faces {
		ids = append(ids, f.ID)
	}
	return ids
}
