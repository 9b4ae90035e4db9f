package portrait

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"google.golang.org/protobuf/encoding/protowire"

	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/onnx"
)

func TestEachDeviceTakesItsOwnBuild(t *testing.T) {
	for device, want := range map[onnx.Device]string{onnx.CPU: "model.onnx", onnx.CUDA: "model_fp16.onnx"} {
		o := Options{Folder: "testdata/tiny", Device: device}
		if unet, decoder := o.fileIn("unet"), o.fileIn("vae_decoder"); filepath.Base(unet) != want || filepath.Base(decoder) != "model.onnx" {
			t.Errorf("%s takes %s and %s", device, unet, decoder)
		}
	}
}

func TestAUNetWithoutItsControlNetIsRefusedWithTheCure(t *testing.T) {
	const plain = "sample timestep encoder_hidden_states"
	for inputs, want := range map[string]string{plain: "lacks an input", plain + " down_block_0 mid_block_additional_residual": "down_block_0"} {
		var graph onnx.Graph
		for name := range strings.FieldsSeq(inputs) {
			graph.Inputs = append(graph.Inputs, onnx.Port{Name: name})
		}
		if _, err := newDenoiser(&graph); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "salon setup --portrait") {
			t.Errorf("%s gives %v", inputs, err)
		}
	}
}

func TestWarmingLoadsTheModelsAndOnACardMakesAPicture(t *testing.T) {
	d, _ := open(t, map[string]string{"unet_lcm/model.onnx": "tiny/vae_decoder/model.onnx"})
	if err := d.Warm(t.Context(), Fast); err == nil || !strings.Contains(err.Error(), "unet_lcm") {
		t.Errorf("the wrong denoiser gives %v", err)
	}
	// This checker loads, and fails only once it is shown a picture.
	d, _ = open(t, map[string]string{"safety_checker/model.onnx": "tiny/vae_decoder/model.onnx"})
	if err := d.Warm(t.Context(), Fast); err != nil {
		t.Errorf("the processor gives %v", err)
	}
	d.Device = onnx.CUDA // The models stay where they were loaded.
	if err := d.Warm(t.Context(), Fast); err == nil || !strings.Contains(err.Error(), "no verdict") {
		t.Errorf("a card gives %v", err)
	}
}

func TestAPictureThatFailsTheCheckIsTriedWithTheNextSeed(t *testing.T) {
	d, _ := open(t, nil)
	second, err := d.Develop(t.Context(), job(2))
	if err != nil {
		t.Fatal(err)
	}
	strict, err := onnx.OpenGraph("testdata/strict.onnx", 1, onnx.CPU)
	if err != nil {
		t.Fatal(err)
	}
	defer strict.Close()
	m := <-d.turn
	lenient := m.checker
	m.checker = strict
	d.turn <- m
	j, last := job(1), 0.0
	j.Progress = func(done float64) {
		if done < last { // The second try has begun.
			m.checker = lenient
		}
		last = done
	}
	made, err := d.Develop(t.Context(), j)
	if m.checker = lenient; err != nil || made.Seed != 2 || !bytes.Equal(made.Picture.Pix, second.Picture.Pix) {
		t.Errorf("it ended on seed %d, %v", made.Seed, err)
	}
}

// rewritten returns a protocol buffer in which change has replaced each field of a number.
func rewritten(message []byte, field protowire.Number, change func(value []byte) (replacement []byte)) (changed []byte) {
	for len(message) > 0 {
		number, _, size := protowire.ConsumeField(message)
		if number == field {
			value, _ := protowire.ConsumeBytes(message[protowire.SizeTag(number):])
			changed = append(changed, change(value)...)
		} else {
			changed = append(changed, message[:size]...)
		}
		message = message[size:]
	}
	return changed
}

// setWeightsApart moves a model's larger weights to a file beside it, as those of a full-size model are.
func setWeightsApart(t *testing.T, path string) {
	const graph, initializer, rawData, externalData, dataLocation = 7, 5, 9, 13, 14 // as in onnx.proto
	field := func(number protowire.Number, value []byte) []byte {
		return protowire.AppendBytes(protowire.AppendTag(nil, number, protowire.BytesType), value)
	}
	var weights []byte
	move := func(data []byte) []byte {
		if len(data) < 256 {
			return field(rawData, data)
		}
		place := protowire.AppendVarint(protowire.AppendTag(nil, dataLocation, protowire.VarintType), 1)
		for key, value := range map[string]any{"location": filepath.Base(path) + ".data", "offset": len(weights), "length": len(data)} {
			place = append(place, field(externalData, append(field(1, []byte(key)), field(2, fmt.Append(nil, value))...))...)
		}
		weights = append(weights, data...)
		return place
	}
	model, err := os.ReadFile(path)
	model = rewritten(model, graph, func(g []byte) []byte {
		return field(graph, rewritten(g, initializer, func(tensor []byte) []byte { return field(initializer, rewritten(tensor, rawData, move)) }))
	})
	if err := errors.Join(err, os.WriteFile(path, model, 0o600), os.WriteFile(path+".data", weights, 0o600)); err != nil {
		t.Fatal(err)
	}
}

func TestWeightsInAFileOfTheirOwnLoadThroughALinkedFolder(t *testing.T) {
	folder, link := enginetest.TinyPortraitModels(t, nil), filepath.Join(t.TempDir(), "link")
	model := filepath.Join(folder, "vae_decoder", "model.onnx")
	setWeightsApart(t, model)
	if err := os.Symlink(folder, link); err != nil {
		t.Fatal(err)
	}
	e := expose(t, link, Fast)
	picture, err := e.decode(floats(t, "fast.f32"))
	if err != nil || furthest(picture.Pix, part(t, "fast.png", image.NewRGBA(tinySize), image.Point{}).Pix) > 1 {
		t.Errorf("the picture differs, %v", err)
	}
	if err := os.Rename(model+".data", model+".weights"); err != nil {
		t.Fatal(err)
	}
	if _, err := e.open("vae_decoder"); err == nil || !strings.Contains(err.Error(), "model.onnx.data") {
		t.Errorf("renamed weights give %v", err)
	}
}
