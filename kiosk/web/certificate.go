package web

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"fmt"
	"net"
	"net/url"
	"slices"
	"time"
)

// certificate returns the configured certificate, or else the unit's own. It is read for each
// connection, so a renewed one needs no restart.
func (s *Site) certificate() (tls.Certificate, error) {
	if s.CertFile != "" {
		pair, err := tls.LoadX509KeyPair(s.CertFile, s.KeyFile)
		if err != nil {
			err = fmt.Errorf("cannot use tls_cert and tls_key: %w", err)
		}
		return pair, err
	}
	host, offline := "localhost", true
	if base, err := s.BaseURL(); err == nil {
		if address, err := url.Parse(base); err == nil {
			host, offline = address.Hostname(), false
		}
	}
	both, err := s.Store.Certificate(func(both []byte) bool {
		pair, err := tls.X509KeyPair(both, both)
		return err == nil && time.Now().Before(pair.Leaf.NotAfter) && (offline || pair.Leaf.VerifyHostname(host) == nil)
	}, func() ([]byte, error) { return selfSigned(host) })
	if err != nil {
		return tls.Certificate{}, err
	}
	return tls.X509KeyPair(both, both)
}

// Fingerprint returns the start of the SHA-256 that a browser shows for the unit's own certificate, or "" if one is configured.
func (s *Site) Fingerprint() (string, error) {
	pair, err := s.certificate()
	if err != nil || s.CertFile != "" {
		return "", err
	}
	sum := sha256.Sum256(pair.Certificate[0])
	return fmt.Sprintf("% X", sum[:8]), nil
}

// selfSigned returns a new certificate and its key, as PEM.
func selfSigned(host string) ([]byte, error) {
	const days = 820 // Apple's devices refuse more than 825.
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, err
	}
	template := &x509.Certificate{
		Subject: pkix.Name{CommonName: "Digital Salon kiosk"}, NotBefore: time.Now().AddDate(0, 0, -1), NotAfter: time.Now().AddDate(0, 0, days),
		KeyUsage: x509.KeyUsageDigitalSignature, ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth}, DNSNames: []string{host},
	}
	if ip := net.ParseIP(host); ip != nil {
		template.DNSNames, template.IPAddresses = nil, []net.IP{ip}
	}
	signed, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		return nil, err
	}
	private, err := x509.MarshalPKCS8PrivateKey(key)
	return slices.Concat(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: signed}), pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: private})), err
}
