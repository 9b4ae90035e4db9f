package studio

import (
	"image"

	"digitalsalon/engine/look"
)

// growthEdit returns the edit that a stroke of GrowBrush or Erase makes, if any.
func (s *Studio) growthEdit(Tool, []image.Point, image.Point) (look.Edit, bool) {
	return look.Edit{}, false
}
