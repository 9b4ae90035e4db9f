// Package strands reads and writes the strand files of other programs: .hair,
// .data, .tfx, OBJ lines and USD curves. docs/strand-files.md describes them. Start
// at Open and Draw.
package strands

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"digitalsalon/engine/geom"
)

// Limits on what is read.
const (
	MaxBytes        = 4 << 30
	MaxStrandPoints = 1 << 16
	// MaxTextPoints is for OBJ and USD, whose points are all held until the end.
	MaxTextPoints = 16_000_000
)

// A sample stays within these, so that memory does not grow with the file.
const sampleStrands, samplePoints = 40_000, 3_000_000

// File is what a strand file holds.
type File struct {
	Strands, Points int
	Sample          []geom.Line // every strand, or an even share of them, in the file's own frame
	Colour          geom.Vec3   // the mean, in linear light; zero if it has none
	Up              geom.Vec3   // zero if it does not say
	Unit            float32     // m; 0 if it does not say
	Label           Label       // zero unless this program wrote it

	ranks   []float32 // one for each strand of the sample
	halved  int       // how often the sample was
	sampled int       // points in it
}

var readers = map[string]func(f *File, r *bufio.Reader, size int64) error{
	".hair": readHair, ".data": readData, ".tfx": readTFX, ".obj": readOBJ, ".usda": readUSDA,
}

// Reads reports whether a file's name is that of a strand format.
func Reads(path string) bool { return readers[extension(path)] != nil }

func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

// Open reads and checks a whole strand file.
func Open(path string) (*File, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a plain file", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	f, err := Read(path, file, info.Size())
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return f, nil
}

// Read reads size bytes, in the format that a file's name gives.
func Read(name string, r io.Reader, size int64) (*File, error) {
	switch {
	case !Reads(name):
		return nil, errors.New("the name must end in .hair, .data, .tfx, .obj or .usda")
	case size == 0:
		return nil, errors.New("the file is empty")
	case size > MaxBytes:
		return nil, fmt.Errorf("the file is larger than the limit of %d GiB", MaxBytes>>30)
	}
	f := &File{}
	err := readers[extension(name)](f, bufio.NewReaderSize(io.LimitReader(r, size), 64<<10), size)
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		err = errors.New("the file is cut off")
	}
	return f, err
}

// add checks and counts a strand, and may copy it into the sample.
func (f *File) add(strand []geom.Vec3) error {
	if len(strand) == 0 {
		f.Strands++
		return nil
	}
	if !slices.ContainsFunc(strand, unusable) {
		f.sample(strand)
		f.Strands, f.Points = f.Strands+1, f.Points+len(strand)
		return checkLength(f.Strands, int64(len(strand)))
	}
	return fmt.Errorf("strand %d has a point that is NaN, infinite or beyond 10¹²", f.Strands+1)
}

func unusable(p geom.Vec3) bool { return !(geom.Abs(p.X)+geom.Abs(p.Y)+geom.Abs(p.Z) < 1e12) }

func checkLength(strand int, points int64) error {
	if points < 0 || points > MaxStrandPoints {
		return fmt.Errorf("strand %d claims %d points, and the limit is %d", strand, points, MaxStrandPoints)
	}
	return nil
}

// sample keeps strands by a random rank, as files are often in order over the scalp.
func (f *File) sample(strand []geom.Vec3) {
	kept := func(rank float32) bool { return rank < 1/float32(int64(1)<<f.halved) }
	if rank := geom.Hash(int32(f.Strands) + 1); kept(rank) && len(strand) <= MaxStrandPoints {
		f.Sample, f.ranks, f.sampled = append(f.Sample, slices.Clone(strand)), append(f.ranks, rank), f.sampled+len(strand)
	}
	for len(f.Sample) > sampleStrands || f.sampled > samplePoints {
		sample, ranks := f.Sample, f.ranks
		f.Sample, f.ranks, f.sampled, f.halved = nil, nil, 0, f.halved+1
		for i, rank := range ranks {
			if kept(rank) {
				f.Sample, f.ranks, f.sampled = append(f.Sample, sample[i]), append(f.ranks, rank), f.sampled+len(sample[i])
			}
		}
	}
}

// needs refuses a file that is too short for what its header claims.
func needs(size, needed int64, strands, points int64) error {
	if size < needed {
		return fmt.Errorf("the file is cut off or its counts are wrong: %d strands with %d points need %d bytes, and it has %d", strands, points, needed, size)
	}
	return nil
}
