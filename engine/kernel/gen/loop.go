package main

import (
	"go/ast"
	"go/token"
	"go/types"
)

// rangeLoop translates "for i := range n", where n is the same in every lane.
func (t *translator) rangeLoop(s *ast.RangeStmt) {
	count := t.number(s.X)
	if count.kind != uniformInt {
		t.reject(s, "a range that differs by lane")
	}
	counter, end := t.newName(), t.namedNumber(count)
	t.emit("for %s := int32(0); %[1]s < %s; %[1]s++ {", counter, end.code)
	if name, ok := s.Key.(*ast.Ident); ok {
		t.frame.variables[t.frame.info.Defs[name]] = number{kind: uniformInt, code: counter}
	}
	t.block(s.Body.List, token.CONTINUE)
	t.emit("}")
}

// forLoop translates "for i := first; i OP limit; i++" and its i-- form. The
// limit is read once.
func (t *translator) forLoop(s *ast.ForStmt) {
	init, hasInit := s.Init.(*ast.AssignStmt)
	test, hasTest := s.Cond.(*ast.BinaryExpr)
	step, hasStep := s.Post.(*ast.IncDecStmt)
	if !hasInit || !hasTest || !hasStep || init.Tok != token.DEFINE || len(init.Lhs) != 1 ||
		types.ExprString(test.X) != types.ExprString(init.Lhs[0]) || types.ExprString(step.X) != types.ExprString(test.X) {
		t.reject(s, "a loop that does not count by one to a limit")
	}
	counter := t.frame.info.Defs[init.Lhs[0].(*ast.Ident)]
	first, limit := t.number(init.Rhs[0]), t.namedNumber(t.number(test.Y))
	if first.kind == uniformInt && limit.kind == uniformInt {
		name := t.newName()
		t.emit("for %s := int32(%s); %[1]s %[3]s %s; %[1]s%[5]s {", name, first.code, test.Op, limit.code, step.Tok)
		t.frame.variables[counter] = number{kind: uniformInt, code: name}
		t.block(s.Body.List, token.CONTINUE)
		t.emit("}")
		return
	}
	// Lanes drop out one by one, until none is left.
	t.frame.changing[counter] = true
	t.bind(s, counter, first)
	t.emit("for {")
	defer t.narrow(t.binary(s, test.Op, t.number(test.X), limit).code)()
	t.emit("if %s.IsZero() { break }", t.active)
	t.block(s.Body.List, token.CONTINUE)
	t.increment(step)
	t.emit("}")
}
