// Command figure writes the paper's Figure 7 to standard output as a PNG: Algorithm 1
// alone, for a sweep of helix radius against gravity.
package main

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"log"
	"os"

	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/look"
	"digitalsalon/engine/sprout"
)

const (
	cell, margin, heading = 170, 100, 24 // pixels
	strands, steps        = 70, 40
)

func main() {
	radii, gravities := []float32{0, 1, 2, 3}, []float32{0, 0.05, 0.2}
	sheet := image.NewGray(image.Rect(0, 0, margin+cell*len(radii), heading+cell*len(gravities)))
	draw.Draw(sheet, sheet.Rect, image.White, image.Point{}, draw.Src)
	label := func(x, y int, name string, value float32) {
		(&font.Drawer{Dst: sheet, Src: image.Black, Face: basicfont.Face7x13, Dot: fixed.P(x, y)}).DrawString(fmt.Sprint(name, " ", value))
	}
	for column, radius := range radii {
		label(margin+cell*column+32, 16, "helix radius", radius)
		for row, gravity := range gravities {
			if column == 0 {
				label(8, heading+cell*row+cell/2, "gravity", gravity)
			}
			p := look.DefaultGrowth()
			p.Radius, p.Gravity = radius, gravity
			tuft(sheet, image.Rect(0, 0, cell, cell).Add(image.Pt(margin+cell*column, heading+cell*row)), p)
		}
	}
	if err := png.Encode(os.Stdout, sheet); err != nil {
		log.Fatal(err)
	}
}

// tuft draws strands that grow from the top of a ball, from far to near. Its unit is a pixel.
func tuft(sheet draw.Image, within image.Rectangle, p look.GrowthParams) {
	const ball, step = 16, 3
	for i := range strands {
		dice, near := geom.Dice(i), float32(i)/strands
		normal := geom.V(dice.Signed(0), 0.8, 2*near-1).Unit()
		line := sprout.Strand(normal.Scale(ball), normal.Add(dice.Vec(1).Scale(0.3)), steps, step, p, nil)
		pen := vector.NewRasterizer(cell, cell)
		for k := 1; k < len(line); k++ {
			side := line[k].Sub(line[k-1]).Cross(geom.V(0, 0, 1)).Unit().Scale(0.45)
			to := pen.MoveTo
			for _, corner := range []geom.Vec3{line[k-1].Add(side), line[k].Add(side), line[k].Sub(side), line[k-1].Sub(side)} {
				to(cell/2+corner.X, 0.36*cell-corner.Y)
				to = pen.LineTo
			}
			pen.ClosePath()
		}
		pen.Draw(sheet, within, image.NewUniform(color.Gray{Y: uint8(geom.Lerp(200, 10, near))}), image.Point{})
	}
}
