package bench

import (
	"image"
	"math"

	"digitalsalon/engine/geom"
	"digitalsalon/engine/groom"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/head"
	"digitalsalon/engine/kernel"
	"digitalsalon/engine/look"
	"digitalsalon/engine/render"
	"digitalsalon/engine/sim"
	"digitalsalon/engine/studio"
)

// A scene is a catalogue style, perhaps changed.
type scene func(Setting) (look.Look, error)

const bob, lob, ringlets, layers, afro, braids = "blunt-bob", "wavy-lob", "ringlets", "long-layers", "afro", "box-braids"

// Styles lists those that the engine's benchmarks use.
func Styles() []string { return []string{bob, lob, ringlets, layers, afro, braids} }

func style(id string) scene {
	return func(s Setting) (look.Look, error) {
		found, err := s.Catalog.Find(id)
		return look.Of(found.Recipe), err
	}
}

// longCurly is the ringlets, grown out past the shoulders.
func longCurly(s Setting) (look.Look, error) {
	l, err := style(ringlets)(s)
	l.Recipe.Length = look.Length{Front: 620, Top: 650, Crown: 670, Sides: 580, Back: 620, Nape: 520}
	l.Recipe.Perimeter.At, l.Recipe.Perimeter.Below, l.Recipe.Finish.Volume = "shoulder", 110, 36
	return l, err
}

var viewSize = image.Pt(864, 1080)

// The strand counts of the first three are those of the paper's Table 1.
func benchmarks() []benchmark {
	return []benchmark{
		{"sim/short-bob", true, simulate(style(bob), 8412)},
		{"sim/medium-wavy", true, simulate(style(lob), 9833)},
		{"sim/long-curly", true, simulate(longCurly, 9132)},
		{"scale/10k", false, simulate(style(layers), 10_000)},
		{"scale/80k", false, simulate(style(layers), 80_000)},
		{"scale/80k-drawn", false, simulateAndDraw(style(layers), 80_000)},
		{"frame/bob", false, frame(style(bob))},
		{"frame/long-curly", false, frame(longCurly)},
		{"frame/afro", false, frame(style(afro))},
		{"frame/braids", false, frame(style(braids))},
		{"still/bob", false, still(style(bob))},
		{"still/long-curly", false, still(longCurly)},
		{"grow/bob", false, grow(style(bob))},
		{"grow/long-curly", false, grow(longCurly)},
		{"grow/braids", false, grow(style(braids))},
		{"search/warm", false, search},
	}
}

// shaking returns the turn of a head that shakes once a second.
func shaking(step int) float32 { return 0.6 * geom.Sin(2*geom.Pi*float32(step%60)/60) }

// blown is hair with every strand simulated, a shaking head and wind.
type blown struct {
	look   look.Look
	head   *head.Head
	hair   *hair.Hair
	runner *kernel.Runner
	sim    *sim.Sim
	steps  int
}

const particles = 20

func newBlown(s Setting, backend kernel.Backend, get scene, strands int) (b *blown, err error) {
	b = &blown{runner: kernel.NewRunner(backend)}
	if b.look, err = get(s); err != nil {
		return nil, err
	}
	if b.head, err = s.Heads.Head(b.look.Person()); err != nil {
		return nil, err
	}
	b.hair = groom.Grow(b.head, b.look, groom.Density{Locks: strands, StrandsPerLock: 1}).After(nil)
	b.sim = sim.New(b.runner, b.head, b.hair, sim.Typical(b.look.Recipe.Texture, b.look.Recipe.Finish.Hold).Params(), sim.Upright(), particles)
	return b, nil
}

func (b *blown) step() geom.Transform {
	b.steps++
	turned := geom.About(b.head.Landmarks.Pivot, geom.Rotation(geom.V(0, 1, 0), shaking(b.steps)))
	b.sim.Step(sim.Pose{Head: turned, Body: geom.Identity()}, geom.V(1.3, 0.4, -1.5))
	return turned
}

// simulate is one step of blown hair.
func simulate(get scene, strands int) func(Setting, kernel.Backend) (workload, error) {
	return func(s Setting, backend kernel.Backend) (workload, error) {
		b, err := newBlown(s, backend, get, strands)
		if err != nil {
			return workload{}, err
		}
		return workload{len(b.hair.Locks), particles, func() {
			b.step()
			b.runner.Wait()
		}}, nil
	}
}

// simulateAndDraw also draws every strand, at 1080p.
func simulateAndDraw(get scene, strands int) func(Setting, kernel.Backend) (workload, error) {
	return func(s Setting, backend kernel.Backend) (workload, error) {
		b, err := newBlown(s, backend, get, strands)
		if err != nil {
			return workload{}, err
		}
		scene, renderer := render.AtRest(render.NewSubject(b.head, b.hair, b.look.Shade(), b.sim.Rows()), 0, image.Pt(1920, 1080)), render.NewRenderer(backend)
		once := func() {
			scene.Head = b.step()
			scene.Bones = b.sim.Bones()
			renderer.Draw(&scene, render.Moving(math.MaxInt))
		}
		once()
		drawn, points := renderer.Drawn()
		return workload{drawn, points / drawn, once}, nil
	}
}

// live prepares a benchmark of a studio and its renderer.
func live(get scene, once func(*studio.Studio, *render.Renderer) error) func(Setting, kernel.Backend) (workload, error) {
	return func(s Setting, backend kernel.Backend) (workload, error) {
		l, err := get(s)
		if err != nil {
			return workload{}, err
		}
		st, err := studio.New(s.Heads, backend, l)
		if err != nil {
			return workload{}, err
		}
		renderer := render.NewRenderer(backend)
		err = once(st, renderer)
		strands, points := renderer.Drawn()
		return workload{strands, points / strands, func() { _ = once(st, renderer) }}, err
	}
}

func drawMoving(st *studio.Studio, renderer *render.Renderer) {
	scene := st.Scene(viewSize)
	renderer.Draw(&scene, new(render.Pace).Quality())
}

// frame simulates, lights and draws one moving picture, as the kiosk first does.
func frame(get scene) func(Setting, kernel.Backend) (workload, error) {
	step := 0
	return live(get, func(st *studio.Studio, renderer *render.Renderer) error {
		step++
		st.Controls.Turn, st.Controls.Wind = shaking(step), true
		st.Advance(sim.StepSeconds)
		drawMoving(st, renderer)
		return nil
	})
}

// still is the full-quality picture that follows when things come to rest.
func still(get scene) func(Setting, kernel.Backend) (workload, error) {
	return live(get, func(st *studio.Studio, renderer *render.Renderer) error {
		scene := st.Scene(viewSize)
		renderer.Draw(&scene, render.Still())
		return nil
	})
}

// grow is the time from choosing a style to its first picture.
func grow(get scene) func(Setting, kernel.Backend) (workload, error) {
	return live(get, func(st *studio.Studio, renderer *render.Renderer) error {
		err := st.Open(st.Rest().Look)
		drawMoving(st, renderer)
		return err
	})
}
