// Package kernel holds the hot loops of the solver and the renderer, each
// written once as ordinary Go, and the Runner that spreads them over cores.
// Start at Kernel, then read Step in solver.go.
//
// A kernel is a struct of arguments with a Thread method. That source is the
// reference and the portable path. The generator in gen turns it into flat
// vector code that runs all the lanes of a row at once, and into CUDA C.
//
// Kernels and all that they call keep to a subset: float32, int32 and bool;
// value structs; slices and arrays; if, for and continue; min, max, Any,
// AtomicAdd and geom's Sqrt, Floor, Bits and FromBits. Both sides of && and || are
// evaluated. A return or continue must end its branch, and a return cannot be
// in a loop. Threads never wait for each other and never write their arguments,
// only the slices in them. The generator rejects anything else by position.
// A Thread marked kernel:scalar gets no vector code, and may also use len,
// divide by lane and loop as it likes. One marked kernel:processor gets no CUDA C.
package kernel

//go:generate go run ./gen

import "digitalsalon/engine/geom"

// Lanes is the number of threads in a row.
const Lanes = 8

// Lane numbers a thread within its row.
type Lane = int32

// Kernel is a loop body that runs once for each lane of each row.
type Kernel interface {
	Thread(row int32, lane Lane)
}

// Rows returns how many rows hold n threads.
func Rows(n int) int { return (n + Lanes - 1) / Lanes }

// AtomicAdd adds delta to a counter that other threads share, and returns its
// former value. On the CPU, callers give each core counters of its own.
func AtomicAdd(counter *int32, delta int32) int32 {
	before := *counter
	*counter += delta
	return before
}

// Any guards work that changes nothing where the condition is false. Vector code
// then does it in all lanes or in none, which needs no masks.
func Any(condition bool) bool { return condition }

type (
	// Floats holds one number for each lane.
	Floats = [Lanes]float32
	// Ints holds one integer for each lane.
	Ints = [Lanes]int32

	vec3 = geom.Vec3
	vec4 = geom.Vec4
)

// Vec3s holds one vector for each lane.
type Vec3s struct{ X, Y, Z Floats }

func (v *Vec3s) Get(lane Lane) geom.Vec3 { return vec3{X: v.X[lane], Y: v.Y[lane], Z: v.Z[lane]} }

func (v *Vec3s) Set(lane Lane, p geom.Vec3) { v.X[lane], v.Y[lane], v.Z[lane] = p.X, p.Y, p.Z }

// Transforms holds one transform for each lane.
type Transforms struct{ X, Y, Z, Offset Vec3s }

func (t *Transforms) Get(lane Lane) geom.Transform {
	linear := geom.Mat3{X: t.X.Get(lane), Y: t.Y.Get(lane), Z: t.Z.Get(lane)}
	return geom.Transform{Linear: linear, Offset: t.Offset.Get(lane)}
}

func (t *Transforms) Set(lane Lane, to geom.Transform) {
	t.X.Set(lane, to.Linear.X)
	t.Y.Set(lane, to.Linear.Y)
	t.Z.Set(lane, to.Linear.Z)
	t.Offset.Set(lane, to.Offset)
}

// Span is a run of entries in a slice.
type Span struct{ First, Count int32 }
