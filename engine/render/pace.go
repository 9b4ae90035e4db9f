package render

import "time"

// Pace picks the quality of moving frames from how long the last ones took. The
// zero value is ready to use.
type Pace struct {
	points  float64
	average time.Duration
}

const (
	// paceTarget leaves a frame of 25 ms some room for the window.
	paceTarget = 20 * time.Millisecond
	// Below leastPoints hair looks like straw, so the frame rate gives way instead.
	leastPoints, firstPoints, mostPoints = 240e3, 320e3, 2e6
)

// Quality returns the quality for the next frame.
func (p *Pace) Quality() Quality {
	if p.points == 0 {
		p.points, p.average = firstPoints, paceTarget
	}
	return Moving(int(p.points))
}

// Took notes how long a frame took. Near the target it changes nothing, so that
// strands do not flicker in and out.
func (p *Pace) Took(frame time.Duration) {
	p.average += (min(frame, 2*paceTarget) - p.average) / 8
	if p.average > paceTarget*11/10 {
		p.points = max(p.points*0.96, leastPoints)
	} else if p.average < paceTarget*8/10 {
		p.points = min(p.points*1.02, mostPoints)
	}
}
