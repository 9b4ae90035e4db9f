package onnx_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/onnx"
)

// An old runtime has no table of functions for the version that is asked for.
const oldRuntime = `static void *none(int version) { return 0; }
static const char *number(void) { return "1.20.0"; }
static void *base[] = {none, number};
void *OrtGetApiBase(void) { return base; }`

func TestAMissingOrOldLibraryIsNamed(t *testing.T) {
	library := filepath.Join(t.TempDir(), "old.so")
	if err := onnx.Load(library); err == nil || !strings.Contains(err.Error(), "old.so") || !strings.Contains(err.Error(), "salon setup") {
		t.Errorf("a missing library gave %v", err)
	}
	compile := exec.CommandContext(t.Context(), enginetest.Program(t, "gcc", "cc"), "-shared", "-fPIC", "-xc", "-", "-o", library)
	compile.Stdin, compile.Stderr = strings.NewReader(oldRuntime), os.Stderr
	if err := compile.Run(); err != nil {
		t.Fatal(err)
	}
	if err := onnx.Load(library); err == nil || !strings.Contains(err.Error(), "older than") {
		t.Errorf("an old library gave %v", err)
	}
	if _, err := onnx.Open("model.onnx", 1, nil, nil); err == nil || !strings.Contains(err.Error(), "not loaded") {
		t.Errorf("with no runtime, Open gave %v", err)
	}
}
