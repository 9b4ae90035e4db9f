package portrait

import (
	"errors"
	"image"

	ort "github.com/yalue/onnxruntime_go"
	"golang.org/x/image/draw"

	"digitalsalon/engine/onnx"
)

// ErrUnsafe is the answer when no picture passed the safety check.
var ErrUnsafe = errors.New("that picture didn't pass the safety check, which is strict; try again, or with other words")

// The mean and deviation of each channel of the pictures that CLIP learned from.
var (
	clipMean      = [3]float32{0.48145466, 0.4578275, 0.40821073}
	clipDeviation = [3]float32{0.26862954, 0.26130258, 0.27577711}
)

// check returns nil only if the safety checker ran on the whole picture, and passed it.
func (e *exposure) check(picture *image.RGBA) error {
	if e.checker.Output.DataType != ort.TensorElementDataTypeBool {
		return errors.New("safety_checker gives no verdict; export it with `salon setup --portrait`")
	}
	var inputs []onnx.Tensor
	for _, port := range e.checker.Inputs {
		if port.Name == "images" { // Some exports also take pictures, only to black them out.
			inputs = append(inputs, onnx.Tensor{Shape: []int64{1, 1, 1, 3}, Data: make([]float32, 3)})
			continue
		}
		side := sizeOf(port, 1, 224)
		small := image.NewRGBA(image.Rect(0, 0, int(side), int(side)))
		draw.CatmullRom.Scale(small, small.Rect, picture, picture.Rect, draw.Src, nil)
		planes := make([]float32, 0, 3*side*side)
		for channel := range 3 {
			for i := channel; i < len(small.Pix); i += 4 {
				planes = append(planes, (float32(small.Pix[i])/0xff-clipMean[channel])/clipDeviation[channel])
			}
		}
		inputs = append(inputs, onnx.Tensor{Shape: []int64{1, 3, side, side}, Data: planes})
	}
	flagged, err := e.run(&e.took.Check, e.checker, inputs, 1)
	if err == nil && flagged[0] != 0 {
		return ErrUnsafe
	}
	return err
}
