package visit

import (
	"cmp"
	"net"
	"net/url"
	"slices"
	"strings"

	"digitalsalon/store"
)

// Where a secret goes in an address, after the base.
const (
	LinkPath = "/h/"
	PairPath = "/pair/"
	SendPath = "/send/"
)

// Link returns the address of a handoff. A personal one opens only over TLS.
func Link(base string, token store.Token, personal bool) string {
	if personal {
		return SecureLink(base, LinkPath, token)
	}
	return base + LinkPath + string(token)
}

// SecureLink returns the address of a secret under one of those paths, over TLS. The unit speaks that on its one port.
func SecureLink(base, path string, secret store.Token) string {
	address, err := url.Parse(base)
	if err == nil && address.Scheme == "http" {
		address.Scheme, address.Host = "https", net.JoinHostPort(address.Hostname(), cmp.Or(address.Port(), "80"))
		base = address.String()
	}
	return base + path + string(secret)
}

// Local reports whether only a phone on the salon's network can reach an address.
func Local(base string) bool {
	address, err := url.Parse(base)
	if err != nil {
		return true
	}
	host := strings.ToLower(address.Hostname())
	if ip := net.ParseIP(host); ip != nil {
		return ip.IsPrivate() || !ip.IsGlobalUnicast()
	}
	dot := strings.LastIndex(host, ".")
	return dot < 0 || slices.Contains([]string{".local", ".lan", ".internal", ".home", ".arpa"}, host[dot:])
}

// WiFi is the network on which phones reach the unit. The zero value is an unnamed one.
type WiFi struct{ Name, Password string }

// JoinCode returns the text of the QR code with which a phone joins.
func (w WiFi) JoinCode() string {
	escape := strings.NewReplacer(`\`, `\\`, ";", `\;`, ",", `\,`, ":", `\:`, `"`, `\"`).Replace
	if w.Password == "" {
		return "WIFI:T:nopass;S:" + escape(w.Name) + ";;"
	}
	return "WIFI:T:WPA;S:" + escape(w.Name) + ";P:" + escape(w.Password) + ";;"
}
