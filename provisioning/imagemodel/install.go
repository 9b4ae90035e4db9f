// Package imagemodel gets the image models from their publishers and exports them, by running export.py in a Python
// environment of its own. Start at Export.Run.
package imagemodel

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"digitalsalon/engine/onnx"
)

var (
	//go:embed export.py
	script []byte
	//go:embed requirements.txt
	requirements []byte
)

// The published weights.
const (
	StableDiffusion = "stable-diffusion-v1-5/stable-diffusion-v1-5@451f4fe16113bff5a5d2269ed5ad43b0592e9a14"
	ControlNet      = "lllyasviel/control_v11p_sd15_canny@115a470d547982438f70198e353a921996e2e819"
	LCMLoRA         = "latent-consistency/lcm-lora-sdv1-5@cf2fced511dbe7e26c8d1d397e728fbab875db4b"
)

// Export is one run of the exporter.
type Export struct {
	// Base, Control and LoRA are each a folder, or a repository on the hub with any @revision.
	Base, Control, LoRA string
	Builds              []onnx.Device
	Out                 string
}

// gigabytes returns about how much is fetched, how much is kept, and how much the disk must have free.
func (e Export) gigabytes() (fetched, kept, room int) {
	const weights, python, unpacked, shared = 7, 3, 6, 2
	kept = shared
	for _, build := range e.Builds {
		kept += map[onnx.Device]int{onnx.CPU: 10, onnx.CUDA: 5}[build]
	}
	return weights + python, kept, weights + unpacked + kept
}

// Terms returns what someone must know before they agree to it.
func (e Export) Terms() string {
	fetched, kept, room := e.gigabytes()
	text := fmt.Sprintf(`Portraits are made by three models:

  %s
  %s
  %s

This downloads about %d GB, with the Python tools that export them. It needs %d GB of disk and 18 GB of memory
while it works, and leaves %d GB in %s.

The published models are under CreativeML OpenRAIL-M and OpenRAIL++ licences. They allow commercial use, with no
warranty, but forbid some uses: among them breaking the law, harming minors, harassing or defaming people, spreading
harmful falsehoods or personal data, discriminating, and giving medical advice. You must bind the kiosk's users to
those limits in your own terms, and pass the licence on with any copy. This is a summary; read it whole at
https://huggingface.co/spaces/CompVis/stable-diffusion-license and on each model's page.
`, e.Base, e.Control, e.LoRA, fetched, room, kept, e.Out)
	if slices.Contains(e.Builds, onnx.CUDA) {
		text += "\nOn a unit with an NVIDIA card it also installs 2 GB of CUDA libraries, under NVIDIA's own licences.\n"
	}
	return text
}

// Run exports the models. Out changes only once they are whole. After a failure, another run keeps what was downloaded.
func (e Export) Run(ctx context.Context, progress io.Writer) error {
	work := e.Out + ".work"
	if err := e.reachable(ctx); err != nil {
		return err
	}
	if err := e.prepare(work); err != nil {
		return err
	}
	python, draft := filepath.Join(work, "python", "bin", "python"), filepath.Join(work, "models")
	export := []string{python, filepath.Join(work, "export.py"), "--base", e.Base, "--control", e.Control, "--lora", e.LoRA, "--out", draft}
	for _, build := range e.Builds {
		export = append(export, "--build", string(build))
	}
	for _, step := range []struct {
		failure string
		command []string
	}{
		{"cannot make a Python environment; install Python 3.11 or later, and `sudo apt-get install python3-venv`", []string{"python3", "-m", "venv", filepath.Join(work, "python")}},
		{"cannot install the Python tools", []string{python, "-m", "pip", "install", "--disable-pip-version-check", "--no-cache-dir", "--only-binary=:all:", "-r", filepath.Join(work, "requirements.txt")}},
		{"the export did not finish; mend what it says above, and run it again", export},
	} {
		cmd := exec.CommandContext(ctx, step.command[0], step.command[1:]...)
		cmd.Stdout, cmd.Stderr = progress, progress
		cmd.Env = append(os.Environ(), "HF_HUB_CACHE="+filepath.Join(work, "hub"), "HF_HUB_DISABLE_TELEMETRY=1", "TMPDIR="+work)
		if err := cmd.Run(); err != nil {
			return fmt.Errorf("%s (%w)", step.failure, err)
		}
	}
	syscall.Sync()
	if err := os.Rename(e.Out, filepath.Join(work, "old")); err != nil && !errors.Is(err, os.ErrNotExist) {
		return err
	}
	if err := os.Rename(draft, e.Out); err != nil {
		return err
	}
	return os.RemoveAll(work)
}

// reachable spares a download of gigabytes that could come to nothing.
func (e Export) reachable(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	hub := strings.TrimRight(cmp.Or(os.Getenv("HF_ENDPOINT"), "https://huggingface.co"), "/")
	for _, wanted := range [][2]string{{e.Base, "unet/config.json"}, {e.Control, "config.json"}, {e.LoRA, "pytorch_lora_weights.safetensors"}} {
		source, file := wanted[0], wanted[1]
		if _, err := os.Stat(source); err == nil || strings.Count(source, "/") != 1 || strings.IndexAny(source, "./") == 0 {
			if _, err := os.Stat(filepath.Join(source, file)); err != nil {
				return fmt.Errorf("%s is no folder with %s in it", source, file)
			}
			continue
		}
		name, revision, _ := strings.Cut(source, "@")
		request, err := http.NewRequestWithContext(ctx, http.MethodHead, strings.Join([]string{hub, name, "resolve", cmp.Or(revision, "main"), file}, "/"), nil)
		if err != nil {
			return err
		}
		if token := os.Getenv("HF_TOKEN"); token != "" {
			request.Header.Set("Authorization", "Bearer "+token)
		}
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			return fmt.Errorf("cannot reach the hub for %s; check the network, or copy the models' folder from another unit", name)
		}
		if _ = response.Body.Close(); response.StatusCode != http.StatusOK {
			return fmt.Errorf("the hub answered %s for %s; check its name, or copy the models' folder from another unit", response.Status, name)
		}
	}
	return nil
}

// prepare writes the script into the folder to work in, if the disk has room.
func (e Export) prepare(work string) error {
	_, resumed := os.Stat(work)
	var disk syscall.Statfs_t
	if err := errors.Join(os.MkdirAll(filepath.Dir(work), 0o755), syscall.Statfs(filepath.Dir(work), &disk)); err != nil {
		return err
	}
	if _, _, room := e.gigabytes(); resumed != nil && float64(disk.Bavail)*float64(disk.Bsize) < 1e9*float64(room) {
		return fmt.Errorf("%s has less than %d GB free; make room, or name another folder in SALON_CACHE", filepath.Dir(work), room)
	}
	return errors.Join(
		os.RemoveAll(filepath.Join(work, "models")), os.RemoveAll(filepath.Join(work, "old")), os.MkdirAll(work, 0o755),
		os.WriteFile(filepath.Join(work, "export.py"), script, 0o644), os.WriteFile(filepath.Join(work, "requirements.txt"), requirements, 0o644),
	)
}
