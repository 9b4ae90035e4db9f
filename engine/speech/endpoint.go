package speech

import "math"

// Rate is the samples a second that everything here works in.
const Rate = 16000

// Sound is judged in frames of 32 ms, and these times are counts of frames.
const (
	frameSize = 512

	shortestSpeech = 4                    // a shorter sound is a click or a snip
	margin         = 10                   // kept before and after the speech
	endingSilence  = 25                   // 0.8 s
	longestWait    = 7 * Rate / frameSize // for the first word
	longestRequest = 15 * Rate / frameSize
)

// A voice starts at one likelihood, and goes on down to a lower one.
const voiceStarts, voiceLasts = 0.5, 0.3

// endpointer keeps one request's sound, and finds where its speech starts and ends.
type endpointer struct {
	sound      []float32
	run        int // frames of voice in a row, up to now
	start, end int // the frames of speech; end is 0 if there are none
}

func (e *endpointer) frames() int { return len(e.sound) / frameSize }

// add takes a frame, and the likelihood that it is a voice.
func (e *endpointer) add(frame []float32, voice float32) {
	e.sound = append(e.sound, frame...)
	if voice < voiceLasts || e.run == 0 && voice < voiceStarts {
		e.run = 0
		return
	}
	if e.run++; e.run >= shortestSpeech {
		if e.end == 0 {
			e.start = e.frames() - e.run
		}
		e.end = e.frames()
	}
}

// paused reports whether clip is complete, unless there is more speech.
func (e *endpointer) paused() bool { return e.end > 0 && e.frames() >= e.end+margin }

// over reports whether the request has ended. A sound that may become a word delays that.
func (e *endpointer) over() bool {
	deadline := e.end + endingSilence
	if e.end == 0 {
		deadline = longestWait
	}
	return e.frames() >= longestRequest || e.run == 0 && e.frames() >= deadline
}

// clip returns the speech with its margins, or nil.
func (e *endpointer) clip() []float32 {
	if e.end == 0 {
		return nil
	}
	return e.sound[max(e.start-margin, 0)*frameSize : min(e.end+margin, e.frames())*frameSize]
}

// power returns the mean square of a sound about its mean, which is never quite 0.
func power(sound []float32) float64 {
	var sum, squares float64
	for _, sample := range sound {
		sum += float64(sample)
		squares += float64(sample * sample)
	}
	n := float64(len(sound))
	return max(squares/n-sum*sum/n/n, 1e-12)
}

// loudness is 0 at 55 dB below full scale, and 1 at 15 dB below.
func loudness(sound []float32) float32 {
	return float32(min(max((10*math.Log10(power(sound))+55)/40, 0), 1))
}
