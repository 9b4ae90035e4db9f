package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// line is one generated statement.
type line struct {
	text string
	sets string // the local that the line only serves to set, if any
}

var (
	temporary = regexp.MustCompile(`\bt\d+\b`)
	simple    = regexp.MustCompile(`^-?\w+$`)
)

func (t *translator) emit(format string, args ...any) { t.assignTo("", format, args...) }

// assignTo emits a line that is dropped if nothing reads the local.
func (t *translator) assignTo(local, format string, args ...any) {
	t.lines = append(t.lines, line{fmt.Sprintf(format, args...), local})
}

func (t *translator) newName() string {
	t.names++
	return fmt.Sprintf("t%d", t.names)
}

// define evaluates code now, and returns the local that holds it.
func (t *translator) define(format string, args ...any) string {
	name := t.newName()
	t.assignTo(name, "%s := %s", name, fmt.Sprintf(format, args...))
	return name
}

// variable declares a zeroed local.
func (t *translator) variable(goType string) string {
	name := t.newName()
	t.assignTo(name, "var %s %s", name, goType)
	return name
}

// hoist evaluates code once, before the loop over rows.
func (t *translator) hoist(code string) string {
	if t.hoisted[code] == "" {
		name := fmt.Sprintf("c%d", len(t.hoisted))
		t.hoisted[code] = name
		t.prologue = append(t.prologue, line{name + " := " + code, name})
	}
	return t.hoisted[code]
}

// named returns v with each number in a local, so that using it twice does not
// compute it twice.
func (t *translator) named(v value) value {
	switch v := v.(type) {
	case number:
		return t.namedNumber(v)
	case record:
		r := make(record, len(v))
		for i := range v {
			r[i] = t.named(v[i])
		}
		return r
	}
	return v
}

func (t *translator) namedNumber(n number) number {
	if simple.MatchString(n.code) {
		return n
	}
	if n.kind == uniformInt || n.kind == laneInt {
		n.code = "int32(" + n.code + ")" // It may be all untyped constants.
	}
	return number{kind: n.kind, code: t.define("%s", n.code)}
}

var local = regexp.MustCompile(`\b[tc]\d+\b`)

// tidy drops the lines that set locals which nothing reads.
func tidy(lines []line) string {
	for count := -1; count != len(lines); {
		count = len(lines)
		read := map[string]bool{"": true}
		for _, l := range lines {
			for _, name := range local.FindAllString(l.text, -1) {
				read[name] = read[name] || name != l.sets
			}
		}
		lines = slices.DeleteFunc(lines, func(l line) bool { return !read[l.sets] })
	}
	var text strings.Builder
	for _, l := range lines {
		text.WriteString(l.text + "\n")
	}
	return text.String()
}
