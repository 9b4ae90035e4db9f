package studio

import (
	"slices"

	"digitalsalon/engine/card"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/look"
)

// CutZones returns the cut that leaves each strand in some of the card's zones
// the stretched metres that keep gives it. It reports false if none would be shorter.
func (r Rest) CutZones(zones []string, keep func(lock *hair.Lock, stretched float32) float32) (look.Edit, bool) {
	var tally look.Tally
	for i := range r.Hair.Locks {
		lock := &r.Hair.Locks[i]
		if lock.Source == hair.Facial {
			continue
		}
		for _, strand := range lock.Strands {
			if stretched := strand.Length * lock.Stretch; slices.Contains(zones, card.ZoneOf(strand.Root, r.Head.Landmarks)) {
				if left := keep(lock, stretched); left < stretched {
					tally.Shorten(strand.Root, left)
				}
			}
		}
	}
	edit := look.Edit{Cut: tally.Cut()}
	return edit, len(edit.Cut) > 0
}
