package strands

import (
	"bufio"
	"errors"
	"io"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/hair"
)

const (
	// MaxDrawnPoints is about how many points a written file holds at most.
	MaxDrawnPoints = 4_000_000
	// mostInAStrand is the most points that game engines take in one strand.
	mostInAStrand = 255
)

// Drawn is hair as the client saw it, in the head's frame, ready to be written.
type Drawn struct {
	Counts          []int // points in each strand, at least 2
	Points, Colours []geom.Vec3
	Widths          []float32 // m
	Width           float32   // m, at the widest
	Colour          geom.Vec3 // the shade, in linear light
	Label           Label
}

// Draw winds the strands of hair that a face wears. If they have too many points it
// takes fewer from every lock, each wider, with their coils whole.
func Draw(grown *hair.Hair, face string, colour hair.Colour) *Drawn {
	each, perLayer := grown.Count()/max(len(grown.Locks), 1), 1
	for i := range grown.Locks {
		perLayer += min(grown.Locks[i].Points(), mostInAStrand)
	}
	layers := min(each, max(MaxDrawnPoints/perLayer, 1))
	d := &Drawn{
		Width: grown.Width * float32(each) / float32(max(layers, 1)), Colour: colour.Albedo(),
		Label:  Label{Texture: grown.Texture, Face: face, Colour: colour.Name},
		Points: make([]geom.Vec3, 0, layers*perLayer), Colours: make([]geom.Vec3, 0, layers*perLayer), Widths: make([]float32, 0, layers*perLayer),
	}
	colourist := hair.NewColourist(colour, grown)
	var styled float32 // strands so far
	var winder hair.Winder
	var points [hair.MaxPoints]hair.Point
	for i := range grown.Locks {
		lock := &grown.Locks[i]
		winder.Start(lock, min(lock.Points(), mostInAStrand))
		for k := range layers {
			if strand := &lock.Strands[k]; strand.Length >= 0.0001 { // The rest are shaved off.
				d.add(points[:winder.Wind(k, points[:])], colourist.Dye(lock, k), strand.Length)
				if lock.Source == hair.Styled {
					styled++
					d.Label.Length += (strand.Length*lock.Stretch - d.Label.Length) / styled
				}
			}
		}
	}
	return d
}

func (d *Drawn) add(strand []hair.Point, dye hair.Dye, length float32) {
	d.Counts = append(d.Counts, len(strand))
	for i, p := range strand {
		d.Points, d.Widths = append(d.Points, p.Position), append(d.Widths, max(p.Width, 0.1)*d.Width)
		d.Colours = append(d.Colours, dye.At(length*float32(i)/float32(len(strand)-1), length))
	}
}

// A writer ignores errors, as a bufio.Writer keeps the first for Flush.
var writers = map[string]func(*bufio.Writer, *Drawn){".hair": writeHair, ".obj": writeOBJ, ".usda": writeUSDA}

// Writes reports whether a file's name is that of a format that Write writes.
func Writes(path string) bool { return writers[extension(path)] != nil }

// Write writes the strands in the format that a file's name gives.
func (d *Drawn) Write(name string, w io.Writer) error {
	if !Writes(name) {
		return errors.New("the name must end in .hair, .obj or .usda")
	}
	buffered := bufio.NewWriterSize(w, 1<<20)
	writers[extension(name)](buffered, d)
	return buffered.Flush()
}
