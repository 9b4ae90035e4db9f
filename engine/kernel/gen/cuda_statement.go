package main

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"strings"
)

// cudaBody writes the statements of one function.
type cudaBody struct {
	*cudaUnit
	info   *types.Info
	lines  strings.Builder
	depth  int
	locals map[types.Object]string
	taken  map[string]int
}

func (b *cudaBody) line(format string, args ...any) {
	fmt.Fprintf(&b.lines, strings.Repeat("\t", b.depth)+format+"\n", args...)
}

// fresh returns a name that is no keyword and hides no other, as C's scopes begin earlier than Go's.
func (b *cudaBody) fresh(name string) string {
	if b.taken[name]++; b.taken[name] > 1 {
		return fmt.Sprintf("%s_%d", name, b.taken[name])
	}
	return name + "_"
}

func (b *cudaBody) declared(local types.Object, at ast.Node) string {
	b.locals[local] = b.fresh(local.Name())
	return b.typeName(local.Type(), at) + " " + b.locals[local]
}

func (b *cudaBody) block(head string, statements ...ast.Stmt) {
	b.line("%s{", head)
	b.depth++
	for _, s := range statements {
		b.statement(s)
	}
	b.depth--
	b.line("}")
}

func (b *cudaBody) statement(statement ast.Stmt) {
	switch s := statement.(type) {
	case nil:
	case *ast.BlockStmt:
		b.block("", s.List...)
	case *ast.DeclStmt:
		b.variables(s.Decl.(*ast.GenDecl))
	case *ast.AssignStmt:
		b.assignment(s)
	case *ast.ReturnStmt:
		b.line("%s;", strings.TrimSpace("return "+b.list(s.Results)))
	case *ast.IfStmt:
		b.statement(s.Init)
		b.block(fmt.Sprintf("if (%s) ", b.expression(s.Cond)), s.Body.List...)
		if otherwise, ok := s.Else.(*ast.BlockStmt); ok {
			b.block("else ", otherwise.List...)
		} else if s.Else != nil {
			b.block("else ", s.Else)
		}
	case *ast.ForStmt:
		b.statement(s.Init)
		b.block(fmt.Sprintf("for (; %s; %s) ", b.expression(s.Cond), b.simple(s.Post)), s.Body.List...)
	case *ast.RangeStmt:
		if b.typeName(b.info.TypeOf(s.X), s) != "int" || s.Tok == token.ASSIGN {
			b.reject(s, "this kind of range")
		}
		count, counter, end := b.expression(s.X), b.fresh("turn"), b.fresh("turns")
		if key, ok := s.Key.(*ast.Ident); ok {
			b.locals[b.info.Defs[key]] = counter
		}
		b.block(fmt.Sprintf("for (int %s = 0, %s = %s; %[1]s < %[2]s; %[1]s++) ", counter, end, count), s.Body.List...)
	default:
		b.line("%s;", b.simple(s))
	}
}

// simple returns a statement that needs no line of its own.
func (b *cudaBody) simple(statement ast.Stmt) string {
	switch s := statement.(type) {
	case nil:
		return ""
	case *ast.ExprStmt:
		return b.expression(s.X)
	case *ast.IncDecStmt:
		return b.expression(s.X) + s.Tok.String()
	case *ast.BranchStmt:
		if s.Tok == token.CONTINUE && s.Label == nil {
			return "continue"
		}
	}
	b.reject(statement, "this kind of statement")
	return ""
}

func (b *cudaBody) variables(decl *ast.GenDecl) {
	if decl.Tok != token.VAR {
		return // Constants are folded where they are used.
	}
	for _, spec := range decl.Specs {
		values := spec.(*ast.ValueSpec)
		for i, name := range values.Names {
			value := "{}"
			if values.Values != nil {
				value = b.expression(values.Values[i])
			}
			b.line("%s = %s;", b.declared(b.info.Defs[name], name), value)
		}
	}
}

// assignment works out every place and value before it changes any, as Go does.
func (b *cudaBody) assignment(s *ast.AssignStmt) {
	if s.Tok != token.DEFINE && s.Tok != token.ASSIGN {
		b.line("%s = %s;", b.expression(s.Lhs[0]), b.binary(s.Lhs[0], s.Tok-token.ADD_ASSIGN+token.ADD, s.Rhs[0]))
		return
	}
	if len(s.Lhs) != len(s.Rhs) {
		b.reject(s, "more than one result")
	}
	var stores []string
	for i, target := range s.Lhs {
		value := b.expression(s.Rhs[i])
		switch name, _ := target.(*ast.Ident); {
		case b.info.Defs[name] != nil:
			b.line("%s = %s;", b.declared(b.info.Defs[name], name), value)
		case len(s.Lhs) == 1:
			b.line("%s = %s;", b.expression(target), value)
		default:
			place, held := b.fresh("place"), b.fresh("held")
			b.line("auto& %s = %s;", place, b.expression(target))
			b.line("auto %s = %s;", held, value)
			stores = append(stores, place+" = "+held)
		}
	}
	for _, store := range stores {
		b.line("%s;", store)
	}
}
