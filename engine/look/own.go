package look

import "digitalsalon/engine/head"

// Thicknesses lists how thick a client's single hairs may be. Empty is "medium".
func Thicknesses() []string { return []string{"fine", "medium", "coarse"} }

// Hairlines lists the hairlines that a client may have. Empty is the face's own.
func Hairlines() []string { return head.Hairlines() }

// Diameter returns how thick one hair is, as a share of medium hair's 70 µm.
func (l Look) Diameter() float32 {
	switch l.Thickness {
	case "fine":
		return 52.0 / 70
	case "coarse":
		return 95.0 / 70
	}
	return 1
}

func (l Look) checkOwnHair() error {
	return oneOf("thickness", l.Thickness, append(Thicknesses(), "")...)
}
