package hair

import "digitalsalon/engine/geom"

// Texture is a curl type, from "1A" (straight and fine) to "4C" (tightest).
type Texture string

// Curl is the shape of one curl type. The chart has no official sizes; these
// are typical, with width, pitch and shrinkage agreeing for a helix.
type Curl struct {
	Width, Pitch float32 // m; 0 for straight hair
	Shrinkage    float32 // the share of its length that a strand loses to its curl
}

// Helix returns the curl of a width and a pitch.
func Helix(width, pitch float32) Curl {
	return Curl{width, pitch, 1 - pitch/geom.Sqrt(pitch*pitch+geom.Pi*geom.Pi*width*width)}
}

var curls = map[Texture]Curl{
	"1A": {}, "1B": {Shrinkage: 0.01}, "1C": {Shrinkage: 0.02},
	"2A": {0.012, 0.130, 0.04}, "2B": {0.016, 0.100, 0.11}, "2C": {0.018, 0.080, 0.18},
	"3A": {0.024, 0.078, 0.28}, "3B": {0.014, 0.031, 0.42}, "3C": {0.008, 0.014, 0.52},
	"4A": {0.005, 0.0065, 0.62}, "4B": {0.003, 0.003, 0.70}, "4C": {0.002, 0.0014, 0.78},
}

// Textures lists the curl types, loosest first.
func Textures() []Texture {
	return []Texture{"1A", "1B", "1C", "2A", "2B", "2C", "3A", "3B", "3C", "4A", "4B", "4C"}
}

// Curl returns the type's shape.
func (t Texture) Curl() Curl { return curls[t] }

// Stretch returns a strand's length along its coil over its dry length.
func (t Texture) Stretch() float32 { return 1 / (1 - curls[t].Shrinkage) }

// Family returns "straight", "wavy", "curly" or "coily".
func (t Texture) Family() string {
	return map[byte]string{'1': "straight", '2': "wavy", '3': "curly", '4': "coily"}[t[0]]
}
