package main

import (
	"fmt"
	"go/ast"
	"go/types"
)

// value is what an expression comes to: a number, record, pointer, or one of
// the places in place.go.
type value any

// kind says how a number differs between lanes, and so how it is held.
type kind int

const (
	uniformInt  kind = iota // int32, the same in every lane
	uniformBool             // bool, the same in every lane
	laneInt                 // int32 plus the lane's number; code is the int32
	floats                  // Float32x8; even uniform floats, to keep SSE out of AVX code
	ints                    // Int32x8
	mask                    // Int32x8 with all bits set where true
)

// number is a side-effect-free Go expression that reads no mutable state.
type number struct {
	kind    kind
	code    string
	array   string    // a local array that already holds the lanes, if any
	factors [2]string // set for a product, so that a sum can fuse with it
}

// record is a struct, field by field.
type record []value

// pointer is the address of a place.
type pointer struct{ to value }

func numberf(k kind, format string, args ...any) number {
	return number{kind: k, code: fmt.Sprintf(format, args...)}
}

// varyingKind returns how a basic type is held when lanes may differ.
func (t *translator) varyingKind(at ast.Node, typ types.Type) kind {
	if basic, ok := types.Default(typ).Underlying().(*types.Basic); ok {
		switch basic.Kind() {
		case types.Float32:
			return floats
		case types.Int32:
			return ints
		case types.Bool:
			return mask
		}
	}
	t.reject(at, "type %s", typ)
	return 0
}

// build makes a value of a type, calling leaf for each of its numbers in order.
func (t *translator) build(at ast.Node, typ types.Type, leaf func(kind) value) value {
	fields, ok := typ.Underlying().(*types.Struct)
	if !ok {
		return leaf(t.varyingKind(at, typ))
	}
	var r record
	for field := range fields.Fields() {
		r = append(r, t.build(at, field.Type(), leaf))
	}
	return r
}

func (t *translator) zero(at ast.Node, typ types.Type) value {
	return t.build(at, typ, func(k kind) value { return numberf(k, "(%s{})", vectorType(k)) })
}

func vectorType(k kind) string {
	if k == floats {
		return "archsimd.Float32x8"
	}
	return "archsimd.Int32x8"
}

// broadcast puts a number in every lane. It spells out archsimd's Broadcast functions, as the compiler
// schedules inlined code last and meanwhile keeps each number on the stack with SSE moves. Among AVX code
// those stall some processors, such as Zen 3, until a picture takes four times as long.
func broadcast(k kind, code string) string {
	return fmt.Sprintf("archsimd.%sx4{}.SetElem(0, %s).Broadcast1To8()", elementType(k), code)
}

// spread returns n as a vector.
func (t *translator) spread(n number) number {
	switch n.kind {
	case uniformInt:
		code := broadcast(ints, n.code)
		if !temporary.MatchString(n.code) {
			code = t.hoist(code)
		}
		return number{kind: ints, code: code}
	case laneInt:
		numbers := t.hoist("archsimd.LoadInt32x8(&[8]int32{0, 1, 2, 3, 4, 5, 6, 7})")
		return numberf(ints, "%s.Add(%s)", numbers, t.spread(number{kind: uniformInt, code: n.code}).code)
	case uniformBool:
		flag := t.variable("int32")
		t.assignTo(flag, "if %s { %s = -1 }", n.code, flag)
		return number{kind: mask, code: broadcast(ints, flag)}
	}
	return n
}

// not inverts a mask.
func (t *translator) not(code string) string {
	return code + ".Xor(" + t.hoist(broadcast(ints, "-1")) + ")"
}

// blend takes a where the mask is set and b elsewhere. Merge would do, but the
// compiler does not inline it into functions this large.
func blend(k kind, where, a, b string) string {
	if k == floats {
		return blend(ints, where, a+".AsInt32x8()", b+".AsInt32x8()") + ".AsFloat32x8()"
	}
	return fmt.Sprintf("%s.Xor(%s).And(%s).Xor(%[2]s)", a, b, where)
}
