package vision

import "digitalsalon/engine/geom"

// Numbers of landmarks. Left and right are the person's own. An eye has its lower lid from the outer corner
// to the inner, and then its upper lid the same way. The other lists run from right to left.
var (
	RightEye = [16]int{33, 7, 163, 144, 145, 153, 154, 155, 133, 246, 161, 160, 159, 158, 157, 173}
	LeftEye  = [16]int{263, 249, 390, 373, 374, 380, 381, 382, 362, 466, 388, 387, 386, 385, 384, 398}

	UpperLipEdge = [9]int{191, 80, 81, 82, 13, 312, 311, 310, 415}
	LowerLipEdge = [9]int{95, 88, 178, 87, 14, 317, 402, 318, 324}
	UpperLipTop  = [9]int{185, 40, 39, 37, 0, 267, 269, 270, 409}
	LowerLipFoot = [9]int{146, 91, 181, 84, 17, 314, 405, 321, 375}
	MouthCorners = [2]int{78, 308}
	BrowTops     = [10]int{70, 63, 105, 66, 107, 336, 296, 334, 293, 300}
	// Jaw runs from temple to temple, under the chin.
	Jaw = [25]int{162, 127, 234, 93, 132, 58, 172, 136, 150, 149, 176, 148, 152, 377, 400, 378, 379, 365, 397, 288, 361, 323, 454, 356, 389}
)

const outerCorner, innerCorner = 0, 8

// Iris is a circle on a photo.
type Iris struct {
	Centre geom.Vec3
	Radius float32
}

// TraceEyes puts a face's lids right with a model that looks closely, and returns the right iris and the left.
func (f *Faces) TraceEyes(p Photo, face *Face) (irises [2]Iris, err error) {
	const size, margin = 64, 2.3
	for side, eye := range [...][16]int{RightEye, LeftEye} {
		outer, inner := face[eye[outerCorner]], face[eye[innerCorner]]
		w := window{outer.Lerp(inner, 0.5), margin * outer.Dist(inner), face.window().angle}
		numbers := p.cut(w, size, 0)
		// The model knows right eyes, so it sees the left in a mirror.
		for i := 0; side == 1 && i < len(numbers); i++ {
			if twin := i + 3*(size-1-2*(i/3%size)); twin > i {
				numbers[i], numbers[twin] = numbers[twin], numbers[i]
			}
		}
		outputs, err := f.eye.Run(numbers)
		if err != nil {
			return irises, err
		}
		at := func(output, i int) geom.Vec3 {
			found := point(outputs[output], i, size)
			return w.at(geom.V(geom.Lerp(found.X, 1-found.X, float32(side)), found.Y, 0))
		}
		for i, landmark := range eye {
			face[landmark].X, face[landmark].Y = at(0, i).X, at(0, i).Y
		}
		irises[side] = Iris{at(1, 0), (at(1, 1).Dist(at(1, 3)) + at(1, 2).Dist(at(1, 4))) / 4}
	}
	return irises, nil
}
