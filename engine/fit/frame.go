package fit

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"digitalsalon/engine/geom"
)

// Axis is one of six directions in a file, such as "+z". The zero value is none.
type Axis string

var axes = []Axis{"+y", "+z", "+x", "-y", "-z", "-x"}

// UnmarshalText takes a direction in either case, with or without its plus.
func (a *Axis) UnmarshalText(text []byte) error {
	if *a = Axis(strings.ToLower(string(text))); len(*a) == 1 {
		*a = "+" + *a
	}
	if !slices.Contains(axes, *a) {
		return fmt.Errorf("%.20q is not one of x, y, z, -x, -y and -z", text)
	}
	return nil
}

func (a Axis) vector() geom.Vec3 {
	i := slices.Index(axes, a)
	return [...]geom.Vec3{{Y: 1}, {Z: 1}, {X: 1}}[i%3].Scale(float32(1 - i/3*2))
}

// Unit is the length of 1 in a file, in metres. The zero value is none.
type Unit float32

var units = []struct {
	name   string
	metres Unit
}{{"m", 1}, {"cm", 0.01}, {"mm", 0.001}, {"in", 0.0254}, {"dm", 0.1}, {"ft", 0.3048}}

// UnmarshalText takes the name of a unit, or its length in metres.
func (u *Unit) UnmarshalText(text []byte) error {
	for _, known := range units {
		if strings.EqualFold(known.name, string(text)) {
			*u = known.metres
			return nil
		}
	}
	metres, err := strconv.ParseFloat(string(text), 32)
	if *u = Unit(metres); err != nil || !(metres >= 1e-9 && metres <= 1e9) {
		return fmt.Errorf("%.20q is not m, cm, mm, dm, in, ft or the metres in one unit", text)
	}
	return nil
}

func (u Unit) String() string {
	for _, known := range units {
		if known.metres == u {
			return known.name
		}
	}
	return fmt.Sprintf("%.4g", float32(u))
}

// rounded returns the real unit that a fitted one is near, allowing for heads of
// other sizes. Failing that, it returns the fitted one.
func (u Unit) rounded(stated Unit) Unit {
	near := func(real Unit) bool { return real < 1.25*u && u < 1.25*real }
	if near(stated) {
		return stated
	}
	for _, known := range units[:4] {
		if near(known.metres) {
			return known.metres
		}
	}
	return u
}
