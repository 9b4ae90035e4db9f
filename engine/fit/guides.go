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

// distanceTo returns how near a path comes to p.
func distanceTo(path geom.Line, p geom.Vec3) float32 {
	least := p.Dist(path[0])
	for i := 1; i < len(path); i++ {
		chord := path[i].Sub(path[i-1])
		least = min(least, p.Dist(path[i-1].AddScaled(chord, geom.Saturate(p.Sub(path[i-1]).Dot(chord)/(chord.Dot(chord)+1e-12)))))
	}
	return least
}
