package geom

import (
	"slices"
	"sync"
)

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
func Divide(items []Traits, groups int) [][]int {
	keys, divided := make([]int64, len(items)), make([][]int, min(groups, len(items)))
	for i := range keys {
		keys[i] = int64(i)
	}
	if len(divided) > 0 {
		halve(items, keys, divided)
	}
	return divided
}

// halve fills some groups with a part of the items. The low half of a key is an
// item's index, as packed integers sort fastest.
func halve(items []Traits, part []int64, groups [][]int) {
	const sampled, worthACore = 48, 4000
	var mean, variance Traits
	stride := len(part)/sampled + 1
	share := 1 / float32((len(part)+stride-1)/stride)
	for i := 0; i < len(part); i += stride {
		for k, p := range &items[int32(part[i])] {
			mean[k], variance[k] = mean[k].AddScaled(p, share), variance[k].AddScaled(p.Mul(p), share)
		}
	}
	for k := range variance {
		variance[k] = variance[k].Sub(mean[k].Mul(mean[k]))
	}
	widest := 0
	for axis := range 9 {
		if variance.value(axis) > variance.value(widest) {
			widest = axis
		}
	}
	for k := range part {
		i := int32(part[k])
		key := items[i].value(widest)
		if len(groups) == 1 {
			key = Sqrt(items[i].Unlike(&mean))
		}
		part[k] = int64(key*1e7)<<32 | int64(i)
	}
	if len(groups) == 1 {
		slices.Sort(part)
		groups[0] = make([]int, len(part))
		for k, key := range part {
			groups[0][k] = int(int32(key))
		}
		return
	}
	half := len(part) * (len(groups) / 2) / len(groups)
	partition(part, half)
	if len(part) < worthACore {
		halve(items, part[:half], groups[:len(groups)/2])
	} else {
		var other sync.WaitGroup
		defer other.Wait()
		other.Go(func() { halve(items, part[:half], groups[:len(groups)/2]) })
	}
	halve(items, part[half:], groups[len(groups)/2:])
}

// partition puts the smallest count of some distinct keys first, by quickselect.
func partition(keys []int64, count int) {
	for count > 0 && count < len(keys) {
		last, below := len(keys)-1, 0
		pivot := int(Hash(int32(len(keys))) * float32(last))
		keys[pivot], keys[last] = keys[last], keys[pivot]
		for i, key := range keys[:last] {
			if keys[i], keys[below] = keys[below], key; key < keys[last] {
				below++
			}
		}
		keys[below], keys[last] = keys[last], keys[below]
		if below >= count {
			keys = keys[:below]
		} else {
			keys, count = keys[below+1:], count-below-1
		}
	}
}
