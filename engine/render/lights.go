package render

import (
	"digitalsalon/engine/geom"
	"digitalsalon/engine/kernel"
)

// softbox is a studio light and how crisp its shadows are.
type softbox struct {
	kernel.Light
	cell float32 // m, of its grid in a still; larger is softer
}

// studio is a beauty set-up: a high key, a broad fill, a hair light and a rim.
var studio = [kernel.LightCount]softbox{
	{kernel.Light{Toward: geom.V(-0.46, 0.5, 0.74).Unit(), Colour: geom.V(0.95, 0.91, 0.86)}, 0.0024},
	{kernel.Light{Toward: geom.V(0.55, 0.02, 0.83).Unit(), Colour: geom.V(0.29, 0.3, 0.32)}, 0.0036},
	{kernel.Light{Toward: geom.V(-0.35, 0.86, -0.36).Unit(), Colour: geom.V(0.44, 0.42, 0.4)}, 0.0036},
	{kernel.Light{Toward: geom.V(0.8, 0.3, -0.52).Unit(), Colour: geom.V(0.58, 0.58, 0.6)}, 0.0036},
}

func lighting(boxes [kernel.LightCount]softbox) kernel.Lighting {
	l := kernel.Lighting{Ambient: geom.V(0.17, 0.168, 0.168)}
	for i, box := range boxes {
		l.Lights[i] = box.Light
	}
	return l
}

// skinLighting is what a photographer would do for skin of a depth from 0 to 1.
// Pale skin is held back so that it keeps its colour. Deep skin is opened up, and
// takes its shape from reflections more than from shade.
func skinLighting(depth float32) kernel.SkinLighting {
	return kernel.SkinLighting{Exposure: geom.Lerp(0.87, 1.25, depth), Fill: 0.3 * depth * depth, Sheen: geom.Lerp(0.2, 0.3, depth)}
}
