package main

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"
)

// expression returns C with every operation in brackets, as Go's precedences differ.
func (b *cudaBody) expression(expr ast.Expr) string {
	if known := b.info.Types[expr]; known.Value != nil {
		return cudaLiteral(known)
	}
	switch e := expr.(type) {
	case nil:
		return ""
	case *ast.Ident:
		if name, ok := b.locals[b.info.Uses[e]]; ok {
			return name
		}
		b.reject(e, "the global %s", e.Name)
	case *ast.ParenExpr:
		return b.expression(e.X)
	case *ast.StarExpr:
		return "(*" + b.expression(e.X) + ")"
	case *ast.UnaryExpr:
		return "(" + strings.Replace(e.Op.String(), "^", "~", 1) + b.expression(e.X) + ")"
	case *ast.BinaryExpr:
		return b.binary(e.X, e.Op, e.Y)
	case *ast.SelectorExpr:
		return b.pointee(e.X) + "." + e.Sel.Name
	case *ast.IndexExpr:
		return b.pointee(e.X) + "[" + b.expression(e.Index) + "]"
	case *ast.CompositeLit:
		return b.composite(e)
	case *ast.CallExpr:
		return b.call(e)
	}
	b.reject(expr, "this kind of expression")
	return ""
}

func cudaLiteral(known types.TypeAndValue) string {
	text := constant.ToInt(known.Value).String()
	if info := known.Type.Underlying().(*types.Basic).Info(); info&types.IsFloat != 0 {
		number, _ := constant.Float32Val(known.Value)
		if text = strconv.FormatFloat(float64(number), 'g', -1, 32); !strings.ContainsAny(text, ".e") {
			text += "."
		}
		text += "f"
	} else if info&types.IsBoolean != 0 {
		text = known.Value.String()
	}
	if text[0] == '-' {
		return "(" + text + ")"
	}
	return text
}

func isPointer(t types.Type) bool {
	_, ok := t.Underlying().(*types.Pointer)
	return ok
}

// pointee returns an operand, followed if it is a pointer.
func (b *cudaBody) pointee(e ast.Expr) string {
	if isPointer(b.info.TypeOf(e)) {
		return "(*" + b.expression(e) + ")"
	}
	return b.expression(e)
}

func (b *cudaBody) binary(x ast.Expr, op token.Token, y ast.Expr) string {
	left, right := b.expression(x), b.expression(y)
	switch whole := b.info.TypeOf(x).Underlying() == types.Typ[types.Int32]; {
	case whole && op == token.MUL:
		return "times(" + left + ", " + right + ")"
	case op == token.SHL:
		return "shifted(" + left + ", " + right + ")"
	case op == token.AND_NOT:
		return "(" + left + " & ~" + right + ")"
	}
	return fmt.Sprintf("(%s %s %s)", left, op, right)
}

func (b *cudaBody) list(exprs []ast.Expr) string {
	var parts []string
	for _, e := range exprs {
		parts = append(parts, b.expression(e))
	}
	return strings.Join(parts, ", ")
}

func (b *cudaBody) composite(e *ast.CompositeLit) string {
	s, ok := b.info.TypeOf(e).Underlying().(*types.Struct)
	if !ok {
		b.reject(e, "a literal of other than a struct")
	}
	fields, values := slices.Collect(s.Fields()), slices.Repeat([]string{"{}"}, s.NumFields())
	for i, element := range e.Elts {
		if pair, keyed := element.(*ast.KeyValueExpr); keyed {
			i, element = slices.Index(fields, b.info.Uses[pair.Key.(*ast.Ident)].(*types.Var)), pair.Value
		}
		values[i] = b.expression(element)
	}
	return b.typeName(b.info.TypeOf(e), e) + "{" + strings.Join(values, ", ") + "}"
}

func (b *cudaBody) call(e *ast.CallExpr) string {
	if b.info.Types[e.Fun].IsType() {
		return "to_" + b.typeName(b.info.TypeOf(e), e) + "(" + b.list(e.Args) + ")"
	}
	name, _ := e.Fun.(*ast.Ident)
	selector, _ := e.Fun.(*ast.SelectorExpr)
	if selector != nil {
		name = selector.Sel
	}
	arguments := b.list(e.Args)
	switch callee := b.info.Uses[name].(type) {
	case *types.Builtin:
		if own, ok := map[string]string{"min": "least", "max": "greatest", "len": "length"}[callee.Name()]; ok {
			return own + "(" + arguments + ")"
		}
	case *types.Func:
		if receiver := callee.Signature().Recv(); receiver != nil {
			self := b.pointee(selector.X)
			if isPointer(receiver.Type()) {
				self = "&" + self
			}
			arguments = strings.TrimSuffix(self+", "+arguments, ", ")
		}
		return b.function(callee, e) + "(" + arguments + ")"
	}
	b.reject(e, "this call")
	return ""
}
