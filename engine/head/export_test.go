package head

// SliderNames is for tests outside the package.
func SliderNames() (names []string) {
	for _, s := range sliders {
		names = append(names, s.name)
	}
	return names
}
