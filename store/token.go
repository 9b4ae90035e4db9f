package store

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"regexp"
)

// Token is a secret of 130 random bits. Whoever has a handoff's may open that handoff.
type Token string

var tokenShape = regexp.MustCompile(`^[A-Z2-7]{26,64}$`)

func newToken() Token { return Token(rand.Text()) }

// ID names what a token opens without giving the token away.
func (t Token) ID() string {
	sum := sha256.Sum256([]byte(t))
	return hex.EncodeToString(sum[:16])
}

// CodeLetters are what short codes are made of. They spell no word, and none looks like another.
const CodeLetters = "CDFHJKMNPRTVWX3479"

// CodeLength is how many of them a code has.
const CodeLength = 5

// Code returns the short code by which staff find a handoff. It opens nothing.
func (t Token) Code() string {
	sum := sha256.Sum256([]byte(t))
	code := sum[len(sum)-CodeLength:]
	for i, b := range code {
		code[i] = CodeLetters[int(b)%len(CodeLetters)]
	}
	return string(code)
}
