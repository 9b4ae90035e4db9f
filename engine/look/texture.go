package look

import (
	"math"
	"strings"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
)

// Curl returns the shape that loose hair has as worn: that of its set, or else its own.
func (r Recipe) Curl() hair.Curl {
	size := r.Set.Size / 1000
	switch r.Set.Kind {
	case "straight":
		return hair.Curl{Shrinkage: 0.05 * r.Texture.Curl().Shrinkage}
	case "waves", "glamour", "finger-waves":
		return hair.Curl{Width: 0.17 * size, Pitch: size, Shrinkage: 0.12}
	case "ripples":
		return hair.Curl{Width: 0.15 * size, Pitch: size, Shrinkage: 0.2}
	case "spiral":
		// A wide curl cannot bear its own weight, and drops.
		return hair.Helix(size, (geom.Lerp(1.2, 1.7, geom.Smoothstep(0.004, 0.012, size))+1.7*geom.Smoothstep(0.018, 0.034, size))*size)
	case "coils":
		return hair.Helix(0.6*size, 0.8*size)
	case "twist-out":
		return hair.Helix(size, 2.3*size)
	}
	return r.Texture.Curl()
}

// On returns the same cut on another curl type. Guards stay as they are. Scissors
// leave more on hair that shrinks more, though not enough to hide its shrinkage. A
// cut that is made of curls is permed into hair that has too few.
func (r Recipe) On(texture hair.Texture) Recipe {
	if texture == r.Texture {
		return r
	}
	was := r
	r.Texture, r.Falls, r.Version = texture, "", RecipeVersion
	r.Name = strings.Replace(r.Name, " on "+textureNoun(was.Texture), " on "+textureNoun(texture), 1)
	if r.Set.Kind == "" && r.Braid.Kind == "" && r.needsCurl() > texture && was.Texture >= r.needsCurl() {
		r.Set = Set{"spiral", max(was.Texture.Curl().Width*1000, 4)}
	}
	before, after := was.Curl().Shrinkage, r.Curl().Shrinkage
	if r.Braid.Kind != "" || before == after {
		return r
	}

	more := allowance(before, after)
	for _, length := range []*float32{&r.Length.Front, &r.Length.Top, &r.Length.Crown, &r.Length.Sides, &r.Length.Back, &r.Length.Nape} {
		*length = allowed(*length, more)
	}
	if r.Tie.Into == "" {
		r.Tie.Length = geom.Floor(min(r.Tie.Length*more*(1-after)/(1-before), 700))
	}
	// Curls stand further off the head, gather into ringlets, and take more points each.
	if r.Tie.At == "" && r.Finish.Comb != "out" {
		bulk := geom.Smoothstep(20, 200, was.Length.Top*(1-before))
		r.Finish.Volume = geom.Clamp(r.Finish.Volume+(after-before)*geom.Lerp(14, 44, bulk), 4, 80)
	}
	r.Strands = int(geom.Clamp(float32(r.Strands)*(1-0.8*geom.Smoothstep(60, 250, was.Length.Top)*(min(after, 0.5)-min(before, 0.5))), 20000, 80000))
	return r
}

// allowance returns how many times as much scissors leave when shrinkage changes.
func allowance(before, after float32) float32 {
	return float32(math.Pow(float64((1-before)/(1-after)), 0.72))
}

// allowed returns a length in mm with an allowance.
func allowed(length, more float32) float32 {
	const mostGrown = 900
	if length <= longestGuard {
		return length
	}
	return geom.Floor(geom.Clamp(length*more, longestGuard, max(mostGrown, length)))
}

// needsCurl returns the loosest type that holds the shape of a cut made of curls.
func (r Recipe) needsCurl() hair.Texture {
	switch {
	case r.Finish.Comb == "out" || r.Tie.Into == "puff" || r.Finish.FlatTop > 40:
		return "3B"
	case r.Finish.Clump >= 0.85:
		return "3A"
	}
	return "1A"
}

// Needs lists what it takes to wear a recipe on its curl type: any of "heat",
// "a perm", "product" and "added hair".
func (r Recipe) Needs() (needs []string) {
	family, product := r.Texture.Family(), false
	loose := family == "straight" || family == "wavy"
	switch r.Set.Kind {
	case "straight":
		if family != "straight" {
			needs = append(needs, "heat")
		}
	case "waves":
		if family != "wavy" {
			needs = append(needs, "heat")
		}
	case "glamour":
		needs, product = append(needs, "heat"), true
	case "spiral", "coils", "twist-out", "ripples":
		const widestPerm = 28 // mm
		if product = r.Set.Kind != "spiral" || !loose; r.Set.Size > widestPerm && r.Set.Kind == "spiral" {
			needs = append(needs, "heat")
		} else if loose {
			needs = append(needs, "a perm")
		}
	case "finger-waves":
		product = true
	case "":
		// Straight hair turns at its ends only round a brush.
		if family == "straight" && r.Tie.At == "" && r.Braid.Kind == "" && (geom.Abs(r.Finish.Bend) >= 0.9 || r.Finish.Wing >= 0.5) {
			needs = append(needs, "heat")
		}
	}
	switch {
	case r.Braid.Kind != "":
		product = loose && (r.Braid.Kind != "plait" || r.Braid.Count > 2) // Smooth hair slips out.
	case r.Tie.At != "":
		product = product || !loose // to lay the gathered hair flat
	case r.Finish.Hold >= 0.7 && r.Finish.Comb != "out":
		product = product || r.Length.Front*(1-r.Curl().Shrinkage) > 20
	}
	if product {
		needs = append(needs, "product")
	}
	if r.Braid.Added {
		needs = append(needs, "added hair")
	}
	return needs
}
