package kiosk

import (
	"os"
	"runtime"
	"testing"
)

type footprint struct{ megabytes, goroutines, files int }

func measure() footprint {
	runtime.GC()
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	files, _ := os.ReadDir("/proc/self/fd")
	return footprint{int(memory.HeapAlloc >> 20), runtime.NumGoroutine(), len(files)}
}

func TestVisitsInARowLeaveNothingBehind(t *testing.T) {
	visits := 6
	if os.Getenv("SALON_SOAK") != "" {
		visits = 500
	}
	r := newRig(t, small)
	r.show.paused = true
	var early footprint
	for visit := 1; visit <= visits; visit++ {
		r.tap("Start")
		r.find([]string{"buzz cut", "pixie"}[visit%2])
		r.tap("Style this look", "Longer all over")
		r.settle()
		r.tap("Step: Share", "Get my QR code")
		r.until("the code", func() bool { return r.sharing.url != "" })
		r.tap("Finish")
		r.show.paused = true
		if visit == max(visits/10, 4) {
			r.settle()
			early = measure()
		}
	}
	r.settle()
	late := measure()
	t.Logf("%+v early, and %+v after %d visits", early, late, visits)
	if late.megabytes > early.megabytes*11/10+30 || late.goroutines > early.goroutines+6 || late.files > early.files+3 {
		t.Errorf("it grew from %+v to %+v", early, late)
	}
}
