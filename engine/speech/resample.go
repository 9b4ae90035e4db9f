package speech

import "math"

// Resampler converts a stream of sound to Rate, through a windowed sinc filter.
type Resampler struct {
	from    int
	cutoff  float64   // as a share of the input's highest frequency
	reach   int       // input samples to each side of an output sample
	pending []float32 // input that is still needed
	at      int       // where the next output falls in pending, in 1/Rate of a sample
}

// NewResampler converts from a rate in hertz.
func NewResampler(from int) *Resampler {
	cutoff := 0.92 * min(1, Rate/float64(from))
	reach := int(16 / cutoff)
	return &Resampler{from, cutoff, reach, make([]float32, reach), reach * Rate}
}

// Convert takes the next samples, and returns new ones. It holds back a millisecond or two.
func (r *Resampler) Convert(in []float32) (out []float32) {
	if r.from == Rate {
		return append(out, in...)
	}
	r.pending = append(r.pending, in...)
	for ; r.at/Rate+r.reach < len(r.pending); r.at += r.from {
		sum := 0.0
		for i := r.at/Rate - r.reach + 1; i <= r.at/Rate+r.reach; i++ {
			sum += float64(r.pending[i]) * r.weight(float64(i*Rate-r.at)/Rate)
		}
		out = append(out, float32(sum))
	}
	used := r.at/Rate - r.reach
	r.pending, r.at = r.pending[used:], r.at-used*Rate
	return out
}

func (r *Resampler) weight(distance float64) float64 {
	if distance == 0 {
		return r.cutoff
	}
	x := math.Pi * distance
	return math.Sin(x*r.cutoff) / x * (0.5 + 0.5*math.Cos(x/float64(r.reach)))
}
