package strands

import (
	"math"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"digitalsalon/engine/geom"
)

func TestEveryLayoutReadsWithAnyCounts(t *testing.T) {
	for name, build := range builders {
		for _, strands := range []int{0, 1, 63, 65, 400} {
			for _, points := range []int{2, 3, 33} {
				want := comb(strands, points)
				got, err := parse(name, build(want, points))
				if strands == 0 && strings.HasSuffix(name, ".obj") {
					if err == nil {
						t.Errorf("%s: a file with no lines was read", name)
					}
				} else if err != nil || got.Strands != strands || got.Points != strands*points || !reflect.DeepEqual(got.Sample, want) {
					t.Errorf("%s with %d strands of %d: %v", name, strands, points, err)
				}
			}
		}
	}
}

func TestFilesThatAreCutOffOrHoldNaNAreRefused(t *testing.T) {
	for name, build := range builders {
		whole := build(comb(3, 4), 4)
		for size := range whole {
			// An OBJ has no counts, so one that stops after a whole statement may be whole.
			f, err := parse(name, whole[:size])
			if err == nil && (!strings.HasSuffix(name, ".obj") || f.Strands == 0) {
				t.Errorf("%s was read with %d of its %d bytes", name, size, len(whole))
			}
		}
		for _, bad := range []float64{math.NaN(), math.Inf(-1), 3e38} {
			lines := comb(3, 4)
			lines[2][3].Y = float32(bad)
			if _, err := parse(name, build(lines, 4)); err == nil || !strings.Contains(err.Error(), "NaN") {
				t.Errorf("%s with %g: %v", name, bad, err)
			}
		}
	}
}

func TestLiesAreRefusedInLittleMemory(t *testing.T) {
	with := func(name string, at int, value uint32) []byte {
		file := builders[name](comb(3, 4), 4)
		copy(file[at:], pack(value))
		return file
	}
	for _, c := range []struct {
		name, want string
		file       []byte
	}{
		{"a.hair", "counts are wrong", with("even.hair", 8, 1<<31)}, {"a.hair", "limit", with("even.hair", 4, 1<<31)},
		{"a.hair", "counts are wrong", with("even.hair", 4, 2)}, {"a.hair", "counts are wrong", with("LISTED.HAIR", 128, 0xffff)},
		{"a.hair", "counts are wrong", with("LISTED.HAIR", 4, 15e6)}, {"a.hair", "not a .hair", []byte("<html>")},
		{"a.hair", "NaN", with("even.hair", 128+12*12, 0x7fc00000)},
		{"a.data", "counts are wrong", with("usc.data", 0, 1<<30)}, {"a.data", "counts are wrong", with("usc.data", 0, 2)},
		{"a.data", "limit", with("usc.data", 4, 1<<30)}, {"a.data", "claims -1", with("usc.data", 4, 0xffffffff)},
		{"a.tfx", "counts are wrong", with("v4.tfx", 4, 0xffffffff)}, {"a.tfx", "limit", with("v4.tfx", 8, 1<<31)},
		{"a.tfx", "header is wrong", with("v4.tfx", 8, 0)}, {"a.tfx", "version", with("v4.tfx", 0, 7)},
		{"a.tfx", "counts are wrong", with("v4.tfx", 4, 2)}, {"a.tfx", "counts are wrong", with("v3.tfx", 144, 1<<31)},
		{"a.obj", "line 2: it names vertex", []byte("v 0 0 0\nl 1 2000000000\n")}, {"a.obj", "hair cards", []byte("v 0 0 0\nf 1 1 1\n")},
		{"a.obj", "cut off", []byte("v 0 0 0\nv 0 1 0\nv 0 2 0\nl 1 2")}, {"a.obj", "UTF-8", []byte("\xff\xfev\x00")},
		{"a.usda", "counts are wrong", []byte("#usda 1.0\ndef BasisCurves \"a\" { int[] curveVertexCounts = [60000] }")},
		{"a.usda", "nested", []byte("#usda 1.0\n" + strings.Repeat("{", 9999))}, {"a.usda", "usdcat", []byte("PXR-USDC")},
		{"a.abc", "must end in", []byte("Ogawa")}, {"a.tfx", "empty", nil},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := parse(c.name, c.file)
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; err == nil || !strings.Contains(err.Error(), c.want) || used > 1<<20 {
			t.Errorf("%s: %v, after %d bytes; want %q", c.name, err, used, c.want)
		}
	}
}

func TestAHugeFileIsCountedWholeAndSampledEvenly(t *testing.T) {
	const strands = 200_000
	f, err := parse("a.data", builders["usc.data"](comb(strands, 2), 2))
	if err != nil || f.Strands != strands || len(f.Sample) > sampleStrands || len(f.Sample) < sampleStrands/3 {
		t.Fatalf("%d strands, %d kept, %v", f.Strands, len(f.Sample), err)
	}
	if middle := f.Sample[len(f.Sample)/2][0].X; geom.Abs(middle-strands/2) > strands/50 {
		t.Errorf("the middle of the sample is strand %g", middle)
	}
}

func TestOBJSegmentsChainInAnyOrder(t *testing.T) {
	f, err := parse("a.obj", []byte("v 0 0 0\nv 1 0 0\nv 2 0 0\nv 3 0 0\nv 7 7 7\nl 3 4\nl 2 1\nl 3 3\nl 3 2\nf 1 2 5\n"))
	if err != nil || len(f.Sample) != 1 || !slices.Equal(f.Sample[0], geom.Line{{}, {X: 1}, {X: 2}, {X: 3}}) {
		t.Errorf("got %v, %v", f.Sample, err)
	}
}

func TestUSDTransformsApplyFromTheInsideOut(t *testing.T) {
	f, err := parse("a.usda", []byte(`#usda 1.0
(metersPerUnit = 0.01
 upAxis = "Z")
def Xform "A" {
	def BasisCurves "B" {
		int[] curveVertexCounts = [1]
		point3f[] points = [(1, 0, 0)]
		float3 xformOp:scale = (2, 2, 2)
		float3 xformOp:rotateXYZ = (0, 0, 90)
		double3 xformOp:translate = (0, 0, 5)
		uniform token[] xformOpOrder = ["xformOp:translate", "xformOp:rotateXYZ", "xformOp:scale"]
	}
	matrix4d xformOp:transform = ((1, 0, 0, 0), (0, 0, 1, 0), (0, -1, 0, 0), (10, 0, 0, 1))
	uniform token[] xformOpOrder = ["xformOp:transform"]
}`))
	if err != nil || f.Sample[0][0].Dist(geom.V(10, -5, 2)) > 1e-5 || f.Up != geom.V(0, 0, 1) || f.Unit != 0.01 {
		t.Errorf("got %+v, %v", f, err)
	}
}

func FuzzRead(f *testing.F) {
	for name, build := range builders {
		f.Add(name, build(comb(3, 4), 4))
	}
	f.Fuzz(func(t *testing.T, name string, file []byte) {
		read, err := parse(name, file)
		if err != nil {
			return
		}
		for _, strand := range read.Sample {
			if len(strand) == 0 || len(strand) > read.Points || slices.ContainsFunc(strand, unusable) {
				t.Errorf("it kept the strand %v", strand)
			}
		}
	})
}
