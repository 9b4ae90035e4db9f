package strands

import (
	"bufio"
	"fmt"
)

// readData reads the layout of the USC-HairSalon database: a count of strands, and
// for each a count of points and the points. It has no magic number, so it is
// known by ending where its counts say.
func readData(f *File, r *bufio.Reader, size int64) error {
	count := func() (int64, error) {
		data, err := r.Peek(4)
		if err != nil {
			return 0, err
		}
		_, err = r.Discard(4)
		return int64(int32(little.Uint32(data))), err
	}
	strands, err := count()
	if err != nil {
		return err
	}
	if strands < 0 || 4+4*strands > size {
		return fmt.Errorf("the file is cut off or its counts are wrong: it claims %d strands in %d bytes", strands, size)
	}
	reader := pointReader{from: r, stride: 12}
	for range strands {
		points, err := count()
		if err == nil {
			err = reader.strand(f, points)
		}
		if err != nil {
			return err
		}
	}
	if left := size - 4 - 4*strands - 12*int64(f.Points); left > 0 {
		return fmt.Errorf("the counts are wrong: %d bytes are left after its %d strands", left, strands)
	}
	return nil
}
