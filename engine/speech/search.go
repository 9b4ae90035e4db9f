package speech

import (
	"cmp"
	"context"
	"math"
	"slices"
)

// Scores are natural logarithms of likelihood.
const (
	beamWidth  = 4
	beamReach  = 8.0  // a transcript this far behind the best is dropped
	tokenReach = 12.0 // a token this far behind the likeliest is not tried
	mostTokens = 48   // tried after one transcript
)

// tokensPerSecond is more than anyone says. It stops a decoder that repeats itself.
const tokensPerSecond = 8

// transcript is one reading of a clip, so far.
type transcript struct {
	text       string
	likelihood float64 // the model's
	score      float64 // with the lexicon's favour
	token      int64   // the last
	parent     int     // the row of the batch that it grew from
}

// search is a beam search for the transcript that the model and the lexicon like best.
func (m *moonshine) search(ctx context.Context, clip []float32, known lexicon) (string, error) {
	if ctx.Err() != nil {
		return "", ctx.Err()
	}
	state, err := m.encode(clip)
	if err != nil {
		return "", err
	}
	beam, tokens := []transcript{{}}, []int64{startToken}
	best, heard := transcript{score: math.Inf(-1)}, sounds{}
	for range 6 + tokensPerSecond*len(clip)/Rate {
		logits, err := state.step(tokens)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return "", err
		}
		var grown []transcript
		for row, t := range beam {
			t.parent = row
			for _, g := range m.grow(t, logits.row(row)) {
				g.score = g.likelihood + known.favour(g.text, g.token == endToken, heard)
				grown = append(grown, g)
			}
		}
		if beam, best = prune(grown, best); len(beam) == 0 {
			break
		}
		var rows []int
		tokens = nil
		for _, t := range beam {
			rows, tokens = append(rows, t.parent), append(tokens, t.token)
		}
		state.keep(rows)
	}
	return best.text, nil
}

// grow returns a transcript with each likely token added.
func (m *moonshine) grow(t transcript, logits []float32) (grown []transcript) {
	top, total := slices.Max(logits), 0.0
	for token, logit := range logits[:min(len(logits), len(m.pieces))] {
		behind := float64(logit - top)
		if behind < -tokenReach || token != endToken && m.pieces[token] == "" {
			continue
		}
		total += math.Exp(behind)
		grown = append(grown, transcript{t.text + m.pieces[token], t.likelihood + behind, 0, int64(token), t.parent})
	}
	for i := range grown {
		grown[i].likelihood -= math.Log(total)
	}
	slices.SortStableFunc(grown, func(a, b transcript) int { return cmp.Compare(b.likelihood, a.likelihood) })
	return grown[:min(len(grown), mostTokens)]
}

// prune returns the transcripts that are worth another token, and the best that has ended.
func prune(grown []transcript, best transcript) ([]transcript, transcript) {
	slices.SortStableFunc(grown, func(a, b transcript) int { return cmp.Compare(b.score, a.score) })
	var beam []transcript
	for _, t := range grown {
		if len(beam) == beamWidth || t.score <= best.score || t.score < grown[0].score-beamReach {
			break
		}
		if t.token == endToken {
			best = t
		} else {
			beam = append(beam, t)
		}
	}
	return beam, best
}
