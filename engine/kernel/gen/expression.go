package main

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"strconv"
)

// evaluate returns an expression's value, reading it if it is a place.
func (t *translator) evaluate(e ast.Expr) value { return t.load(e, t.resolve(e)) }

func (t *translator) number(e ast.Expr) number {
	n, ok := t.evaluate(e).(number)
	if !ok {
		t.reject(e, "an operand that is not a number")
	}
	return n
}

// resolve returns an expression's place if it has one, and else its value.
func (t *translator) resolve(e ast.Expr) value {
	info := t.frame.info
	if known := info.Types[e]; known.Value != nil {
		return t.constant(e, known)
	}
	switch e := e.(type) {
	case *ast.ParenExpr:
		return t.resolve(e.X)
	case *ast.Ident:
		if v, ok := t.frame.variables[info.Uses[e]]; ok {
			return v
		}
		t.reject(e, "the global %s", e.Name)
	case *ast.SelectorExpr:
		if selection := info.Selections[e]; selection != nil && selection.Kind() == types.FieldVal {
			return selectFields(t.resolve(e.X), selection.Index())
		}
	case *ast.IndexExpr:
		return t.subscript(e, t.resolve(e.X), t.number(e.Index))
	case *ast.StarExpr:
		return t.resolve(e.X).(pointer).to
	case *ast.CompositeLit:
		return t.composite(e)
	case *ast.CallExpr:
		return t.call(e)
	case *ast.UnaryExpr:
		return t.unary(e)
	case *ast.BinaryExpr:
		return t.binary(e, e.Op, t.number(e.X), t.number(e.Y))
	}
	t.reject(e, "the expression %s", types.ExprString(e))
	return nil
}

// selectFields follows a path of field numbers, through any pointers.
func selectFields(v value, path []int) value {
	for _, field := range path {
		if p, ok := v.(pointer); ok {
			v = p.to
		}
		if m, ok := v.(memory); ok {
			v = m.field(field)
		} else {
			v = v.(record)[field]
		}
	}
	return v
}

func (t *translator) constant(at ast.Node, known types.TypeAndValue) number {
	switch basic := known.Type.Underlying().(*types.Basic); {
	case basic.Info()&types.IsInteger != 0:
		return number{kind: uniformInt, code: known.Value.ExactString()}
	case t.varyingKind(at, basic) == mask:
		return number{kind: uniformBool, code: known.Value.String()}
	}
	f, _ := constant.Float32Val(known.Value)
	return number{kind: floats, code: t.hoist(broadcast(floats, strconv.FormatFloat(float64(f), 'g', -1, 32)))}
}

func (t *translator) composite(e *ast.CompositeLit) value {
	typ := t.frame.info.TypeOf(e)
	r := t.zero(e, typ).(record)
	for i, element := range e.Elts {
		if keyed, ok := element.(*ast.KeyValueExpr); ok {
			_, path, _ := types.LookupFieldOrMethod(typ, true, t.frame.info.Defs[t.frame.Name].Pkg(), keyed.Key.(*ast.Ident).Name)
			i, element = path[0], keyed.Value
		}
		r[i] = t.evaluate(element)
	}
	return r
}

func (t *translator) unary(e *ast.UnaryExpr) value {
	if e.Op == token.AND {
		return pointer{t.resolve(e.X)}
	}
	switch n := t.number(e.X); {
	case n.kind == uniformInt || n.kind == uniformBool:
		return numberf(n.kind, "(%s(%s))", e.Op, n.code)
	case e.Op == token.NOT:
		return number{kind: mask, code: t.not(n.code)}
	case e.Op == token.SUB:
		n = t.spread(n)
		return numberf(n.kind, "(%s{}).Sub(%s)", vectorType(n.kind), n.code)
	}
	t.reject(e, "the operator %s", e.Op)
	return nil
}

var (
	arithmetic = map[token.Token]string{
		token.ADD: "Add", token.SUB: "Sub", token.MUL: "Mul", token.QUO: "Div",
		token.AND: "And", token.OR: "Or", token.XOR: "Xor", token.LAND: "And", token.LOR: "Or",
	}
	comparisons = map[token.Token]string{
		token.LSS: "Less", token.LEQ: "LessEqual", token.GTR: "Greater",
		token.GEQ: "GreaterEqual", token.EQL: "Equal", token.NEQ: "NotEqual",
	}
	shifts = map[token.Token]string{token.SHL: "ShiftAllLeft", token.SHR: "ShiftAllRight"}
	// AVX2 compares integers for "greater" and "equal" alone.
	opposites = map[token.Token]token.Token{token.LEQ: token.GTR, token.GEQ: token.LSS, token.NEQ: token.EQL}
)

func (t *translator) binary(at ast.Node, op token.Token, a, b number) number {
	switch {
	case a.kind <= uniformBool && b.kind <= uniformBool:
		if comparisons[op] != "" {
			a.kind = uniformBool
		}
		return numberf(a.kind, "(%s %s %s)", a.code, op, b.code)
	case op == token.ADD && a.kind+b.kind == uniformInt+laneInt, op == token.SUB && a.kind == laneInt && b.kind == uniformInt:
		return numberf(laneInt, "(%s %s %s)", a.code, op, b.code)
	case shifts[op] != "" && b.kind == uniformInt:
		return numberf(ints, "%s.%s(uint64(%s))", t.spread(a).code, shifts[op], b.code)
	}
	a, b = t.spread(a), t.spread(b)
	switch {
	case a.kind != floats && opposites[op] != 0:
		return number{kind: mask, code: t.not(t.binary(at, opposites[op], a, b).code)}
	case comparisons[op] != "":
		return numberf(mask, "%s.%s(%s).ToInt32x8()", a.code, comparisons[op], b.code)
	case arithmetic[op] == "" || op == token.QUO && a.kind != floats:
		t.reject(at, "the operator %s on integers that differ by lane", op)
	case op == token.ADD && a.factors[0] != "":
		return numberf(floats, "%s.MulAdd(%s, %s)", a.factors[0], a.factors[1], b.code)
	case op == token.ADD && b.factors[0] != "":
		return t.binary(at, op, b, a)
	}
	result := number{kind: a.kind, code: fmt.Sprintf("%s.%s(%s)", a.code, arithmetic[op], b.code)}
	if op == token.MUL && a.kind == floats {
		result.factors = [2]string{a.code, b.code}
	}
	return result
}
