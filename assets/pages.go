package assets

import "embed"

// Pages holds the templates of the stylist's pages.
//
//go:embed web/*.html
var Pages embed.FS

var (
	//go:embed web/screen.css
	ScreenStyle string
	//go:embed web/print.css
	PrintStyle string
	//go:embed web/print.js
	PrintButton string
)
