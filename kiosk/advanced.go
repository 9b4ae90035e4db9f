package kiosk

import (
	"fmt"
	"strings"
	"time"

	"digitalsalon/engine/geom"
	"digitalsalon/kiosk/visit"
)

// advancedScreen holds the solver's parameters and the frame rate.
func (a *App) advancedScreen(p pane) {
	a.redrawAt(a.now.Add(time.Second / 2))
	rate := "Turn on the wind to measure the frame rate."
	if frame := a.stage.report().frame; frame > 0 {
		rate = fmt.Sprintf("%.0f frames a second while it moves, on the %s back end.", 1/frame.Seconds(), a.salon.Backend)
	}
	p.title(box{0, 0, p.w, 56}, "How the hair moves")
	p.text(box{0, 58, p.w, 34}, rate, smallSize, muted)
	params := &a.state.params
	reset, back := a.body(p, 104, func(f *flow) {
		for _, each := range params.List() {
			// Their ranges span several powers of ten.
			share := geom.Sqrt(geom.Sqrt(geom.Saturate((*each.Value - each.Least) / (each.Most - each.Least))))
			f.slider(each.Name, strings.TrimSuffix(fmt.Sprintf("%.*f %s", either(each.Most < 20, 3, 0), *each.Value, each.Unit), " 1"), float64(share), func(to float64) {
				*each.Value = geom.Lerp(each.Least, each.Most, float32(to*to*to*to))
				changed := *params
				a.stage.with(func(v *visit.Visit) { v.Studio.SetParams(changed) })
			})
		}
	}).halves()
	p.pill(reset, "more", "Reset", soft, func() {
		a.restyle(func(v *visit.Visit) string {
			v.Studio.ResetParams()
			return ""
		})
	})
	p.pill(back, "", "Close", accent, a.back)
}
