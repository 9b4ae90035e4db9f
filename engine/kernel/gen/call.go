package main

import (
	"go/ast"
	"go/token"
	"go/types"
	"path"

	"golang.org/x/tools/go/types/typeutil"
)

// frame is one function while it is being inlined.
type frame struct {
	function
	caller    *frame
	variables map[types.Object]value
	changing  map[types.Object]bool
	result    value // cells, where more than one return sets it
}

// intrinsics are the functions of one argument that are single instructions.
var intrinsics = map[string]struct {
	method string
	result kind
}{
	"geom.Sqrt": {"Sqrt", floats}, "geom.Floor": {"Floor", floats},
	"geom.Bits": {"AsInt32x8", ints}, "geom.FromBits": {"AsFloat32x8", floats},
}

func (t *translator) call(e *ast.CallExpr) value {
	info := t.frame.info
	if info.Types[e.Fun].IsType() {
		return t.convert(e, t.number(e.Args[0]))
	}
	callee := typeutil.Callee(info, e)
	if _, ok := callee.(*types.Builtin); ok {
		return t.builtin(e, callee.Name())
	}
	source, ok := t.program.functions[callee]
	if !ok {
		t.reject(e, "calling %s", types.ExprString(e.Fun))
	}
	if intrinsic, ok := intrinsics[path.Base(callee.Pkg().Path())+"."+callee.Name()]; ok && source.Recv == nil {
		return numberf(intrinsic.result, "%s.%s()", t.spread(t.number(e.Args[0])).code, intrinsic.method)
	}
	var args []value
	if source.Recv != nil {
		args = append(args, t.receiver(e.Fun.(*ast.SelectorExpr)))
	}
	for _, arg := range e.Args {
		args = append(args, t.evaluate(arg))
	}
	if callee.Name() == "Any" {
		condition := t.spread(args[0].(number)).code
		if t.active != "" {
			condition += ".And(" + t.active + ")"
		}
		return numberf(uniformBool, "!%s.IsZero()", condition)
	}
	if callee.Name() == "AtomicAdd" {
		counter, ok := args[0].(pointer).to.(memory)
		if !ok || !counter.varying() {
			t.reject(e, "AtomicAdd on other than an element that differs by lane")
		}
		return t.atomicAdd(counter, args[1].(number))
	}
	return t.inline(e, source, args)
}

func (t *translator) receiver(method *ast.SelectorExpr) value {
	selection := t.frame.info.Selections[method]
	embedded := selection.Index()[:len(selection.Index())-1]
	v := selectFields(t.resolve(method.X), embedded)
	if p, ok := v.(pointer); ok {
		v = p.to
	}
	if hasPointerReceiver(selection) {
		return pointer{v}
	}
	return t.load(method, v)
}

func hasPointerReceiver(method *types.Selection) bool {
	_, ok := method.Obj().(*types.Func).Signature().Recv().Type().(*types.Pointer)
	return ok
}

func (t *translator) convert(e *ast.CallExpr, n number) number {
	to := t.varyingKind(e, t.frame.info.TypeOf(e))
	if (to == floats) == (n.kind == floats) {
		return n
	}
	return numberf(to, "%s.ConvertTo%s()", t.spread(n).code, elementType(to))
}

func (t *translator) builtin(e *ast.CallExpr, name string) number {
	method, ok := map[string]string{"min": "Min", "max": "Max"}[name]
	if !ok {
		t.reject(e, "the built-in %s", name)
	}
	result := t.number(e.Args[0])
	for _, arg := range e.Args[1:] {
		if n := t.number(arg); n.kind == uniformInt && result.kind == uniformInt {
			result = numberf(uniformInt, "%s(%s, %s)", name, result.code, n.code)
		} else {
			result = t.spread(result)
			result = numberf(result.kind, "%s.%s(%s)", result.code, method, t.spread(n).code)
		}
	}
	return result
}

// inline translates a function's body in place, and returns its result.
func (t *translator) inline(at ast.Node, f function, args []value) value {
	for caller := t.frame; caller != nil; caller = caller.caller {
		if caller.FuncDecl == f.FuncDecl {
			t.reject(at, "recursion")
		}
	}
	t.frame = &frame{function: f, caller: t.frame, variables: map[types.Object]value{}, changing: changingVariables(f)}
	defer func() { t.frame = t.frame.caller }()

	signature := f.info.Defs[f.Name].(*types.Func).Signature()
	if signature.Recv() != nil {
		t.bind(at, signature.Recv(), args[0])
		args = args[1:]
	}
	for i, arg := range args {
		t.bind(at, signature.Params().At(i), arg)
	}
	body := f.Body.List
	switch results := signature.Results(); {
	case results.Len() > 1 || results.Len() == 1 && results.At(0).Name() != "":
		t.reject(f, "more than one unnamed result")
	case results.Len() == 1 && countReturns(f) == 1:
		t.block(body[:len(body)-1], token.ILLEGAL)
		return t.evaluate(body[len(body)-1].(*ast.ReturnStmt).Results[0])
	case results.Len() == 1:
		t.frame.result = t.declare(f, results.At(0).Type())
	}
	t.block(body, token.RETURN)
	return t.load(at, t.frame.result)
}

// bind gives a new variable its first value. One that never changes is just
// that value, and so stays uniform if the value is.
func (t *translator) bind(at ast.Node, variable types.Object, v value) {
	if !t.frame.changing[variable] {
		t.frame.variables[variable] = t.named(v)
		return
	}
	cells := t.declare(at, variable.Type())
	t.store(at, cells, v)
	t.frame.variables[variable] = cells
}

func countReturns(f function) (count int) {
	for node := range ast.Preorder(f.Body) {
		if _, ok := node.(*ast.ReturnStmt); ok {
			count++
		}
	}
	return count
}

// changingVariables finds the variables that are assigned to, or might be
// through a pointer. A loop's own step does not count.
func changingVariables(f function) map[types.Object]bool {
	changing := map[types.Object]bool{}
	var mark func(ast.Expr)
	mark = func(e ast.Expr) {
		switch f.info.TypeOf(e).(type) {
		case *types.Pointer, *types.Slice:
			return // What changes is behind it.
		}
		switch e := e.(type) {
		case *ast.Ident:
			changing[f.info.Uses[e]] = true
		case *ast.SelectorExpr:
			mark(e.X)
		case *ast.IndexExpr:
			mark(e.X)
		}
	}
	steps := map[ast.Node]bool{}
	for node := range ast.Preorder(f.Body) {
		switch node := node.(type) {
		case *ast.ForStmt:
			steps[node.Post] = true
		case *ast.AssignStmt:
			for _, target := range node.Lhs {
				mark(target)
			}
		case *ast.IncDecStmt:
			if !steps[node] {
				mark(node.X)
			}
		case *ast.UnaryExpr:
			if node.Op == token.AND {
				mark(node.X)
			}
		case *ast.SelectorExpr:
			if s := f.info.Selections[node]; s != nil && s.Kind() == types.MethodVal && hasPointerReceiver(s) {
				mark(node.X)
			}
		}
	}
	return changing
}
