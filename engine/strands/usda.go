package strands

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"digitalsalon/engine/geom"
)

// usdPrim is what matters of one object in a USD scene.
type usdPrim struct {
	parent *usdPrim
	curves bool
	counts pile[int32]
	points pile[geom.Vec3]
	ops    map[string][]float32 // the steps of its transform
	order  []string
}

// usdFile reads the BasisCurves of one layer. It follows no references.
type usdFile struct {
	usdTokens
	*File
	curves []*usdPrim
	held   int // numbers, in all prims
}

func readUSDA(f *File, r *bufio.Reader, _ int64) error {
	err := startText(r)
	if start, _ := r.Peek(5); err != nil || string(start) != "#usda" {
		return errors.New("this is not USD text; `usdcat` converts binary USD to it")
	}
	u := usdFile{usdTokens: usdTokens{from: r, line: 1}, File: f}
	if err := u.scene(); err != nil {
		return fmt.Errorf("line %d: %w", u.line, err)
	}
	if len(u.curves) == 0 {
		return errors.New("the file has no BasisCurves")
	}
	for _, prim := range u.curves {
		if err := prim.addTo(f); err != nil {
			return err
		}
	}
	return nil
}

func (u *usdFile) scene() error {
	const deepest, mostCurves = 256, 200_000
	prim, name, curves := &usdPrim{}, "", false
	depth, brackets := 0, 0
	for u.next() {
		switch {
		case u.is("="):
			if err := u.attribute(prim, name); err != nil {
				return err
			}
		case u.is("{"):
			prim, depth = &usdPrim{parent: prim, curves: curves}, depth+1
			if curves {
				u.curves, curves = append(u.curves, prim), false
			}
			if len(u.curves) > mostCurves {
				return fmt.Errorf("the limit is %d BasisCurves objects", mostCurves)
			}
		case u.is("}") && depth > 0:
			prim, depth = prim.parent, depth-1
		case u.is("BasisCurves") && name == "def":
			curves = true
		default:
			name, brackets = string(u.token), brackets+u.nesting()
		}
		if depth > deepest {
			return fmt.Errorf("objects are nested more than %d deep", deepest)
		}
	}
	if depth > 0 || brackets != 0 || curves || !errors.Is(u.err, io.EOF) {
		return cmp.Or(u.err, io.ErrUnexpectedEOF)
	}
	return nil
}

func (u *usdFile) attribute(p *usdPrim, name string) error {
	var xyz []float32
	gather := func(n float32) error {
		if len(xyz) < 16 {
			xyz = append(xyz, n)
		}
		return nil
	}
	switch name = strings.TrimSuffix(name, ".timeSamples"); {
	case p.curves && name == "points" && p.points.count == 0:
		err := u.numbers(func(n float32) error {
			if xyz = append(xyz, n); len(xyz) == 3 {
				p.points.add(geom.V(xyz[0], xyz[1], xyz[2]))
				xyz = xyz[:0]
			}
			return u.hold()
		})
		if err == nil && len(xyz) > 0 {
			return errors.New("a point does not have three numbers")
		}
		return err
	case p.curves && name == "curveVertexCounts" && p.counts.count == 0:
		return u.numbers(func(n float32) error {
			p.counts.add(int32(n))
			return cmp.Or(checkLength(p.counts.count, int64(n)), u.hold())
		})
	case p.curves && name == "primvars:displayColor":
		var sums [3]float64
		count := 0
		err := u.numbers(func(n float32) error { sums[count%3], count = sums[count%3]+float64(n), count+1; return nil })
		u.Colour = geom.V(float32(sums[0]), float32(sums[1]), float32(sums[2])).Scale(3 / float32(max(count, 1)))
		return err
	case strings.HasPrefix(name, "xformOp:") && len(p.ops) < mostOps:
		err := u.numbers(gather)
		if p.ops == nil {
			p.ops = map[string][]float32{}
		}
		p.ops[name] = xyz
		return err
	case name == "metersPerUnit":
		return u.numbers(func(n float32) error { u.Unit = max(n, 0); return nil })
	}
	return u.value(func(word []byte) error {
		switch text := func() string { return strings.TrimPrefix(string(word), `"`) }; {
		case name == "upAxis":
			u.Up = map[string]geom.Vec3{"Y": {Y: 1}, "Z": {Z: 1}}[text()]
		case name == "doc":
			u.note(text())
		case name == "xformOpOrder" && len(p.order) < mostOps:
			p.order = append(p.order, text())
		}
		return nil
	})
}

func (u *usdFile) hold() error {
	if u.held++; u.held > 3*MaxTextPoints+MaxTextPoints/2 {
		return errTooManyPoints
	}
	return nil
}

// addTo takes the control points of a cubic curve for points on it, as hair has many.
func (p *usdPrim) addTo(f *File) error {
	total := 0
	for i := range p.counts.count {
		total += int(*p.counts.at(i))
	}
	if total != p.points.count {
		return fmt.Errorf("the counts are wrong: curveVertexCounts adds up to %d points, and there are %d", total, p.points.count)
	}
	var strand []geom.Vec3
	place, next := p.toWorld(), 0
	for i := range p.counts.count {
		for strand = strand[:0]; len(strand) < int(*p.counts.at(i)); next++ {
			strand = append(strand, place.Apply(*p.points.at(next)))
		}
		if err := f.add(strand); err != nil {
			return err
		}
	}
	return nil
}

// writeUSDA writes linear curves, since some renderers drop the widths of cubic ones.
func writeUSDA(w *bufio.Writer, d *Drawn) {
	_, _ = fmt.Fprintf(w, "#usda 1.0\n(\n    defaultPrim = \"Hair\"\n    doc = \"%s\"\n    metersPerUnit = 1\n    upAxis = \"Y\"\n)\n\n", d.Label)
	_, _ = w.WriteString("def BasisCurves \"Hair\"\n{\n    uniform token type = \"linear\"\n")
	array := func(name string, count int, interpolation string, item func(text []byte, i int) []byte) {
		_, _ = fmt.Fprintf(w, "    %s = [", name)
		for i := range count {
			_, _ = w.Write(item(append(w.AvailableBuffer(), ", "[:min(2*i, 2)]...), i))
		}
		if interpolation != "" {
			interpolation = " (\n        interpolation = \"" + interpolation + "\"\n    )"
		}
		_, _ = fmt.Fprintf(w, "]%s\n", interpolation)
	}
	vectors := func(name, interpolation string, all []geom.Vec3) {
		array(name, len(all), interpolation, func(text []byte, i int) []byte { return append(appendVector(append(text, '('), all[i], ','), ')') })
	}
	if len(d.Points) > 0 {
		box := geom.BoxOf(d.Points).Pad(d.Width)
		vectors("float3[] extent", "", []geom.Vec3{box.Min, box.Max})
	}
	array("int[] curveVertexCounts", len(d.Counts), "", func(text []byte, i int) []byte { return strconv.AppendInt(text, int64(d.Counts[i]), 10) })
	vectors("point3f[] points", "", d.Points)
	array("float[] widths", len(d.Widths), "vertex", func(text []byte, i int) []byte { return appendDecimal(text, d.Widths[i]) })
	vectors("color3f[] primvars:displayColor", "vertex", d.Colours)
	_, _ = w.WriteString("}\n")
}
