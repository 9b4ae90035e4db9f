package portrait

import "math"

// Mode trades detail for time.
type Mode string

const (
	Fast    Mode = "fast"
	Quality Mode = "quality"
)

// method is how a mode denoises.
type method struct {
	folder   string // of its UNet
	steps    int
	guidance float32 // Above 1, the words to avoid count too.
	control  float32 // how closely it follows the edges
	schedule func(t training, steps int) []step
}

var methods = map[Mode]method{
	Fast:    {"unet_lcm", 4, 1.5, 0.8, consistency},
	Quality: {"unet", 20, 7.5, 1, dpmSolver},
}

// training is the noise that the model learned to remove.
type training struct {
	BetaStart float64 `json:"beta_start"`
	BetaEnd   float64 `json:"beta_end"`
	Timesteps int     `json:"num_train_timesteps"`
}

// level returns how much picture and how much noise there is at a timestep. The betas are even in their square roots.
func (t training) level(timestep int) (signal, noise float64) {
	kept, from, to := 1.0, math.Sqrt(t.BetaStart), math.Sqrt(t.BetaEnd)
	for i := range timestep + 1 {
		root := from + (to-from)*float64(i)/float64(t.Timesteps-1)
		kept *= 1 - root*root
	}
	return math.Sqrt(kept), math.Sqrt(1 - kept)
}

// step is one pass of the denoiser. From the noise ε that it finds in the latents x, the clean
// picture is x₀ = (x − noise ε) / signal, and the next latents are a weighted sum of x, x₀, the last x₀ and fresh noise.
type step struct {
	timestep                      int
	signal, noise                 float64
	latents, clean, before, fresh float64
}

// dpmSolver is DPM-Solver++ (2M) of Lu et al., 2022. Its first and last steps are of first order.
func dpmSolver(t training, count int) []step {
	steps := make([]step, count)
	for i := range steps {
		s := &steps[i]
		s.timestep = int(math.RoundToEven(float64(t.Timesteps-1) * float64(count-i) / float64(count)))
		s.signal, s.noise = t.level(s.timestep)
	}
	lambda := func(i int) float64 { return math.Log(steps[i].signal / steps[i].noise) }
	for i := range count - 1 {
		s, next, h := &steps[i], steps[i+1], lambda(i+1)-lambda(i)
		s.latents, s.clean = next.noise/s.noise, -next.signal*math.Expm1(-h)
		if i > 0 {
			s.before = -s.clean * h / (2 * (lambda(i) - lambda(i-1)))
			s.clean -= s.before
		}
	}
	steps[count-1].clean = 1
	return steps
}

// consistency is the sampler of Latent Consistency Models (Luo et al., 2023). Each step jumps to
// the clean picture, and all but the last add noise again.
func consistency(t training, count int) []step {
	const distilled, scaling, variance = 50, 10, 0.25
	steps, stride := make([]step, count), t.Timesteps/distilled
	signal, noise := 1.0, 0.0 // after the step
	for i := count - 1; i >= 0; i-- {
		s := &steps[i]
		s.timestep = (distilled-i*distilled/count)*stride - 1
		scaled := scaling * float64(s.timestep)
		total := scaled*scaled + variance
		s.latents, s.clean, s.fresh = signal*variance/total, signal*scaled/math.Sqrt(total), noise
		s.signal, s.noise = t.level(s.timestep)
		signal, noise = s.signal, s.noise
	}
	return steps
}
