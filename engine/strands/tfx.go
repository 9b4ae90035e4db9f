package strands

import (
	"bufio"
	"errors"
	"fmt"
)

// readTFX reads AMD's TressFX, in which all strands have as many points. The header
// and the size of a point differ between versions.
func readTFX(f *File, r *bufio.Reader, size int64) error {
	header, err := r.Peek(12)
	if err != nil {
		return err
	}
	version, strands, each := floatAt(header), int64(little.Uint32(header[4:])), int64(little.Uint32(header[8:]))
	reader, offsetAt := pointReader{from: r, stride: 16}, 12
	switch {
	case version >= 3 && version < 4:
		reader.stride, offsetAt = 12, 144
	case !(version >= 4 && version < 5):
		return errors.New("this is not a binary .tfx file of version 3 or 4")
	}
	if header, err = r.Peek(offsetAt + 4); err != nil {
		return err
	}
	start := int64(little.Uint32(header[offsetAt:]))
	if start < int64(len(header)) || each == 0 && strands > 0 {
		return fmt.Errorf("the header is wrong: it claims %d points a strand, starting at byte %d", each, start)
	}
	if err := checkLength(1, each); err != nil {
		return err
	}
	end := start + strands*each*int64(reader.stride)
	if err := needs(size, end, strands, strands*each); err != nil {
		return err
	}
	// In version 4 the strands' places on a texture come next, if at all.
	if header, _ = r.Peek(offsetAt + 8); version >= 4 && start >= int64(len(header)) && len(header) == offsetAt+8 {
		if places := int64(little.Uint32(header[offsetAt+4:])); places > start {
			if places < end || places-end >= 16*each {
				return errors.New("the counts are wrong: the points do not end where the next array starts")
			}
			if err := needs(size, places+8*strands, strands, strands*each); err != nil {
				return err
			}
		}
	}
	if _, err := r.Discard(int(start)); err != nil {
		return err
	}
	for range strands {
		if err := reader.strand(f, each); err != nil {
			return err
		}
	}
	return nil
}
