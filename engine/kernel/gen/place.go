package main

import (
	"fmt"
	"go/ast"
	"go/types"
	"strings"
)

// cell is one number of a local variable that changes.
type cell struct {
	kind   kind
	code   string
	local  string // the Go variable that holds it; empty for part of an array
	active string // the mask in force where it was declared
}

// array is a thread's own array of floats or of structs of floats.
type array struct {
	code    string
	element types.Type
	active  string
}

// memory is a place among the kernel's arguments or in their slices.
type memory struct {
	code     string // a Go expression; § stands for a subscript that differs by lane
	typ      types.Type
	index    number // what § stands for
	argument bool   // reached without a subscript: constant during a launch
}

func (m memory) varying() bool { return strings.Contains(m.code, "§") }

func (m memory) field(i int) memory {
	field := m.typ.Underlying().(*types.Struct).Field(i)
	m.code, m.typ = m.code+"."+field.Name(), field.Type()
	return m
}

// declare makes a zeroed variable.
func (t *translator) declare(at ast.Node, typ types.Type) value {
	if elements, ok := typ.Underlying().(*types.Array); ok {
		width := 0
		t.build(at, elements.Elem(), func(k kind) value {
			if width++; k != floats {
				t.reject(at, "a local array of other than floats")
			}
			return nil
		})
		// Go aligns the stack to 8 bytes, and a vector that straddles cache lines is slow.
		space := t.variable(fmt.Sprintf("[%d]archsimd.Float32x8", int(elements.Len())*width+1))
		aligned := t.define("(*[%d][%d]archsimd.Float32x8)(unsafe.Add(unsafe.Pointer(&%s), -uintptr(unsafe.Pointer(&%[3]s))&31))", elements.Len(), width, space)
		return array{aligned, elements.Elem(), t.active}
	}
	return t.build(at, typ, func(k kind) value {
		name := t.variable(vectorType(k))
		return cell{k, name, name, t.active}
	})
}

// subscript returns the place of one element.
func (t *translator) subscript(at ast.Node, of value, index number) value {
	t.touchedMemory = true
	switch of := of.(type) {
	case pointer:
		return t.subscript(at, of.to, index)
	case array:
		if index.kind != uniformInt {
			t.reject(at, "a subscript of a local array that differs by lane")
		}
		element, next := t.define("&%s[%s]", of.code, index.code), -1
		return t.build(at, of.element, func(k kind) value {
			next++
			return cell{kind: k, code: fmt.Sprintf("%s[%d]", element, next), active: of.active}
		})
	case memory:
		element := memory{typ: of.typ.Underlying().(interface{ Elem() types.Type }).Elem(), index: of.index}
		switch {
		case index.kind != uniformInt && of.varying():
			t.reject(at, "a second subscript that differs by lane")
		case index.kind != uniformInt:
			element.code, element.index = of.code+"[§]", t.namedNumber(index)
		case of.varying():
			element.code = fmt.Sprintf("%s[%s]", of.code, index.code)
		default:
			element.code = "(*" + t.define("&%s[%s]", of.code, index.code) + ")"
		}
		return element
	}
	t.reject(at, "this subscript")
	return nil
}

// load reads a place. Other values pass through.
func (t *translator) load(at ast.Node, v value) value {
	switch v := v.(type) {
	case cell:
		return number{kind: v.kind, code: t.define("%s", v.code)}
	case record:
		r := make(record, len(v))
		for i := range v {
			r[i] = t.load(at, v[i])
		}
		return r
	case array:
		t.reject(at, "copying an array")
	case memory:
		return t.loadMemory(at, v)
	}
	return v
}

func (t *translator) loadMemory(at ast.Node, m memory) value {
	switch typ := m.typ.Underlying().(type) {
	case *types.Slice:
		return m
	case *types.Struct:
		if m.varying() && isQuad(typ) {
			return t.gatherQuads(m)
		}
		r := make(record, typ.NumFields())
		for i := range r {
			r[i] = t.loadMemory(at, m.field(i))
		}
		return r
	}
	k := t.varyingKind(at, m.typ)
	t.touchedMemory = t.touchedMemory || !m.argument
	switch {
	case m.varying() && k == mask:
		t.reject(at, "a bool in memory that differs by lane")
	case m.varying():
		return number{kind: k, code: t.gather(m, k)}
	case k == floats && m.argument:
		return number{kind: k, code: t.hoist(broadcast(floats, m.code))}
	case k == floats:
		return number{kind: k, code: t.define("%s", broadcast(floats, m.code))}
	}
	n := number{kind: map[kind]kind{ints: uniformInt, mask: uniformBool}[k], code: m.code}
	if !m.argument {
		n.code = t.define("%s", m.code)
	}
	return n
}

// store writes v to a place, in the active lanes.
func (t *translator) store(at ast.Node, place, v value) {
	switch place := place.(type) {
	case cell:
		code := t.spread(v.(number)).code
		if t.active != place.active {
			code = blend(place.kind, t.active, code, place.code)
		}
		t.assignTo(place.local, "%s = %s", place.code, code)
	case record:
		for i := range place {
			t.store(at, place[i], v.(record)[i])
		}
	case memory:
		t.storeMemory(at, place, v)
	default:
		t.reject(at, "assigning to this")
	}
}

func (t *translator) storeMemory(at ast.Node, m memory, v value) {
	if !m.varying() {
		t.reject(at, "a write that every lane makes to one address")
	}
	t.touchedMemory = true
	fields, isStruct := m.typ.Underlying().(*types.Struct)
	switch {
	case !isStruct:
		t.scatter(m, t.spread(v.(number)))
	case isQuad(fields) && t.active == "":
		t.scatterQuads(m, v.(record))
	default:
		var places []memory
		var numbers record
		for i, field := range v.(record) {
			if _, ok := field.(number); ok {
				places, numbers = append(places, m.field(i)), append(numbers, field)
			} else {
				t.storeMemory(at, m.field(i), field)
			}
		}
		if len(places) > 0 {
			t.scatterTogether(places, numbers)
		}
	}
}

// isQuad reports whether a struct is four floats, which move as one.
func isQuad(s *types.Struct) bool {
	for field := range s.Fields() {
		if !types.Identical(field.Type(), types.Typ[types.Float32]) {
			return false
		}
	}
	return s.NumFields() == 4
}
