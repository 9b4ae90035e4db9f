package vision_test

import (
	"fmt"
	"os"
	"runtime/debug"
	"testing"

	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/onnx"
)

// resident returns the megabytes that the process holds, with the runtime's, which Go does not count.
func resident(t *testing.T) int {
	debug.FreeOSMemory()
	var mapped, pages int
	text, _ := os.ReadFile("/proc/self/statm")
	if _, err := fmt.Sscan(string(text), &mapped, &pages); err != nil {
		t.Fatal(err)
	}
	return pages * os.Getpagesize() >> 20
}

func TestANetworkKeepsNothingOfItsRuns(t *testing.T) {
	enginetest.Runtime(t)
	var sketch onnx.Sketch
	input := make([]float32, 1<<19) // 2 MB
	network, err := sketch.Open("", 1, []int64{int64(len(input))}, sketch.Op("Relu", nil, onnx.Input))
	if err != nil {
		t.Fatal(err)
	}
	before := resident(t)
	for range 50 {
		if _, err := network.Run(input); err != nil {
			t.Fatal(err)
		}
	}
	if grown := resident(t) - before; grown > 40 {
		t.Errorf("outputs of 100 MB in all left %d MB behind", grown)
	}
}
