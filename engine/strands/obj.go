package strands

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"strconv"

	"digitalsalon/engine/geom"
)

// objFile is the vertices and line segments of a Wavefront OBJ.
type objFile struct {
	vertices pile[objVertex]
	segments pile[[2]int32]
	faces    bool
	claimed  int // points, in a file of ours
}

type objVertex struct {
	position geom.Vec3
	degree   int32
	links    int32 // its neighbours, XORed: with two, either one gives the other
}

const objCount = "# points: "

func readOBJ(f *File, r *bufio.Reader, _ int64) error {
	if err := startText(r); err != nil {
		return err
	}
	var o objFile
	var joined []byte
	lines, ended := bufio.NewScanner(r), true
	lines.Buffer(nil, 2<<20)
	lines.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		used, line, err := bufio.ScanLines(data, atEOF)
		if used > 0 {
			ended = data[used-1] == '\n'
		}
		return used, line, err
	})
	for number := 1; lines.Scan(); number++ {
		line, comment, _ := bytes.Cut(lines.Bytes(), []byte("#"))
		if len(comment) > 0 && number <= 2 {
			f.note(string(comment))
			_, _ = fmt.Sscanf(lines.Text(), objCount+"%d", &o.claimed) // Other comments say nothing.
		}
		line, continued := bytes.CutSuffix(line, []byte(`\`))
		if joined = append(append(joined, line...), ' '); continued && len(joined) < 2<<20 {
			continue
		}
		if err := o.statement(joined); err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
		joined = joined[:0]
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return errors.New("a line is longer than the limit of 2 MiB")
	}
	if err := cmp.Or(lines.Err(), o.chain(f)); err != nil {
		return err
	}
	switch ours := f.Label != (Label{}); {
	case f.Strands == 0 && (!ours || o.vertices.count > 0):
		return errors.New("the file has no lines (`l`) that make strands; it is cut off, or a mesh such as hair cards")
	case ours && f.Points != o.claimed && o.claimed > 0:
		return fmt.Errorf("the file is cut off or its counts are wrong: it claims %d points, and its strands have %d", o.claimed, f.Points)
	case !ended && !o.faces && o.vertices.count > 0 && o.vertices.at(o.vertices.count-1).degree == 0:
		return errors.New("the file is cut off: it stops within a line, and its last vertex is on no strand")
	}
	return nil
}

func (o *objFile) statement(line []byte) (err error) {
	var kind byte
	var position [3]float32
	count, last := -1, int32(0)
	for word := range bytes.FieldsSeq(line) {
		switch count++; {
		case count == 0 && len(word) == 1:
			kind = word[0]
		case kind == 'v' && count <= 3:
			position[count-1], err = parseNumber(word)
		case kind == 'l':
			from := last
			if last, err = o.index(word); err == nil && count > 1 && from != last {
				o.segments.add([2]int32{from, last})
			}
		}
		if err != nil {
			return err
		}
	}
	switch {
	case kind == 'v' && count < 3, kind == 'l' && count < 1:
		return errors.New("it is cut off, or has too few numbers")
	case kind == 'v':
		o.vertices.add(objVertex{position: geom.V(position[0], position[1], position[2])})
	case kind == 'f':
		o.faces = true
	}
	if max(o.vertices.count, o.segments.count) > MaxTextPoints {
		return errTooManyPoints
	}
	return nil
}

// index reads a vertex's number, which counts from 1, or back from the last so far.
func (o *objFile) index(word []byte) (int32, error) {
	word, _, _ = bytes.Cut(word, []byte("/"))
	index, err := strconv.Atoi(string(word))
	if index < 0 {
		index += o.vertices.count + 1
	}
	if err != nil || index < 1 || index > o.vertices.count {
		return 0, fmt.Errorf("it names vertex %.20q, and there are %d so far", word, o.vertices.count)
	}
	return int32(index - 1), nil
}

// chain joins segments, in any order, into strands that run between ends or forks.
func (o *objFile) chain(f *File) error {
	vertex := func(i int32) *objVertex { return o.vertices.at(int(i)) }
	for i := range o.segments.count {
		for end, v := range o.segments.at(i) {
			vertex(v).degree++
			vertex(v).links ^= o.segments.at(i)[1-end]
		}
	}
	var strand []geom.Vec3
	for i := range o.segments.count {
		for end, start := range o.segments.at(i) {
			if vertex(start).degree == 2 {
				continue
			}
			from, at := start, o.segments.at(i)[1-end]
			strand = append(strand[:0], vertex(from).position, vertex(at).position)
			for vertex(at).degree == 2 && len(strand) <= MaxStrandPoints {
				from, at = at, vertex(at).links^from
				strand = append(strand, vertex(at).position)
			}
			// Each is walked from both ends, and kept from the one that is listed first.
			if start < at || len(strand) > MaxStrandPoints {
				if err := f.add(strand); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// writeOBJ gives each segment a line of its own, as some programs read only two
// vertices of each.
func writeOBJ(w *bufio.Writer, d *Drawn) {
	_, _ = fmt.Fprintf(w, "# %s\n%s%d\no hair\n", d.Label, objCount, len(d.Points))
	for _, p := range d.Points {
		_, _ = w.Write(append(appendVector(append(w.AvailableBuffer(), "v "...), p, ' '), '\n'))
	}
	first := int64(1)
	for _, count := range d.Counts {
		for i := range int64(count - 1) {
			line := strconv.AppendInt(append(w.AvailableBuffer(), "l "...), first+i, 10)
			_, _ = w.Write(append(strconv.AppendInt(append(line, ' '), first+i+1, 10), '\n'))
		}
		first += int64(count)
	}
}
