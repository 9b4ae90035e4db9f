package main

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// translator writes one kernel.
type translator struct {
	program         *program
	frame           *frame
	active          string // the mask of the lanes that are running; empty for all
	prologue, lines []line
	hoisted         map[string]string
	names           int
	touchedMemory   bool
}

// kernel returns the vector method that does what a Thread method does.
func (t *translator) kernel(thread function) string {
	receiver := thread.info.Defs[thread.Name].(*types.Func).Signature().Recv().Type().(*types.Pointer).Elem()
	row := t.newName()
	t.emit("for %s := fromRow; %[1]s < toRow; %[1]s++ {", row)
	t.inline(thread, thread, []value{
		pointer{memory{code: "k", typ: receiver, argument: true}},
		number{kind: uniformInt, code: row},
		number{kind: laneInt, code: "0"},
	})
	t.emit("}\narchsimd.ClearAVXUpperBits()")
	return fmt.Sprintf("\nfunc (k *%s) vector(fromRow, toRow int32) {\n%s}\n",
		receiver.(*types.Named).Obj().Name(), tidy(append(t.prologue, t.lines...)))
}

// block translates statements. exit is the jump, return or continue, that
// would do no more than falling off their end does.
func (t *translator) block(statements []ast.Stmt, exit token.Token) {
	for i, s := range statements {
		rest := statements[i+1:]
		switch guard, isIf := s.(*ast.IfStmt); {
		case isIf && guard.Else == nil && len(guard.Body.List) > 0 && jumpOf(guard.Body.List[len(guard.Body.List)-1]) != token.ILLEGAL:
			t.branch(guard, rest, exit)
			return
		case len(rest) == 0:
			t.statement(s, exit)
		default:
			t.statement(s, token.ILLEGAL)
		}
	}
}

func jumpOf(s ast.Stmt) token.Token {
	switch s := s.(type) {
	case *ast.ReturnStmt:
		return token.RETURN
	case *ast.BranchStmt:
		return s.Tok
	}
	return token.ILLEGAL
}

func (t *translator) statement(s ast.Stmt, exit token.Token) {
	if jump := jumpOf(s); jump != token.ILLEGAL && jump != exit {
		t.reject(s, "%s at this point", jump)
	}
	switch s := s.(type) {
	case *ast.BranchStmt:
		if s.Label != nil {
			t.reject(s, "a label")
		}
	case *ast.ReturnStmt:
		if len(s.Results) > 0 {
			t.store(s, t.frame.result, t.evaluate(s.Results[0]))
		}
	case *ast.BlockStmt:
		t.block(s.List, exit)
	case *ast.ExprStmt:
		t.resolve(s.X)
	case *ast.DeclStmt:
		t.declaration(s.Decl.(*ast.GenDecl))
	case *ast.AssignStmt:
		t.assignment(s)
	case *ast.IncDecStmt:
		t.increment(s)
	case *ast.IfStmt:
		var otherwise []ast.Stmt
		if s.Else != nil {
			otherwise = append(otherwise, s.Else)
		}
		t.branch(s, otherwise, exit)
	case *ast.ForStmt:
		t.forLoop(s)
	case *ast.RangeStmt:
		t.rangeLoop(s)
	default:
		t.reject(s, "this kind of statement")
	}
}

func (t *translator) declaration(d *ast.GenDecl) {
	if d.Tok != token.VAR {
		return
	}
	for _, spec := range d.Specs {
		names := spec.(*ast.ValueSpec)
		if len(names.Values) > 0 {
			t.reject(d, "var with a value, in place of :=,")
		}
		for _, name := range names.Names {
			variable := t.frame.info.Defs[name]
			t.frame.variables[variable] = t.declare(name, variable.Type())
		}
	}
}

func (t *translator) assignment(s *ast.AssignStmt) {
	if s.Tok != token.DEFINE && s.Tok != token.ASSIGN {
		t.update(s.Lhs[0], s.Tok-token.ADD_ASSIGN+token.ADD, t.number(s.Rhs[0]))
		return
	}
	if len(s.Lhs) != len(s.Rhs) {
		t.reject(s, "a call with several results")
	}
	var values []value
	for _, e := range s.Rhs {
		values = append(values, t.evaluate(e))
	}
	for i, target := range s.Lhs {
		if name, ok := target.(*ast.Ident); ok && t.frame.info.Defs[name] != nil {
			t.bind(s, t.frame.info.Defs[name], values[i])
		} else {
			t.store(s, t.resolve(target), values[i])
		}
	}
}

func (t *translator) increment(s *ast.IncDecStmt) {
	t.varyingKind(s, t.frame.info.TypeOf(s.X))
	t.update(s.X, token.ADD, number{kind: uniformInt, code: map[token.Token]string{token.INC: "1", token.DEC: "-1"}[s.Tok]})
}

func (t *translator) update(target ast.Expr, op token.Token, operand number) {
	place := t.resolve(target)
	t.store(target, place, t.binary(target, op, t.load(target, place).(number), operand))
}

func (t *translator) branch(s *ast.IfStmt, otherwise []ast.Stmt, exit token.Token) {
	if s.Init != nil {
		t.statement(s.Init, token.ILLEGAL)
	}
	condition := t.namedNumber(t.number(s.Cond))
	if condition.kind != uniformBool {
		t.masked(condition.code, s.Body.List, exit)
		t.masked(t.not(condition.code), otherwise, exit)
		return
	}
	t.emit("if %s {", condition.code)
	t.block(s.Body.List, exit)
	if len(otherwise) > 0 {
		t.emit("} else {")
		t.block(otherwise, exit)
	}
	t.emit("}")
}

// narrow switches off the lanes outside a mask, until the result is called.
func (t *translator) narrow(to string) (restore func()) {
	outer := t.active
	if outer != "" {
		to += ".And(" + outer + ")"
	}
	t.active = t.define("%s", to)
	return func() { t.active = outer }
}

// cheapLines is how much arithmetic costs less than a mispredicted jump.
const cheapLines = 30

// masked runs statements in some lanes, and jumps over them when none is left.
func (t *translator) masked(where string, statements []ast.Stmt, exit token.Token) {
	defer t.narrow(where)()
	start, touchedBefore := len(t.lines), t.touchedMemory
	t.touchedMemory = false
	t.block(statements, exit)
	if t.touchedMemory || len(t.lines)-start > cheapLines {
		t.lines = slices.Insert(t.lines, start, line{text: "if !" + t.active + ".IsZero() {"})
		t.emit("}")
	}
	t.touchedMemory = t.touchedMemory || touchedBefore
}
