package look

import "cmp"

// Thicknesses lists how thick a client's single hairs may be. Empty is "medium".
func Thicknesses() []string { return []string{"fine", "medium", "coarse"} }

// Hairlines lists the hairlines that a client may have. Empty is the face's own.
func Hairlines() []string {
	return []string{"", "low", "high", "widows-peak", "receding", "thinning-crown"}
}

func (l Look) checkOwnHair() error {
	return cmp.Or(oneOf("thickness", l.Thickness, append(Thicknesses(), "")...), oneOf("hairline", l.Hairline, Hairlines()...))
}
