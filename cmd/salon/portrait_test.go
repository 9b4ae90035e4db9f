package main

import (
	"bytes"
	"fmt"
	"image"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"digitalsalon/engine/bench"
	"digitalsalon/engine/enginetest"
	"digitalsalon/provisioning/imagemodel"
	"digitalsalon/provisioning/setup"
)

func TestPortraitIsAStudioRenderWithNoImageModel(t *testing.T) {
	enginetest.NeedVectors(t)
	u, out := newUnit(t), filepath.Join(t.TempDir(), "portrait.png")
	args := []string{"portrait", "crew", "--colour", "copper", "--prompt", "in a park", "--backdrop", "Midnight", "--out", out}
	cache, _ := setup.DefaultCache()
	if _, err := os.Stat(imagemodel.Folder(cache)); err == nil {
		args = append(args, "--mode", "studio")
	}
	var result portraitResult
	u.json(&result, args...)
	picture := decode(t, read(t, out))
	if result.Kind != "render" || picture.Bounds().Size() != image.Pt(1024, 1280) || share(picture, picture.Bounds(), coppery) < 0.02 ||
		share(picture, image.Rect(0, 0, 50, 50), func(r, _, b int) bool { return b > r+15 }) < 1 {
		t.Errorf("got %+v, of %v", result, picture.Bounds())
	}
	keep(t, "portrait", picture)
}

func TestPortraitUsesACopiedFolderOfModels(t *testing.T) {
	enginetest.NeedVectors(t)
	enginetest.Runtime(t)
	u, out := newUnit(t), filepath.Join(t.TempDir(), "portrait.png")
	with := func(changes map[string]string, args ...string) []string {
		return append(args, "--config", u.settings(fmt.Sprintf("portrait_model = %q", enginetest.TinyPortraitModels(t, changes))))
	}
	refused(t, u.command(with(map[string]string{"safety_checker/model.onnx": "strict.onnx"}, "portrait", "buzz", "--out", out)...), "safety check")
	refused(t, u.command(with(nil, "portrait", "buzz", "--prompt", "topless", "--out", out)...), "suitable")
	if _, err := os.Stat(out); err == nil {
		t.Fatal("a refused picture was written")
	}
	generate := func(args ...string) []byte {
		var result portraitResult
		if u.json(&result, with(nil, append(args, "--out", out)...)...); result.Kind != "generated" || result.Device == "" || !strings.Contains(result.Prompt, "fully clothed") {
			t.Errorf("got %+v", result)
		}
		return read(t, out)
	}
	if first := generate("portrait", "buzz"); !bytes.Equal(first, generate("portrait", "buzz")) || bytes.Equal(first, generate("portrait", "buzz", "--seed", "2", "--mode", "quality")) {
		t.Error("a seed should give one picture, and another seed another")
	}
	var timed []bench.Result
	if u.json(&timed, with(nil, "bench", "portrait/fast")...); len(timed) != 6 || slices.ContainsFunc(timed, func(r bench.Result) bool { return r.MS <= 0 }) {
		t.Errorf("the stages are %+v", timed)
	}
}

func TestSetUpShowsTheTermsBeforeItFetchesAnything(t *testing.T) {
	u, asked := newUnit(t), 0
	hub := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		asked++
		w.WriteHeader(http.StatusForbidden)
	}))
	defer hub.Close()
	t.Setenv("HF_ENDPOINT", hub.URL)
	u.env = append(u.env, "SALON_CACHE="+u.out)
	said, err := u.command("setup", "--portrait").CombinedOutput()
	if _, missing := os.Stat(u.out); err == nil || asked > 0 || missing == nil || !bytes.Contains(said, []byte("OpenRAIL")) || !bytes.Contains(said, []byte(" GB")) || !bytes.Contains(said, []byte("--accept-terms")) {
		t.Errorf("it said %s", said)
	}
	export := imagemodel.Export{Base: imagemodel.StableDiffusion, Control: imagemodel.ControlNet, LoRA: imagemodel.LCMLoRA, Out: filepath.Join(u.out, "portrait")}
	if err := export.Run(t.Context(), os.Stderr); err == nil || !strings.Contains(err.Error(), "403") || asked != 1 {
		t.Errorf("a hub that refuses gives %v", err)
	}
}
