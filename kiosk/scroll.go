package kiosk

import (
	"image"
	"math"
	"time"
)

// scroll is the state of the one part of a screen that can scroll. It counts in layout units.
type scroll struct {
	area     image.Rectangle
	at, most float64
	toEnd    bool    // it follows its content as that grows
	speed    float64 // a second, as it coasts
	recent   []move
}

type move struct {
	by   float64
	when time.Time
}

const (
	friction  = 3.2 // a second
	restSpeed = 25
	flickTime = 90 * time.Millisecond
)

func (s *scroll) move(by float64) {
	s.at, s.toEnd = min(max(s.at+by, 0), s.most), false
}

func (s *scroll) drag(by float64, now time.Time) {
	s.move(by)
	s.recent = append(s.recent[max(len(s.recent)-30, 0):], move{by, now})
}

// fling lets it coast on, as fast as the finger last moved.
func (s *scroll) fling(now time.Time) {
	for _, m := range s.recent {
		if now.Sub(m.when) < flickTime {
			s.speed += m.by / flickTime.Seconds()
		}
	}
	s.recent = nil
}

// glide makes it coast about some distance further.
func (s *scroll) glide(by float64) { s.speed += by*friction + math.Copysign(restSpeed, by) }

// stop halts it, and reports whether it was going too fast for a touch to be a choice.
func (s *scroll) stop() bool {
	fast := math.Abs(s.speed) > 12*restSpeed
	s.speed = 0
	return fast
}

// coast moves it on by some seconds, and reports whether it moved.
func (s *scroll) coast(seconds float64) bool {
	if s.speed == 0 {
		return false
	}
	slower := math.Exp(-friction * seconds)
	s.move(s.speed * (1 - slower) / friction)
	if s.speed *= slower; math.Abs(s.speed) < restSpeed || s.at == 0 && s.speed < 0 || s.at == s.most && s.speed > 0 {
		s.speed = 0
	}
	return true
}

// body lays out what scrolls, from a height in a pane down to the foot. Beside
// the foot it puts buttons to scroll by, if they are needed. It returns the rest
// of the foot.
func (a *App) body(p pane, top float64, content func(*flow)) (foot box) {
	const footHeight, bleed = 92, 8
	s, view := &a.scroll, box{0, top, p.w, p.h - top - footHeight - 18}
	s.area = p.rectangle(box{-bleed, view.y, view.w + 2*bleed, view.h})
	f := flow{pane: p.within(view)}
	f.clip = s.area
	for first, laid := len(a.widgets), false; !laid; { // Only laying it out tells how long it is.
		a.widgets, f.y, laid = a.widgets[:first], bleed-s.at, true
		content(&f)
		if s.most = max(f.y+s.at-view.h-gap, 0); s.at > s.most || s.toEnd && s.at < s.most-0.5 {
			s.at, laid = s.most, false
		}
	}

	foot = box{0, p.h - footHeight, p.w, footHeight}
	if s.most == 0 {
		return foot
	}
	thumb := max(view.h*view.h/(view.h+s.most), 50)
	p.add(box{p.w + 16, view.y + (view.h-thumb)*s.at/s.most, 7, thumb}, 3, Widget{Fill: faint})
	p.add(box{-bleed, view.y + view.h, view.w + 2*bleed, 2}, 0, Widget{Fill: soft})
	for i, name := range []string{"Scroll up", "Scroll down"} {
		tap := onlyIf([]bool{s.at > 0, s.at < s.most}[i], func() { s.glide(float64(2*i-1) * 0.8 * view.h) })
		p.add(box{float64(i) * (touchSize + 8), foot.y + 5, touchSize, touchSize}, touchSize/2,
			Widget{Fill: soft, Icon: []string{"above", "below"}[i], Font: Font{Size: 32}, Ink: inkOn(soft, tap), Name: name, Tap: tap})
	}
	const taken = 2*touchSize + 8 + 20
	return box{taken, foot.y, foot.w - taken, foot.h}
}
