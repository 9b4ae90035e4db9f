package web

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"html/template"
	"strings"
	"time"

	"digitalsalon/assets"
	"digitalsalon/engine/card"
	"digitalsalon/kiosk/visit"
	"digitalsalon/store"
)

var (
	salonName = visit.ProductName
	style     = assets.ScreenStyle + assets.PrintStyle
	policy    = policyFor(style)
)

// UseBrand puts a salon's name on all pages, and its accent, as #rrggbb, unless that is empty. Call it before any page is made.
func UseBrand(name, accent string) {
	salonName, style = name, assets.ScreenStyle+assets.PrintStyle
	if accent != "" {
		style += fmt.Sprintf(":root { --accent: %s; --mist: color-mix(in srgb, %[1]s 14%%, white); }", accent)
	}
	policy = policyFor(style)
}

var pages = template.Must(template.New("").Option("missingkey=zero").Funcs(template.FuncMap{
	"style":       func() template.CSS { return template.CSS(style) },
	"salon":       func() string { return salonName },
	"viewer":      func() template.JS { return template.JS(assets.Viewer) },
	"printButton": func() template.JS { return template.JS(assets.PrintButton) },
	"metric":      card.Metric,
	"inches":      card.Inches,
	"span":        card.MetricSpan,
	"unbroken":    strings.NewReplacer(" mm", "\u00a0mm", " cm", "\u00a0cm", " in)", "\u00a0in)").Replace,
	"months":      card.Months,
	"join":        strings.Join,
	"day":         func(t time.Time) string { return t.Local().Format("2 Jan 2006") },
	"moment":      func(t time.Time) string { return t.Local().Format("2 Jan, 15:04") },
	"mostNote":    func() int { return store.MostNoteLength },
}).ParseFS(assets.Pages, "web/*.html"))

// policyFor lets a page run its own scripts and style, and load from its own origin.
func policyFor(style string) string {
	return fmt.Sprintf("default-src 'none'; img-src 'self' data:; connect-src 'self'; style-src %s; script-src %s %s; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
		hashOf(style), hashOf(assets.Viewer), hashOf(assets.PrintButton))
}

func hashOf(source string) string {
	sum := sha256.Sum256([]byte(source))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
