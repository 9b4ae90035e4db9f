package fit

import (
	"slices"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/kernel"
	"digitalsalon/engine/look"
)

// guidesOf gathers like strands into bundles, and makes a guide of each one's most
// typical strand.
func guidesOf(seated []geom.Line, count int) []look.Guide {
	traits := make([]geom.Traits, len(seated))
	for i, line := range seated {
		traits[i] = geom.Traits{line[0], line[len(line)/2].Sub(line[0]).Scale(0.25), line[len(line)-1].Sub(line[0]).Scale(0.1)}
	}
	bundles := geom.Divide(traits, count)
	guides := make([]look.Guide, len(bundles))
	kernel.ForEach(len(bundles), func(i int) {
		typical := seated[bundles[i][0]]
		g := uncoil(typical)
		g.Ragged, g.Fan = 0.06, 0.002
		if others := bundles[i][1:]; len(others) > 0 {
			var ragged, fan []float32
			length, end := typical.Length(), g.Line.Tangent(len(g.Line)-1)
			for _, k := range others {
				ragged = append(ragged, geom.Abs(seated[k].Length()/length-1))
				fan = append(fan, seated[k][len(seated[k])-1].Sub(typical[len(typical)-1]).Reject(end).Len())
			}
			// Lengths spread evenly have twice their median difference as their greatest.
			g.Ragged, g.Fan = min(1.5*median(ragged), 0.2), min(median(fan), 0.02)
		}
		guides[i] = g
	})
	return guides
}

func median(values []float32) float32 {
	slices.Sort(values)
	return values[len(values)/2]
}

// stretchOf returns the length of guides along their coils over their dry length.
func stretchOf(guides []look.Guide) float32 {
	var stretched, dry float32
	for _, g := range guides {
		stretched, dry = stretched+g.Stretch*g.Line.Length(), dry+g.Line.Length()
	}
	return stretched / dry
}

// restoreStretch gives guides the stretch that our own file says they had, if any.
func restoreStretch(guides []look.Guide, stretch float32) {
	if stretch == 0 {
		return
	}
	for i := range guides {
		guides[i].Stretch = stretch
	}
}

// textureOf returns the curl type whose shrinkage and pitch are nearest to the guides'.
func textureOf(guides []look.Guide) hair.Texture {
	var pitches []float32
	for _, g := range guides {
		if len(g.Phase) > 0 {
			pitches = append(pitches, 2*geom.Pi*g.Line.Length()/max(geom.Abs(g.Phase[len(g.Phase)-1]-g.Phase[0]), 1))
		}
	}
	if len(pitches) < len(guides)/3+1 {
		return "1B"
	}
	shrinkage, pitch := 1-1/stretchOf(guides), median(pitches)
	best, least := hair.Texture("1C"), 10*shrinkage
	if shrinkage > 0.03 {
		least = 1e9
	}
	for _, texture := range hair.Textures() {
		if curl := texture.Curl(); curl.Pitch > 0 {
			if unlike := 10*geom.Abs(curl.Shrinkage-shrinkage) + geom.Abs(geom.Log(curl.Pitch/pitch)); unlike < least {
				best, least = texture, unlike
			}
		}
	}
	return best
}

// strandsFor gives short hair many strands, to cover, and curls fewer, as each has more points.
func strandsFor(guides []look.Guide) int {
	var length float32
	for _, g := range guides {
		length += g.Line.Length() * g.Stretch / float32(len(guides))
	}
	return 1000 * int(geom.Lerp(78, 54, geom.Smoothstep(0.01, 0.12, length))-18*geom.Smoothstep(1.1, 1.6, stretchOf(guides)))
}
