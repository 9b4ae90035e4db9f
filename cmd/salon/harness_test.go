package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"image"
	_ "image/png"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"
)

// TestMain makes the test binary the real program when it is run as a child.
func TestMain(m *testing.M) {
	if os.Getenv("SALON_AS_PROGRAM") != "" {
		main()
		return
	}
	m.Run()
}

// unit is one kiosk's data folder and environment.
type unit struct {
	t         testing.TB
	program   string
	data, out string
	env       []string
	said      bytes.Buffer // after its address, by a program that start ran; whole once that has stopped
}

func newUnit(t testing.TB) *unit {
	dir := t.TempDir()
	return &unit{t: t, program: os.Args[0], data: filepath.Join(dir, "data"), out: filepath.Join(dir, "out"), env: []string{"SALON_AS_PROGRAM=1", "XDG_CONFIG_HOME=" + dir, "DISPLAY="}}
}

func (u *unit) command(args ...string) *exec.Cmd {
	cmd := exec.CommandContext(u.t.Context(), u.program, append(args, "--data", u.data)...)
	cmd.Env = append(os.Environ(), u.env...)
	return cmd
}

// json runs a command that must succeed, and decodes all that it prints.
func (u *unit) json(into any, args ...string) {
	u.t.Helper()
	var complaints bytes.Buffer
	cmd := u.command(append(args, "--json")...)
	cmd.Stderr = &complaints
	output, err := cmd.Output()
	if err == nil {
		err = json.Unmarshal(output, into)
	}
	if err != nil {
		u.t.Fatalf("%v: %v\n%s%s", args, err, output, &complaints)
	}
}

func (u *unit) try(args ...string) (result tryResult) {
	u.t.Helper()
	u.json(&result, append([]string{"try", "--out", u.out, "--listen", "127.0.0.1:8642"}, args...)...)
	return result
}

func (u *unit) setPIN(pin string) {
	u.t.Helper()
	cmd := u.command("pin")
	cmd.Stdin = strings.NewReader(pin)
	if said, err := cmd.CombinedOutput(); err != nil {
		u.t.Fatalf("%s: %v", said, err)
	}
}

// settings returns the path of a new settings file.
func (u *unit) settings(text string) string {
	path := filepath.Join(u.t.TempDir(), "config.toml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		u.t.Fatal(err)
	}
	return path
}

// refused requires a command to fail with one line that holds want.
func refused(t *testing.T, cmd *exec.Cmd, want string) {
	t.Helper()
	var complaints bytes.Buffer
	cmd.Stderr = &complaints
	output, err := cmd.Output()
	var lines []string
	for line := range strings.Lines(complaints.String()) {
		if !strings.HasPrefix(line, "salon: warning:") {
			lines = append(lines, line)
		}
	}
	if err == nil || len(output) > 0 || len(lines) != 1 || !strings.Contains(lines[0], want) || len(lines[0]) > 400 {
		t.Errorf("%.60q: %v, printed %q and %q; want one line with %q", cmd.Args[1:], err, output, &complaints, want)
	}
}

// start runs serve or kiosk, and returns its address and a way to end it.
func (u *unit) start(args ...string) (base string, stop func(syscall.Signal) error) {
	u.t.Helper()
	cmd := u.command(args...)
	pipe, _ := cmd.StderrPipe()
	if err := cmd.Start(); err != nil {
		u.t.Fatal(err)
	}
	var listening sync.WaitGroup
	stop = func(signal syscall.Signal) error {
		_ = cmd.Process.Signal(signal)
		listening.Wait()
		return cmd.Wait()
	}
	u.t.Cleanup(func() { _ = stop(syscall.SIGKILL) })
	lines := bufio.NewReader(pipe)
	first, _ := lines.ReadString('\n')
	listening.Go(func() { _, _ = io.Copy(io.MultiWriter(os.Stderr, &u.said), lines) })
	base, ok := strings.CutPrefix(strings.TrimSpace(first), "salon: serving handoffs at ")
	if !ok {
		u.t.Fatalf("%v said %q", args, first)
	}
	return base, stop
}

func get(t *testing.T, url string) (*http.Response, []byte) {
	t.Helper()
	request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, url, nil)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	return response, body
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func decode(t *testing.T, file []byte) image.Image {
	t.Helper()
	picture, _, err := image.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// scan returns the text of the QR code in a picture, or "".
func scan(picture image.Image) string {
	bitmap, _ := gozxing.NewBinaryBitmapFromImage(picture)
	result, err := qrcode.NewQRCodeReader().Decode(bitmap, map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_TRY_HARDER: true})
	if err != nil {
		return ""
	}
	return result.GetText()
}

// share returns the share of a picture's pixels in an area whose 8-bit colour passes a test.
func share(picture image.Image, area image.Rectangle, test func(r, g, b int) bool) float64 {
	count := 0
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if r, g, b, _ := picture.At(x, y).RGBA(); test(int(r>>8), int(g>>8), int(b>>8)) {
				count++
			}
		}
	}
	return float64(count) / float64(area.Dx()*area.Dy())
}

func coppery(r, g, b int) bool { return r > 80 && 10*g < 7*r && 10*b < 5*r }
