package speechtest

import (
	"math"
	"math/rand/v2"

	"digitalsalon/engine/speech"
)

// atLevel scales a sound to some decibels above the level of Say.
func atLevel(sound []float32, decibels float64) []float32 {
	power := 0.0
	for _, sample := range sound {
		power += float64(sample*sample) / float64(len(sound))
	}
	gain := float32(0.05 * math.Pow(10, decibels/20) / math.Sqrt(power))
	for i := range sound {
		sound[i] *= gain
	}
	return sound
}

// Dryer returns a hair dryer, some decibels louder than Say: rushing air and a motor's whine,
// swelling as it is waved about. Each seed gives another dryer.
func Dryer(seed uint64, seconds, decibels float64) []float32 {
	random := rand.New(rand.NewPCG(seed, 1))
	motor, dullness, waving := 150+250*random.Float64(), 0.4+0.5*random.Float64(), 0.3+random.Float64()
	sound := make([]float32, int(seconds*speech.Rate))
	air, turn := 0.0, 0.0
	for i := range sound {
		sway := math.Sin(2 * math.Pi * waving * float64(i) / speech.Rate)
		air = dullness*air + math.Sqrt(1-dullness*dullness)*random.NormFloat64()
		turn += 2 * math.Pi * motor * (1 + 0.01*sway) / speech.Rate
		whine := 0.3*math.Sin(turn) + 0.15*math.Sin(2*turn) + 0.3*math.Sin(9*turn) + 0.1*math.Sin(18*turn)
		sound[i] = float32((air + whine) * (1 + 0.3*sway))
	}
	return atLevel(sound, decibels)
}

// Clippers returns the buzz of clippers, which is pitched as a voice is, switched on and off.
func Clippers(seed uint64, seconds, decibels float64) []float32 {
	random := rand.New(rand.NewPCG(seed, 2))
	pitch, burst := 90+40*random.Float64(), 0.6+2*random.Float64()
	sound := make([]float32, int(seconds*speech.Rate))
	for i := range sound {
		if at := float64(i) / speech.Rate; int(at/burst)%2 == 1 {
			sound[i] = float32(math.Exp(-8*math.Mod(at*pitch, 1))*(1+0.4*random.NormFloat64()) - 0.125)
		}
	}
	return atLevel(sound, decibels)
}

// Over returns a noise with a voice in it, which starts after some seconds.
func Over(noise, voice []float32, after float64) []float32 {
	start := int(after * speech.Rate)
	mix := make([]float32, max(len(noise), start+len(voice)))
	copy(mix, noise)
	for i, sample := range voice {
		mix[start+i] += sample
	}
	return mix
}
