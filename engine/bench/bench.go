// Package bench times the engine on fixed scenes, for `salon bench`. Start at Run.
package bench

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"digitalsalon/engine/catalog"
	"digitalsalon/engine/head"
	"digitalsalon/engine/kernel"
	"digitalsalon/engine/portrait"
)

// Result is the median time of one benchmark on one back end.
type Result struct {
	Name    string         `json:"name"`
	Backend kernel.Backend `json:"backend"`
	Strands int            `json:"strands"`
	Points  int            `json:"points"` // on the average strand
	MS      float64        `json:"ms"`
}

// Setting is what benchmarks run on.
type Setting struct {
	Heads   *head.Source
	Catalog *catalog.Catalog
	Learn   func() // if set, gives the catalogue search by meaning
	// Darkroom opens the image models, or returns nil if there are none.
	Darkroom func() (*portrait.Darkroom, error)
}

type benchmark struct {
	name     string
	compared bool // it runs on every back end unless one is named
	prepare  func(Setting, kernel.Backend) (workload, error)
}

type workload struct {
	strands, points int
	once            func()
}

// Run times the benchmarks whose name or group is given, or all for "", and reports
// each as it ends. backend may be empty.
func Run(setting Setting, name string, backend kernel.Backend, report func(Result)) error {
	var names []string
	ran := false
	for _, b := range benchmarks() {
		group, _, _ := strings.Cut(b.name, "/")
		if names = append(names, group); name != "" && name != b.name && name != group {
			continue
		}
		backends := []kernel.Backend{backend}
		if backend == "" {
			if backends = kernel.Backends(); !b.compared {
				backends = backends[len(backends)-1:]
			}
		}
		for _, backend := range backends {
			w, err := b.prepare(setting, backend)
			if err != nil {
				return err
			}
			ms := median(w.once)
			if backend == kernel.CUDA && !kernel.NewRunner(backend).OnCard() {
				return fmt.Errorf("the card failed, so %s has no time", b.name)
			}
			report(Result{b.name, backend, w.strands, w.points, ms})
		}
		ran = true
	}
	if strings.HasPrefix(name, portraitGroup) {
		wanted := func(each string) bool { return name == portraitGroup || name == each }
		err := portraits(setting, wanted, func(r Result) {
			ran = true
			report(r)
		})
		if err != nil {
			return err
		}
	}
	if names = append(names, portraitGroup); !ran {
		return fmt.Errorf("unknown benchmark %.40q; the groups are %s", name, strings.Join(slices.Compact(names), ", "))
	}
	return nil
}

// median warms up, and then runs for about a second and at least seven times.
func median(once func()) (ms float64) {
	for start := time.Now(); time.Since(start) < time.Second/4; {
		once()
	}
	var times []time.Duration
	for start := time.Now(); len(times) < 7 || time.Since(start) < time.Second; {
		before := time.Now()
		once()
		times = append(times, time.Since(before))
	}
	slices.Sort(times)
	return math.Round(times[len(times)/2].Seconds()*1e6) / 1e3
}
