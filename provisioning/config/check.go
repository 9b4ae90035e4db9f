package config

import (
	"fmt"
	"net"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/lucasb-eyer/go-colorful"
	"github.com/pelletier/go-toml/v2/unstable"
)

// mistake is a wrong value.
type mistake struct{ key, text string }

func (m *mistake) Error() string { return m.text }

func wrong(key, format string, args ...any) error { return &mistake{key, fmt.Sprintf(format, args...)} }

var (
	screenShape = regexp.MustCompile(`^([1-9]\d{2,3}x[1-9]\d{2,3})?$`)
	nameShape   = regexp.MustCompile(`^[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]$`)
)

func (c Config) check() error {
	_, _, badMetrics := net.SplitHostPort(c.Metrics)
	switch {
	case c.LinkDays < 1 || c.LinkDays > 3650:
		return wrong("link_days", "link_days is %d; it must be from 1 to 3650", c.LinkDays)
	case c.BackupDays < 1 || c.BackupDays > 365:
		return wrong("backup_days", "backup_days is %d; it must be from 1 to 365", c.BackupDays)
	case c.TLSCert == "" && c.TLSKey != "":
		return wrong("tls_key", "tls_cert and tls_key go together")
	case c.TLSCert != "" && c.TLSKey == "":
		return wrong("tls_cert", "tls_cert and tls_key go together")
	case c.WiFiPassword != "" && c.WiFiName == "":
		return wrong("wifi_password", "wifi_password needs wifi_name")
	case len(c.WiFiName) > 32:
		return wrong("wifi_name", "wifi_name has at most 32 bytes")
	case len(c.WiFiPassword) > 64:
		return wrong("wifi_password", "wifi_password has at most 64 bytes")
	case utf8.RuneCountInString(c.SalonName) > 40:
		return wrong("salon_name", "salon_name has at most 40 characters")
	case c.Units != "cm" && c.Units != "inches":
		return wrong("units", `units is %.20q; it must be "cm" or "inches"`, c.Units)
	case !screenShape.MatchString(c.Screen):
		return wrong("screen", `screen is %.20q; it should look like "1920x1080"`, c.Screen)
	case !slices.Contains([]int{0, 90, 180, 270}, c.Rotation):
		return wrong("rotation", "rotation is %d; it must be 0, 90, 180 or 270", c.Rotation)
	case c.Metrics != "" && badMetrics != nil:
		return wrong("metrics", `metrics should look like %q, or be "" for none`, DefaultMetrics)
	}
	if err := checkAccent(c.Accent); err != nil {
		return err
	}
	return c.Bucket.check()
}

// checkAccent wants a contrast of 4.5 with the palest panel, which text in the accent is set on.
func checkAccent(hex string) error {
	const lightest = 0.138
	if hex == "" {
		return nil
	}
	colour, err := colorful.Hex(hex)
	if err != nil {
		return wrong("accent", `accent is %.20q; it should look like "#1f5650"`, hex)
	}
	if _, luminance, _ := colour.Xyz(); luminance > lightest {
		r, g, b := colour.LinearRgb()
		darker := 0.95 * lightest / luminance
		return wrong("accent", "accent %s is too pale for text to be read on; try %q", hex, colorful.LinearRgb(r*darker, g*darker, b*darker).Hex())
	}
	return nil
}

func (b Bucket) check() error {
	if b == (Bucket{}) {
		return nil
	}
	web := func(address string) (*url.URL, bool) {
		u, err := url.Parse(address)
		return u, err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Hostname() != "" && u.User == nil && !strings.ContainsAny(address, "?# ")
	}
	endpoint, ok := web(b.Endpoint)
	switch _, public := web(b.PublicURL); {
	case !ok || strings.Trim(endpoint.Path, "/") != "":
		return wrong("bucket.endpoint", `the bucket's endpoint should look like "https://s3.example.com"`)
	case b.PublicURL != "" && !public:
		return wrong("bucket.public_url", `the bucket's public_url should look like "https://looks.example.com"`)
	case !nameShape.MatchString(b.Name):
		return wrong("bucket.name", "the bucket's name is 3 to 63 small letters, digits, dots and hyphens")
	case !nameShape.MatchString(b.Folder):
		return wrong("bucket.folder", "the bucket needs a folder for this salon, of 3 to 63 small letters, digits, dots and hyphens")
	}
	return nil
}

// lineOf returns the line that sets a key, or else that of its table, or 0.
func lineOf(text []byte, key string) (line int) {
	var parser unstable.Parser
	var table []string
	for parser.Reset(text); parser.NextExpression(); {
		expression, names, at := parser.Expression(), slices.Clone(table), 0
		if expression.Kind != unstable.KeyValue {
			names = nil
		}
		for parts := expression.Key(); parts.Next(); {
			names, at = append(names, string(parts.Node().Data)), parser.Shape(parts.Node().Raw).Start.Line
		}
		if expression.Kind != unstable.KeyValue {
			table = names
		}
		if strings.HasPrefix(key+".", strings.Join(names, ".")+".") {
			line = at
		}
	}
	return line
}
