package head

// Shapes lists the face shapes.
func Shapes() []string {
	return []string{"oval", "round", "square", "oblong", "heart", "triangle", "diamond"}
}

// outlines tell the shapes apart by jaw, chin and cheek more than by the skull.
// MakeHuman's own shapes are caricatures at full weight.
var outlines = map[string][]morph{
	"oval":     {{"head/head-oval", 0.45}},
	"round":    {{"head/head-round", 0.5}, {"cheek/*-cheek-volume-incr", 0.35}, {"chin/chin-height-decr", 0.3}, {"head/head-fat-incr", 0.2}},
	"square":   {{"head/head-square", 0.38}, {"chin/chin-bones-incr", 0.4}, {"chin/chin-width-incr", 0.25}},
	"oblong":   {{"head/head-rectangular", 0.35}, {"chin/chin-height-incr", 0.3}, {"head/head-scale-horiz-decr", 0.22}, {"head/head-scale-vert-incr", 0.12}},
	"heart":    {{"head/head-invertedtriangular", 0.55}, {"chin/chin-width-decr", 0.45}, {"chin/chin-bones-decr", 0.5}, {"chin/chin-triangle", 0.15}},
	"triangle": {{"head/head-triangular", 0.45}, {"chin/chin-bones-incr", 0.25}, {"forehead/forehead-temple-decr", 0.3}},
	"diamond":  {{"head/head-diamond", 0.55}, {"cheek/*-cheek-bones-incr", 0.4}, {"chin/chin-width-decr", 0.45}, {"chin/chin-bones-decr", 0.5}, {"chin/chin-triangle", 0.1}, {"forehead/forehead-temple-decr", 0.4}},
}

// outlineOf returns a shape at a strength of up to 1.
func outlineOf(shape string, strength float32) (scaled []morph) {
	for _, m := range outlines[shape] {
		scaled = append(scaled, morph{m.target, strength * m.weight})
	}
	return scaled
}
