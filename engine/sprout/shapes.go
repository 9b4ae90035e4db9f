package sprout

import (
	"digitalsalon/engine/geom"
	"digitalsalon/engine/head"
)

// face is a point of head.Chart, on either side. Its methods that name a part of a
// beard return how many mm the point is inside that part.
type face struct{ x, y, z float32 }

func faceOf(chart geom.Vec3) face { return face{geom.Abs(chart.X), chart.Y, chart.Z} }

// shapes gives the share of follicles that grow at a point, and their length in mm.
var shapes = map[string]func(face) (cover, length float32){
	"stubble": func(f face) (float32, float32) {
		return 0.9 * max(f.beard(4, 9, 34), edge(f.moustache(), 2)), 1.9
	},
	"moustache": func(f face) (float32, float32) { return edge(f.moustache(), 1.5), f.clearOfLips(12) },
	"goatee": func(f face) (float32, float32) {
		ring := min(f.oval(-86, 35, 40), f.offLip(), f.underJaw(16), f.z-45, head.ChartLipTop-f.y)
		return edge(max(ring, f.moustache()), 2), geom.Lerp(7, 12, f.chin())
	},
	"van-dyke": func(f face) (float32, float32) {
		tuft := min(max(f.oval(-112, 22, 19), f.soulPatch()), f.underJaw(14), f.z-50)
		return edge(max(tuft, f.moustache()), 1.8), geom.Lerp(9, 24, f.chin()*geom.Smoothstep(24, 4, f.x))
	},
	"chinstrap": func(f face) (float32, float32) {
		strap := max(13-f.aboveJaw(), head.ChartEar+19-f.z)
		return edge(min(strap, f.underJaw(9), f.beforeEar()), 2) * f.temple(), 5
	},
	"short-boxed": func(f face) (float32, float32) {
		return max(f.beard(-4, 4.5, 24), edge(f.moustache(), 1.5)), geom.Lerp(3.5, 8, f.jaw()) + 2*f.chin()
	},
	"full": func(f face) (float32, float32) {
		return max(f.beard(1, 8, 30), edge(f.moustache(), 2)), f.clearOfLips(geom.Lerp(6, 17, f.jaw()) + 8*f.chin())
	},
	"long": func(f face) (float32, float32) {
		return max(f.beard(2, 8, 30), edge(f.moustache(), 2)), f.clearOfLips(geom.Lerp(8, 36, f.jaw()*f.jaw()) + 62*f.chin())
	},
	"sideburns": func(f face) (float32, float32) {
		flare := 7 * geom.Smoothstep(-15, -55, f.y)
		return edge(min(head.ChartEar+20+flare-f.z, f.y+56+0.3*(f.z-head.ChartEar), f.beforeEar()), 2.2), 9
	},
}

// edge turns mm inside into cover, fading over some mm either way.
func edge(inside, soft float32) float32 { return geom.Smoothstep(-soft, soft, inside) }

// beard is the cover of the cheeks, jaw and chin, with the line of the cheek raised by
// some mm and softened over some, and the neckline some mm under the jaw.
func (f face) beard(raised, soft, neck float32) float32 {
	line := geom.Curve{{At: 0, Value: 2}, {At: 27, Value: 2}, {At: 33, Value: -22}, {At: 44, Value: -40}, {At: 60, Value: -52}, {At: 78, Value: -60}, {At: 100, Value: -62}}
	cheek := (line.Value(f.z) + raised - f.y) * geom.Lerp(0.45, 0.9, geom.Smoothstep(30, 55, f.z))
	return edge(cheek, soft) * edge(f.underJaw(neck), soft) * edge(f.beforeEar(), 2.5) * geom.Lerp(0.12, 1, edge(f.offLip(), 2+0.5*soft)) * f.temple()
}

// aboveJaw is the height over the edge of the jaw.
func (f face) aboveJaw() float32 {
	return f.y - geom.Curve{{At: 0, Value: -66}, {At: 18, Value: -82}, {At: 45, Value: -99}, {At: 70, Value: -111}, {At: 100, Value: -113}}.Value(f.z)
}

func (f face) underJaw(depth float32) float32 {
	return f.aboveJaw() + depth*geom.Lerp(0.6, 1, geom.Smoothstep(10, 40, f.z))
}

func (f face) beforeEar() float32 {
	return min(f.z-head.ChartEar-3+7*geom.Smoothstep(-40, -70, f.y), 2-f.y)
}

// temple thins a beard toward the top of the ear, so that it meets a fade as well as long hair.
func (f face) temple() float32 { return geom.Lerp(0.6, 1, geom.Smoothstep(0, -32, f.y)) }

func (f face) moustache() float32 {
	top := head.ChartNose + 1 - 15*geom.Smoothstep(11, 37, f.x)
	bottom := head.ChartLipTop - 3 - 6*geom.Smoothstep(14, 28, f.x)
	return min(top-f.y, f.y-bottom, head.ChartMouth+6-f.x, f.z-60)
}

// offLip leaves bare the two hollows under the lower lip.
func (f face) offLip() float32 {
	hollow := geom.V((f.x-12)/12, (f.y-head.ChartLipBottom+1)/8, 0).Len()
	return max(9*(hollow-1), f.soulPatch(), 70-f.z)
}

func (f face) soulPatch() float32 {
	return min(geom.Lerp(4, 8, geom.Smoothstep(-94, -80, f.y))-f.x, head.ChartLipBottom-f.y)
}

// oval is one on the midline, seen from the front.
func (f face) oval(y, wide, high float32) float32 {
	return min(wide, high) * (1 - geom.V(f.x/wide, max(f.y-y, 0.5*(y-f.y))/high, 0).Len())
}

// jaw rises from 0 at the temple to 1 along the jaw, and chin from 0 to 1 at its point.
func (f face) jaw() float32 { return geom.Smoothstep(-15, -90, f.y) }

func (f face) chin() float32 {
	return geom.Smoothstep(-78, -110, f.y) * geom.Smoothstep(58, 8, f.x) * geom.Smoothstep(15, 60, f.z)
}

// clearOfLips shortens a length in mm on the upper lip, as a barber keeps it out of the mouth.
func (f face) clearOfLips(length float32) float32 {
	return geom.Lerp(length, min(length, 4+0.5*max(f.y-head.ChartLipTop, 0)+0.1*f.x+0.08*length), f.upperLip())
}

func (f face) upperLip() float32 {
	return geom.Smoothstep(34, 24, f.x) * geom.Smoothstep(-74, -68, f.y) * geom.Smoothstep(-35, -45, f.y) * geom.Smoothstep(50, 60, f.z)
}

// crowding is how many times more follicles there are than usual.
func (f face) crowding() float32 { return 1 + 0.9*f.upperLip() }

// grain is the way that facial hair leans as it leaves the skin: down, outward along
// the lip, and forward under the jaw.
func (f face) grain(side float32) geom.Vec3 {
	lip := geom.Smoothstep(40, 28, f.x) * geom.Smoothstep(-76, -66, f.y)
	return geom.V(side*0.75*lip*geom.Smoothstep(0, 20, f.x), -1, 0.22*(1-lip)+0.4*geom.Smoothstep(4, -12, f.aboveJaw())).Unit()
}
