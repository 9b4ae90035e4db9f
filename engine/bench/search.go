package bench

import "digitalsalon/engine/kernel"

// search is one warm request for a client's first twelve styles.
func search(s Setting, _ kernel.Backend) (workload, error) {
	if s.Learn != nil {
		s.Learn()
	}
	const request = "something soft and shaggy to my shoulders, with curtain bangs but not too curly"
	_, err := s.Catalog.Search(request, 12)
	return workload{once: func() { _, _ = s.Catalog.Search(request, 12) }}, err
}
