package geom

import "slices"

// Traits places an item among others by three points, each within 10 m of the origin.
type Traits [3]Vec3

func (t *Traits) value(axis int) float32 {
	p := &t[axis/3]
	return [3]float32{p.X, p.Y, p.Z}[axis%3]
}

// Unlike returns the squared distance between two items' traits.
func (t *Traits) Unlike(other *Traits) (sum float32) {
	for i := range t {
		gap := t[i].Sub(other[i])
		sum += gap.Dot(gap)
	}
	return sum
}

// Divide sorts items into a number of groups of like ones, as equal in size as can
// be, and returns their indices. The most typical item of each group comes first.
func Divide(items []Traits, groups int) (divided [][]int) {
	order, keys := make([]int, len(items)), make([]int64, len(items))
	for i := range order {
		order[i] = i
	}
	var halve func(part []int, groups int)
	halve = func(part []int, groups int) {
		var mean, variance Traits
		for _, i := range part {
			for k, p := range items[i] {
				mean[k] = mean[k].AddScaled(p, 1/float32(len(part)))
			}
		}
		for _, i := range part {
			for k, p := range items[i] {
				variance[k] = variance[k].Add(p.Sub(mean[k]).Mul(p.Sub(mean[k])))
			}
		}
		widest := 0
		for axis := range 9 {
			if variance.value(axis) > variance.value(widest) {
				widest = axis
			}
		}
		for k, i := range part {
			key := items[i].value(widest)
			if groups == 1 {
				key = Sqrt(items[i].Unlike(&mean))
			}
			keys[k] = int64(key*1e7)<<32 | int64(i) // Packed integers sort fastest.
		}
		slices.Sort(keys[:len(part)])
		for k := range part {
			part[k] = int(int32(keys[k]))
		}
		if groups == 1 {
			divided = append(divided, part)
			return
		}
		half := len(part) * (groups / 2) / groups
		halve(part[:half], groups/2)
		halve(part[half:], groups-groups/2)
	}
	if groups = min(groups, len(items)); groups > 0 {
		halve(order, groups)
	}
	return divided
}
