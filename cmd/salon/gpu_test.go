package main

import (
	"bytes"
	"image"
	"image/draw"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"digitalsalon/engine/enginetest"
	"digitalsalon/kiosk"
)

func built(t testing.TB, name string) string {
	path, _ := filepath.Abs(filepath.Join("../../bin", name))
	if _, err := os.Stat(path); err != nil {
		enginetest.Missing(t, "bin/"+name)
	}
	return path
}

func withDouble(t testing.TB, fault string) []string {
	return []string{"LD_LIBRARY_PATH=" + filepath.Dir(built(t, "cuda/double/libcuda.so.1")), "CUDA_DOUBLE_FAULT=" + fault}
}

// onDouble makes a unit run the real pair of programs on the test double of the driver.
func (u *unit) onDouble(fault string) *unit {
	built(u.t, "salon-cuda")
	u.program, u.env = built(u.t, "salon"), append(u.env, withDouble(u.t, fault)...)
	return u
}

func gpuCheck(t *testing.T, fault string) (string, error) {
	cmd := exec.CommandContext(t.Context(), built(t, "gpu-check"), "-compare-only")
	cmd.Env = withDouble(t, fault) // It needs no home and no cache.
	report, err := cmd.CombinedOutput()
	return string(report), err
}

func TestEveryKernelAndFrameMatchesTheGoSource(t *testing.T) {
	if report, err := gpuCheck(t, ""); err != nil || !strings.Contains(report, "kernel  Step") {
		t.Errorf("%v\n%s", err, report)
	}
	if program, _ := os.Stat(built(t, "gpu-check")); program.Size() > 40e6 {
		t.Errorf("gpu-check is %d bytes", program.Size())
	}
}

func TestAMissingAtomicShows(t *testing.T) {
	if report, err := gpuCheck(t, "plain-add"); err == nil || !strings.Contains(report, "the kernel SplatHair differs") {
		t.Errorf("%v\n%s", err, report)
	}
}

func TestACardThatCannotBeUsedIsRefusedOrExplained(t *testing.T) {
	for fault, want := range map[string]string{
		"no-card": "finds no card", "old-driver": "driver is too old", "old-card": "test double is too old", "little-memory": "200 MB of memory free",
	} {
		refused(t, newUnit(t).onDouble(fault).command("bench", "--backend", "cuda"), want)
	}
	u := newUnit(t).onDouble("")
	u.env = append(u.env, "LD_LIBRARY_PATH=")
	if exec.Command("nvidia-smi").Run() != nil {
		refused(t, u.command("styles", "--backend", "cuda"), "NVIDIA's driver")
	}
	said, err := newUnit(t).onDouble("no-card").command("bench", "frame/bob").CombinedOutput()
	if err != nil || !bytes.Contains(said, []byte("hair runs on the processor: NVIDIA's driver finds no card")) || !bytes.Contains(said, []byte(" ms")) {
		t.Errorf("%v\n%s", err, said)
	}
}

func TestAnOrdinaryErrorOnTheCardIsNotTriedAgain(t *testing.T) {
	said, err := newUnit(t).onDouble("").command("render", "no-such-cut", "--out", "none.png", "--backend", "cuda").CombinedOutput()
	if err == nil || bytes.Count(said, []byte("unknown style")) != 1 || !bytes.Contains(said, []byte("hair runs on the test double")) {
		t.Errorf("%v\n%s", err, said)
	}
}

func TestAPictureIsWholeWhereverTheCardFails(t *testing.T) {
	picture := func(fault, backend, want string) *image.RGBA {
		u := newUnit(t).onDouble(fault)
		out := filepath.Join(t.TempDir(), "hair.png")
		said, err := u.command("render", "buzz", "--size", "96x120", "--backend", backend, "--out", out).CombinedOutput()
		file, _ := os.ReadFile(out)
		decoded, _, unread := image.Decode(bytes.NewReader(file))
		if err != nil || unread != nil || !bytes.Contains(said, []byte(want)) {
			t.Fatalf("%s: %v, %v\n%s", fault, err, unread, said)
		}
		rgba := image.NewRGBA(decoded.Bounds())
		draw.Draw(rgba, rgba.Rect, decoded, image.Point{}, draw.Src)
		return rgba
	}
	enginetest.NeedVectors(t)
	want := picture("", "simd", "")
	for fault, said := range map[string]string{"fail=2": "LaunchFailed", "fail=200": "LaunchFailed", "full=12": "memory is full", "crash=50": "salon-cuda stopped"} {
		if !bytes.Equal(picture(fault, "cuda", said).Pix, want.Pix) {
			t.Errorf("%s: the picture is not the processor's", fault)
		}
	}
}

func TestAVisitOutlivesTheCard(t *testing.T) {
	enginetest.NeedVectors(t)
	for fault, want := range map[string]string{"fail=40": "The processor takes over", "crash=40": "salon-cuda stopped"} {
		t.Run(fault, func(t *testing.T) {
			d := newDisplay(t, laptop)
			saved := d.unit.try("buzz")
			d.unit.onDouble(fault)
			base, stop := d.open()
			d.until("a picture", func() bool { return share(d.screenshot(), d.outline().Stage, coppery) > 0.03 })
			d.reachStyle("long waves")
			atRest := d.atRest()
			d.tap("Wind")
			d.until("hair to blow", func() bool { return d.changed(atRest, d.screenshot()) > 0.04 })
			keep(t, "after-"+fault, d.screenshot())
			d.reach(kiosk.Code, "Step: Share", "Get my QR code")
			var link string
			d.until("the QR code", func() bool {
				link = scan(d.screenshot())
				return link != ""
			})
			base = link[:len(base)]
			if page, _ := get(t, base+strings.TrimPrefix(saved.URL, "http://127.0.0.1:8642")); page.StatusCode != http.StatusOK {
				t.Errorf("the earlier handoff gives %s", page.Status)
			}
			if err := stop(syscall.SIGTERM); err != nil || strings.Count(d.unit.said.String(), want) != 1 {
				t.Errorf("%v\n%s", err, &d.unit.said)
			}
		})
	}
}
