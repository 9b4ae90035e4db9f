package catalog

import (
	"math"
	"slices"

	"digitalsalon/engine/head"
)

// nearTie is how far behind on what a request states a style may be, and still win for suiting the client.
const nearTie = 1.5

// leaning returns how well a style suits the client, in what the request leaves open. It is nil if nothing is known.
func (r request) leaning(ask Ask) func(*Entry) float64 {
	_, curlSpoken := r.asks("curl", "texture")
	_, sexSpoken := r.asks("sex")
	own, man := slices.Index(textures, ask.Texture), head.IsMan(ask.Face)
	byCurl, byFace := !curlSpoken && own >= 0, !sexSpoken && ask.Face != ""
	if !byCurl && !byFace {
		return nil
	}
	return func(e *Entry) (worth float64) {
		if byCurl {
			worth -= 0.7 * math.Abs(float64(slices.Index(textures, e.Texture)-own))
		}
		if byFace {
			worth += fitWeight * met(e.Traits.Man == man)
		}
		return worth
	}
}

// addClient breaks near ties in scores that hold only what a request states. A style that
// is further behind gains no more than the best answer does.
func (x *index) addClient(s scores, suits func(*Entry) float64) {
	if suits == nil {
		return
	}
	most, bound := math.Inf(-1), math.Inf(-1)
	for i, g := range x.groups {
		most = max(most, s.cut[i]+slices.Max(s.style[g.first:][:len(g.styles)]))
	}
	gains, behind := make([]float64, len(s.style)), make([]bool, len(s.style))
	for i, g := range x.groups {
		for k := range g.styles {
			at := g.first + k
			if gains[at], behind[at] = suits(&g.styles[k]), s.cut[i]+s.style[at] < most-nearTie; !behind[at] {
				bound = max(bound, gains[at])
			}
		}
	}
	// The excess is taken from a whole cut, which still comes on the client's curl.
	for _, g := range x.groups {
		excess := max(slices.Max(gains[g.first:][:len(g.styles)])-bound, 0)
		for at := g.first; at < g.first+len(g.styles); at++ {
			if s.style[at] += gains[at]; behind[at] {
				s.style[at] -= excess
			}
		}
	}
}
