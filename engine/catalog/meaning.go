package catalog

import (
	"math"
	"slices"

	"digitalsalon/engine/embed"
)

const (
	phraseShare   = 0.9  // of the way from a caption's cosine to that of the cut's nearest phrase
	meaningWeight = 30.0 // of a cut's cosine
	nuanceWeight  = 1.0  // of a variation's, too little to outweigh a changeCost
)

// meaning is the embedded captions. Variations share most of their sentences, so the matrix
// has a row for each distinct one, and a style's vector is the weighted sum of its rows.
// A nil meaning knows nothing.
type meaning struct {
	encoder   Encoder
	rows      [][]float32
	styles    [][]share // scaled so that each sum has unit length
	phrases   [][]int32 // for each file, the rows of the ways in which clients describe it
	elsewhere []int32   // the rows of subjects that are no haircut
}

type share struct {
	row    int32
	weight float32
}

// vector returns the sum of a style's rows.
func (m *meaning) vector(style int) []float32 {
	sum := make([]float32, len(m.rows[0]))
	for _, s := range m.styles[style] {
		for i, x := range m.rows[s.row] {
			sum[i] += s.weight * x
		}
	}
	return sum
}

func (m *meaning) normalise() {
	for style, shares := range m.styles {
		sum := m.vector(style)
		length := float32(math.Sqrt(float64(embed.Dot(sum, sum))))
		for i := range shares {
			shares[i].weight /= length
		}
	}
}

// cosines returns the cosine of each style's vector with a unit vector, and of each row.
func (m *meaning) cosines(with []float32) (cosines, dots []float32) {
	dots, cosines = make([]float32, len(m.rows)), make([]float32, len(m.styles))
	for i, row := range m.rows {
		dots[i] = embed.Dot(row, with)
	}
	for i, shares := range m.styles {
		for _, s := range shares {
			cosines[i] += s.weight * dots[s.row]
		}
	}
	return cosines, dots
}

func (m *meaning) knows(word string) bool { return m != nil && m.encoder.Knows(word) }

// score adds how close each style is to a request.
func (m *meaning) score(x *index, s scores, r request) (near nearness) {
	if m == nil || r.gist == "" {
		return near
	}
	vector, err := m.encoder.Embed(r.gist)
	if err != nil { // The words still answer.
		return near
	}
	// Where the vocabulary explains every word, meaning only orders equals.
	weight := meaningWeight / 10.0
	if slices.ContainsFunc(r.wishes, func(w wish) bool { return w.isWord() && !w.negated && !w.isKind() }) {
		weight = meaningWeight
	}
	return m.add(x, s, vector, weight)
}

func (m *meaning) addKinship(x *index, s scores, to scored) {
	if m != nil {
		m.add(x, s, m.vector(int(to.place)), meaningWeight)
	}
}

func (m *meaning) add(x *index, s scores, vector []float32, weight float64) (near nearness) {
	cosines, dots := m.cosines(vector)
	for _, row := range m.elsewhere {
		near.elsewhere = max(near.elsewhere, float64(dots[row]))
	}
	for i, g := range x.groups {
		caption := slices.Max(cosines[g.first:][:len(g.styles)])
		nearest := caption
		for _, row := range m.phrases[i] {
			nearest = max(nearest, dots[row])
		}
		cosine := float64(caption + phraseShare*(nearest-caption))
		s.cut[i] += weight * cosine
		near.hair = max(near.hair, cosine)
	}
	for i, cosine := range cosines {
		s.style[i] += nuanceWeight * float64(cosine)
	}
	return near
}
