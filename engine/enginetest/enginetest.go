// Package enginetest gives tests their heads, styles and outside programs.
package enginetest

import (
	"os"
	"os/exec"
	"sync"
	"testing"

	"digitalsalon/engine/head"
	"digitalsalon/engine/kernel"
	"digitalsalon/engine/look"
	"digitalsalon/provisioning/setup"
)

// Missing skips a test that lacks something which `make test` provides. Under
// `make test` it fails.
func Missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("SALON_TEST_ALL") != "" {
		t.Fatalf("needs %s", what)
	}
	t.Skipf("needs %s; `make test` sets it up", what)
}

// Program returns the path of the first of some programs that is installed.
func Program(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	Missing(t, names[0])
	return ""
}

// NeedVectors requires the generated vector code, on a processor that can run it.
func NeedVectors(t testing.TB) {
	t.Helper()
	if kernel.Fastest() == kernel.SIMD {
		return
	}
	if os.Getenv("GOEXPERIMENT") == "simd" {
		t.Skip("this processor has no AVX2 and FMA")
	}
	Missing(t, "a build with GOEXPERIMENT=simd")
}

var (
	mannequin = sync.OnceValue(head.Mannequin)
	realHeads = sync.OnceValue(func() *head.Source {
		cache, err := setup.DefaultCache()
		if err != nil {
			return nil
		}
		files, err := cache.Open(setup.Head())
		if err != nil {
			return nil
		}
		return head.MakeHuman(files)
	})
)

// RealHeads returns the realistic heads.
func RealHeads(t testing.TB) *head.Source {
	t.Helper()
	if realHeads() == nil {
		Missing(t, "the head that `salon setup` installs")
	}
	return realHeads()
}

// Heads returns the realistic heads if they are installed, and else the mannequin.
func Heads() *head.Source {
	if realHeads() != nil {
		return realHeads()
	}
	return mannequin()
}

// Head returns the head of a look.
func Head(t testing.TB, l look.Look) *head.Head {
	t.Helper()
	h, err := Heads().Head(l.Person())
	if err != nil {
		t.Fatal(err)
	}
	return h
}
