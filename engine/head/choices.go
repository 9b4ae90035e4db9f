package head

import (
	"slices"

	"digitalsalon/engine/geom"
)

// SkinAlbedo returns the colour of a skin tone from 1 to SkinTones, in linear light.
func SkinAlbedo(tone int) geom.Vec3 { return skinTones[tone-1].skin }

// IsMan reports whether a face is one of the men's.
func IsMan(id string) bool {
	return slices.ContainsFunc(faces, func(f Face) bool { return f.ID == id && f.stubble > 0 })
}
