package config

import (
	"errors"
	"net"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

// ErrNoAddress means that the unit is on no network that a phone could share.
var ErrNoAddress = errors.New("this unit has no network address; connect it, or set base_url")

func (c *Config) checkAddresses() error {
	_, port, err := net.SplitHostPort(c.Listen)
	if _, portErr := strconv.ParseUint(port, 10, 16); err != nil || portErr != nil {
		return wrong("listen", "the listen address %q should look like %s or 127.0.0.1%[2]s", c.Listen, DefaultListen)
	}
	if c.BaseURL == "" {
		return nil
	}
	c.BaseURL = strings.TrimRight(strings.TrimSpace(c.BaseURL), "/")
	base, err := url.Parse(c.BaseURL)
	switch {
	case err != nil || base.Scheme != "http" && base.Scheme != "https" || base.Hostname() == "" || base.User != nil || strings.ContainsAny(c.BaseURL, "?# "):
		return wrong("base_url", "the base URL %.80q should look like http://kiosk.example:8642", c.BaseURL)
	case net.ParseIP(base.Hostname()).IsUnspecified():
		return wrong("base_url", "no phone can reach the base URL %q; give the unit's own address or name", c.BaseURL)
	case len(c.BaseURL) > 200:
		return wrong("base_url", "the base URL is longer than 200 characters, which makes QR codes hard to scan")
	}
	return nil
}

// LinkBase returns the start of links: the base URL, else the one address that
// the unit listens on, else its address on the local network. With ErrNoAddress it
// also returns a base that works on the unit itself.
func (c Config) LinkBase() (string, error) {
	if c.BaseURL != "" {
		return c.BaseURL, nil
	}
	host, port, err := net.SplitHostPort(c.Listen)
	if host == "" || net.ParseIP(host).IsUnspecified() {
		if host = localAddress(); host == "" {
			host, err = "localhost", ErrNoAddress
		}
	}
	return "http://" + net.JoinHostPort(host, port), err
}

// localAddress returns the first IPv4 address of a connected interface that is
// not a container's bridge or a tunnel.
func localAddress() string {
	interfaces, _ := net.Interfaces()
	for _, i := range interfaces {
		virtual := slices.ContainsFunc([]string{"docker", "br-", "veth", "virbr", "lxc", "cni", "podman"}, func(prefix string) bool { return strings.HasPrefix(i.Name, prefix) })
		if virtual || i.Flags&net.FlagRunning == 0 || i.Flags&(net.FlagLoopback|net.FlagPointToPoint) != 0 {
			continue
		}
		addresses, _ := i.Addrs()
		for _, address := range addresses {
			if network, ok := address.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
				return network.IP.String()
			}
		}
	}
	return ""
}
