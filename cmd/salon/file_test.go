package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/hairfile"
	"digitalsalon/engine/kernel"
	"digitalsalon/engine/look"
	"digitalsalon/engine/render"
	"digitalsalon/engine/studio"
)

// bakeFile returns a look's .glb, and the subject that it was made from.
func bakeFile(t *testing.T, l look.Look) ([]byte, *render.Subject) {
	t.Helper()
	enginetest.NeedVectors(t)
	rest, err := studio.Grow(enginetest.Heads(), l)
	if err != nil {
		t.Fatal(err)
	}
	file, err := hairfile.Encode(hairfile.Handoff{Look: l}, render.NewRenderer(kernel.SIMD).Bake(rest.Subject, hairfile.MaxPoints))
	if err != nil {
		t.Fatal(err)
	}
	return file, rest.Subject
}

func TestKhronosValidatorFindsNothing(t *testing.T) {
	const tools = "../../.ci/web"
	node := enginetest.Program(t, "node")
	if _, err := os.Stat(tools + "/node_modules/gltf-validator"); err != nil {
		enginetest.Missing(t, "gltf-validator")
	}
	findings := func(file []byte) string {
		path := filepath.Join(t.TempDir(), "handoff.glb")
		if err := os.WriteFile(path, file, 0o644); err != nil {
			t.Fatal(err)
		}
		output, err := exec.CommandContext(t.Context(), node, tools+"/validate.js", path).CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %s", err, output)
		}
		return string(output)
	}
	var everywhere look.Cut
	for cell := range 6400 {
		everywhere = append(everywhere, look.CutCell{Cell: cell})
	}
	var file []byte
	for name, l := range map[string]look.Look{
		"heavy":    enginetest.Look(t, "knotless-braids").With(look.Beard("full")),
		"shaved":   enginetest.Look(t, "shaved-head"),
		"beard":    enginetest.Look(t, "skin-fade").With(look.Beard("long")),
		"beads":    enginetest.Look(t, "fulani-braids"),
		"no hair":  enginetest.Look(t, "afro").With(look.Edit{Cut: everywhere}),
		"half cut": enginetest.Look(t, "blunt-bob").With(look.Edit{Cut: everywhere[:3200]}),
	} {
		file, _ = bakeFile(t, l)
		if found := findings(file); found != "" {
			t.Errorf("%s:\n%s", name, found)
		}
	}
	if findings(bytes.Replace(file, []byte(`"mode":4`), []byte(`"mode":9`), 1)) == "" {
		t.Error("the validator passed a damaged file")
	}
}
