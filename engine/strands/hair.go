package strands

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"digitalsalon/engine/geom"
)

// hairHeader starts Cem Yuksel's .hair format. The arrays that Arrays names follow,
// each for the whole file.
type hairHeader struct {
	Magic                             [4]byte
	Strands, Points, Arrays, Segments uint32
	Thickness, Transparency           float32
	Colour                            geom.Vec3
	Text                              [88]byte
}

const (
	hasSegments = 1 << iota
	hasPoints
	hasThickness
	hasTransparency
	hasColours
)

func readHair(f *File, r *bufio.Reader, size int64) error {
	if magic, _ := r.Peek(4); !bytes.EqualFold(magic, []byte("HAIR")) {
		return errors.New("this is not a .hair file")
	}
	var h hairHeader
	if err := binary.Read(r, little, &h); err != nil {
		return err
	}
	has := func(array uint32) int64 { return int64(min(h.Arrays&array, 1)) }
	strands, points, scalars := int64(h.Strands), int64(h.Points), has(hasThickness)+has(hasTransparency)
	if has(hasPoints) == 0 {
		return errors.New("the file holds no points")
	}
	if err := needs(size, 128+2*strands*has(hasSegments)+4*points*(3+scalars+3*has(hasColours)), strands, points); err != nil {
		return err
	}
	counts, err := h.counts(r)
	if err != nil {
		return err
	}
	reader := pointReader{from: r, stride: 12}
	for i := range int(strands) {
		if err := reader.strand(f, counts(i)); err != nil {
			return err
		}
	}
	if _, err := meanOf(r, points*scalars, 1); err != nil {
		return err
	}
	if has(hasColours) == 1 {
		h.Colour, err = meanOf(r, points, 3)
	}
	if !unusable(h.Colour) {
		f.Colour = h.Colour
	}
	f.note(string(h.Text[:]))
	return err
}

// counts returns the points in each strand, once they are known to add up.
func (h *hairHeader) counts(r io.Reader) (func(strand int) int64, error) {
	const mostStrands = 16_000_000
	if h.Strands > mostStrands {
		return nil, fmt.Errorf("the file claims %d strands, and the limit is %d", h.Strands, mostStrands)
	}
	count := func(int) int64 { return int64(h.Segments) + 1 }
	if h.Arrays&hasSegments != 0 {
		segments := make([]byte, 2*h.Strands)
		if _, err := io.ReadFull(r, segments); err != nil {
			return nil, err
		}
		count = func(i int) int64 { return int64(little.Uint16(segments[2*i:])) + 1 }
	}
	var total int64
	for i := range int(h.Strands) {
		total += count(i)
	}
	if total != int64(h.Points) {
		return nil, fmt.Errorf("the counts are wrong: the file claims %d points, and its %d strands have %d", h.Points, h.Strands, total)
	}
	return count, nil
}

// meanOf checks an array whose items have 1 or 3 numbers, and returns their mean.
func meanOf(r *bufio.Reader, items int64, each int) (geom.Vec3, error) {
	var sums [3]float64
	for left := items; left > 0; left -= 1024 {
		data, err := r.Peek(int(min(left, 1024)) * 4 * each)
		if err != nil {
			return geom.Vec3{}, err
		}
		for i := range len(data) / 4 {
			sums[i%each] += float64(floatAt(data[4*i:])) / float64(items)
		}
		_, _ = r.Discard(len(data)) // They are in the buffer.
	}
	mean := geom.V(float32(sums[0]), float32(sums[1]), float32(sums[2]))
	if unusable(mean) {
		return mean, errors.New("a width or colour is NaN or infinite")
	}
	return mean, nil
}

func writeHair(w *bufio.Writer, d *Drawn) {
	h := hairHeader{
		Magic: [4]byte([]byte("HAIR")), Strands: uint32(len(d.Counts)), Points: uint32(len(d.Points)),
		Arrays: hasSegments | hasPoints | hasThickness | hasColours, Thickness: d.Width, Colour: d.Colour,
	}
	copy(h.Text[:len(h.Text)-1], d.Label.String())
	_ = binary.Write(w, little, h)
	for _, count := range d.Counts {
		_, _ = w.Write(little.AppendUint16(w.AvailableBuffer(), uint16(count-1)))
	}
	for _, p := range d.Points {
		_, _ = w.Write(appendFloats(w.AvailableBuffer(), p.X, p.Y, p.Z))
	}
	for _, width := range d.Widths {
		_, _ = w.Write(appendFloats(w.AvailableBuffer(), width))
	}
	for _, c := range d.Colours {
		_, _ = w.Write(appendFloats(w.AvailableBuffer(), c.X, c.Y, c.Z))
	}
}
