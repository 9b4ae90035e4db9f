package main

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	_ "image/jpeg"
	_ "image/png"
	"os"

	"github.com/lucasb-eyer/go-colorful"

	"digitalsalon/kiosk"
	"digitalsalon/kiosk/visit"
	"digitalsalon/kiosk/web"
	"digitalsalon/provisioning/config"
)

// useColours puts the salon's name and accent on the screens and pages.
func useColours(settings config.Config) {
	web.UseBrand(cmp.Or(settings.SalonName, visit.ProductName), settings.Accent)
	if accent, err := colorful.Hex(settings.Accent); err == nil {
		kiosk.UseAccent(accent)
	}
}

// brandOf returns all the brand but the logo if that cannot be read.
func brandOf(settings config.Config) (visit.Brand, error) {
	const mostPixels = 25e6
	brand := visit.Brand{Name: settings.SalonName, Inches: settings.Units == "inches"}
	if settings.Logo == "" {
		return brand, nil
	}
	file, err := os.ReadFile(settings.Logo)
	if err != nil {
		return brand, fmt.Errorf("cannot read the logo: %w", err)
	}
	if size, _, err := image.DecodeConfig(bytes.NewReader(file)); err == nil && size.Width*size.Height <= mostPixels {
		brand.Logo, _, _ = image.Decode(bytes.NewReader(file))
	}
	if brand.Logo == nil || brand.Logo.Bounds().Empty() {
		return visit.Brand{Name: brand.Name, Inches: brand.Inches}, fmt.Errorf("the logo %s is not a PNG or JPEG of at most 25 megapixels", settings.Logo)
	}
	return brand, nil
}
