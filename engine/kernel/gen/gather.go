package main

import (
	"fmt"
	"strings"
)

// This file moves numbers between vectors and memory that differs by lane.
// archsimd has no gather or scatter, so all but adjacent numbers go one by one.

const lanes = 8

func elementType(k kind) string {
	if k == floats {
		return "Float32"
	}
	return "Int32"
}

// adjacent returns a pointer to the eight numbers, if they lie side by side.
func (m memory) adjacent(k kind) (code string, ok bool) {
	container, ok := strings.CutSuffix(m.code, "[§]")
	if !ok || m.index.kind != laneInt {
		return "", false
	}
	return fmt.Sprintf("(*[8]%s)(%s[%s:])", strings.ToLower(elementType(k)), container, m.index.code), true
}

// unpack stores a vector in a new array.
func (t *translator) unpack(n number) string {
	if n.array != "" {
		return n.array
	}
	name := t.variable("[8]" + strings.ToLower(elementType(n.kind)))
	t.assignTo(name, "%s.Store(&%s)", n.code, name)
	return name
}

// byLane returns a function that gives the place for a lane. An idle lane's
// subscript may be anything, so it gets element 0.
func (t *translator) byLane(m memory) func(lane any) string {
	subscript := m.index.code + "+int32(%v)"
	if m.index.kind != laneInt {
		index := m.index
		if t.active != "" && index.array == "" {
			index.code += ".And(" + t.active + ")"
		}
		subscript = t.unpack(index) + "[%v]"
	}
	return func(lane any) string { return strings.Replace(m.code, "§", fmt.Sprintf(subscript, lane), 1) }
}

// eachActiveLane emits a statement for each lane that is not masked out.
func (t *translator) eachActiveLane(statement func(lane any) string) {
	if t.active == "" {
		for lane := range lanes {
			t.emit("%s", statement(lane))
		}
		return
	}
	t.emit("for set := (archsimd.Int32x8{}).Greater(%s).ToBits(); set != 0; set &= set - 1 {", t.active)
	t.emit("lane := bits.TrailingZeros8(set) & 7\n%s\n}", statement("lane"))
}

func (t *translator) gather(m memory, k kind) string {
	if source, ok := m.adjacent(k); ok {
		return t.define("archsimd.Load%sx8(%s)", elementType(k), source)
	}
	place := t.byLane(m)
	half := func(first int) string {
		code := fmt.Sprintf("archsimd.%sx4{}", elementType(k))
		for i := range 4 {
			code += fmt.Sprintf(".SetElem(%d, %s)", i, place(first+i))
		}
		return code
	}
	return t.define("%s{}.SetLo(%s).SetHi(%s)", vectorType(k), half(0), half(4))
}

func (t *translator) scatter(m memory, n number) {
	if target, ok := m.adjacent(n.kind); ok {
		if t.active != "" {
			n.code = blend(n.kind, t.active, n.code, t.gather(m, n.kind))
		}
		t.emit("%s.Store(%s)", n.code, target)
		return
	}
	t.scatterTogether([]memory{m}, record{n})
}

// scatterTogether writes several numbers in one pass over the lanes.
func (t *translator) scatterTogether(places []memory, numbers record) {
	var writes []func(lane any) string
	for i, m := range places {
		place, array := t.byLane(m), t.unpack(t.spread(numbers[i].(number)))
		writes = append(writes, func(lane any) string { return fmt.Sprintf("%s = %s[%v]\n", place(lane), array, lane) })
	}
	t.eachActiveLane(func(lane any) (text string) {
		for _, write := range writes {
			text += write(lane)
		}
		return strings.TrimSpace(text)
	})
}

func (t *translator) atomicAdd(m memory, delta number) number {
	place, deltas, before := t.byLane(m), t.unpack(t.spread(delta)), t.variable("[8]int32")
	t.eachActiveLane(func(lane any) string {
		return fmt.Sprintf("%s[%v] = AtomicAdd(&%s, %s[%[2]v])", before, lane, place(lane), deltas)
	})
	return number{kind: ints, code: t.define("archsimd.LoadInt32x8(&%s)", before), array: before}
}

func quadAt(place string) string { return "(*[4]float32)(unsafe.Pointer(&" + place + "))" }

func (t *translator) gatherQuads(m memory) record {
	place := t.byLane(m)
	var pairs [4]string
	for i := range pairs {
		pairs[i] = t.define("archsimd.Float32x8{}.SetLo(archsimd.LoadFloat32x4(%s)).SetHi(archsimd.LoadFloat32x4(%s))",
			quadAt(place(i)), quadAt(place(i+4)))
	}
	var r record
	for _, field := range t.transpose(pairs) {
		r = append(r, number{kind: floats, code: field})
	}
	return r
}

func (t *translator) scatterQuads(m memory, quads record) {
	var fields [4]string
	for i := range fields {
		fields[i] = t.namedNumber(quads[i].(number)).code
	}
	place := t.byLane(m)
	for i, pair := range t.transpose(fields) {
		t.emit("%s.GetLo().Store(%s)\n%[1]s.GetHi().Store(%[3]s)", pair, quadAt(place(i)), quadAt(place(i+4)))
	}
}

// transpose flips the 4×4 blocks in the low and the high halves of four vectors.
func (t *translator) transpose(in [4]string) (out [4]string) {
	for i, half := range []string{"Lo", "Hi"} {
		const interleave = "%s.AsInt32x8().Interleave%sGrouped(%s.AsInt32x8()).AsInt64x4()"
		upper, lower := t.define(interleave, in[0], half, in[1]), t.define(interleave, in[2], half, in[3])
		out[2*i] = t.define("%s.InterleaveLoGrouped(%s).AsFloat32x8()", upper, lower)
		out[2*i+1] = t.define("%s.InterleaveHiGrouped(%s).AsFloat32x8()", upper, lower)
	}
	return out
}
