package head

import (
	"slices"

	"digitalsalon/engine/geom"
)

// Face is a model on whom styles are shown. Its ID is stored in looks.
type Face struct {
	ID               string
	morphs           []morph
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
	{"expression/units/caucasian/mouth-corner-puller", 0.2},
	{"expression/units/caucasian/eye-left-closure", 0.07}, {"expression/units/caucasian/eye-right-closure", 0.07},
	{"expression/units/caucasian/eye-left-slit", 0.12}, {"expression/units/caucasian/eye-right-slit", 0.12},
	{"mouth/mouth-angles-up", 0.35},
}

var softFeatures = []morph{
	{"head/head-oval", 0.35}, {"eyes/*-eye-scale-incr", 0.3}, {"cheek/*-cheek-bones-incr", 0.25},
	{"chin/chin-width-decr", 0.2}, {"nose/nose-scale-horiz-decr", 0.12}, {"neck/neck-double-decr", 0.4},
}

func blend(sex string, african, asian, caucasian float32, more ...morph) []morph {
	return slices.Concat(atEase, more, []morph{
		{"macrodetails/african-" + sex + "-young", african},
		{"macrodetails/asian-" + sex + "-young", asian},
		{"macrodetails/caucasian-" + sex + "-young", caucasian},
	})
}

var faces = []Face{
	{"ivory", blend("female", 0.08, 0.12, 0.8, softFeatures...), geom.SRGB(0xdcb39a), geom.SRGB(0xbd726c), geom.SRGB(0x5b7568), 1, 0},
	{"sand", blend("female", 0, 0.72, 0.28, softFeatures...), geom.SRGB(0xd9b093), geom.SRGB(0xbb6f66), geom.SRGB(0x47291a), 0.85, 0},
	{"honey", blend("female", 0.35, 0.15, 0.5, softFeatures...), geom.SRGB(0xbb8b68), geom.SRGB(0xa25e52), geom.SRGB(0x5c3a1e), 1, 0},
	{"cocoa", blend("female", 0.85, 0.05, 0.1, softFeatures...), geom.SRGB(0x83583f), geom.SRGB(0x7a4239), geom.SRGB(0x3d2314), 1, 0},
	{"olive", blend("male", 0.1, 0.1, 0.8, morph{"neck/neck-double-decr", 0.4}), geom.SRGB(0xcda183), geom.SRGB(0xb47a6c), geom.SRGB(0x55432a), 0.1, 0.55},
	{"bronze", blend("male", 0.65, 0.1, 0.25, morph{"neck/neck-double-decr", 0.4}), geom.SRGB(0x946749), geom.SRGB(0x825044), geom.SRGB(0x3a2213), 0, 0.5},
}

// FindFace returns the face with an ID.
func FindFace(id string) (Face, bool) {
	i := slices.IndexFunc(faces, func(f Face) bool { return f.ID == id })
	if i < 0 {
		return Face{}, false
	}
	return faces[i], true
}

// FaceIDs lists all faces.
func FaceIDs() (ids []string) {
	for _, f := range faces {
		ids = append(ids, f.ID)
	}
	return ids
}
