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
			last := len(g.Line) - 1
			tip, end, late := typical[len(typical)-1], g.Line.Tangent(last), typical[len(typical)*3/4]
			for _, k := range others {
				ragged = append(ragged, geom.Abs(seated[k][len(seated[k])-1].Sub(tip).Dot(end)))
				fan = append(fan, distanceTo(seated[k], late))
			}
			// A bundle may straddle two clumps, so it is the nearer strands that count.
			g.Ragged, g.Fan = min(median(ragged)/(g.Line.Length()+1e-6), 0.15), min(slices.Min(fan)/2+median(fan)/4, 0.02)
		}
		guides[i] = g
	})
	return guides
}

func median(values []float32) float32 {
	slices.Sort(values)
	return values[len(values)/2]
}

// lengthOf returns the mean length of guides along their coils.
func lengthOf(guides []look.Guide) (mean float32) {
	for _, g := range guides {
		mean += g.Stretch * g.Line.Length() / float32(len(guides))
	}
	return mean
}

// stretchOf returns the length of guides along their coils over their dry length.
func stretchOf(guides []look.Guide) float32 {
	var dry float32
	for _, g := range guides {
		dry += g.Dry() / float32(len(guides))
	}
	return lengthOf(guides) / dry
}

// restoreLength gives guides the mean stretched length that our own file states, if any.
func restoreLength(guides []look.Guide, stated float32) {
	more := stated / lengthOf(guides)
	for i := 0; i < len(guides) && stated > 0; i++ {
		guides[i].Stretch = geom.Clamp(guides[i].Stretch*more, 1, 8)
	}
}

// textureOf returns the curl type whose shrinkage and pitch are nearest to the guides'.
func textureOf(guides []look.Guide) hair.Texture {
	var pitches []float32
	for _, g := range guides {
		if len(g.Phase) > 0 {
			pitches = append(pitches, g.Dry()/g.Turns())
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
	return 1000 * int(geom.Lerp(78, 54, geom.Smoothstep(0.01, 0.12, lengthOf(guides)))-18*geom.Smoothstep(1.1, 1.6, stretchOf(guides)))
}

// distanceTo returns how near a path comes to p.
func distanceTo(path geom.Line, p geom.Vec3) float32 {
	least := p.Dist(path[0])
	for i := 1; i < len(path); i++ {
		chord := path[i].Sub(path[i-1])
		least = min(least, p.Dist(path[i-1].AddScaled(chord, geom.Saturate(p.Sub(path[i-1]).Dot(chord)/(chord.Dot(chord)+1e-12)))))
	}
	return least
}
