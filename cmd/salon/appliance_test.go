package main

import (
	"encoding/json"
	"fmt"
	"image"
	"io/fs"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"digitalsalon/engine/enginetest"
	"digitalsalon/store"
	"digitalsalon/store/storetest"
)

func TestProvisioningHasADryRunAndCanBeRepeated(t *testing.T) {
	u, root := newUnit(t), t.TempDir()
	file := u.settings("\ufeffsalon_name = 'Côté'\r\nrotation = 90\r\nlogo = 'logo.png'\r\nbackups = '/mnt/usb/salon'\r\n")
	refused(t, u.command("provision", file, "--root", root), "logo.png")
	if err := writePNG(filepath.Join(filepath.Dir(file), "logo.png"), image.NewGray(image.Rect(0, 0, 9, 9))); err != nil {
		t.Fatal(err)
	}
	provision := func(flags ...string) string {
		cmd := u.command(append([]string{"provision", "--root", root}, flags...)...)
		cmd.Stdin = strings.NewReader("2580\n")
		said, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %s", err, said)
		}
		return string(said)
	}
	said := provision(file, "--dry-run")
	if made, _ := os.ReadDir(root); len(made) > 0 || !strings.Contains(said, "Would set the staff PIN") {
		t.Fatalf("a dry run made %v and said %s", made, said)
	}
	provision(file)
	for path, want := range map[string]string{
		"etc/digital-salon/xorg/kiosk.conf": `"0 1 0 -1 0 1 0 0 1"`, "etc/digital-salon/logo.png": "PNG", "etc/digital-salon/config.toml": "Côté",
		"etc/systemd/system/digital-salon-backup.service.d/folders.conf": "ReadWritePaths=/mnt/usb/salon\n",
	} {
		if got, _ := fs.ReadFile(os.DirFS(root), path); !strings.Contains(string(got), want) {
			t.Errorf("%s holds %q", path, got)
		}
	}
	if err := (&store.Store{Dir: filepath.Join(root, "var/lib/digital-salon")}).CheckPIN("2580"); err != nil {
		t.Error(err)
	}
	if said := provision(file) + provision(); strings.Count(said, "already") != 2 {
		t.Errorf("again it says %s", said)
	}
	refused(t, u.command("provision", u.settings("\nrotation = 45"), "--root", root), "line 2: rotation")
	refused(t, u.command("provision", u.settings(""), "--root", root), "is empty")
	refused(t, u.command("provision", u.settings("data = '/home/me/salon'"), "--root", root), "sandbox")
}

func TestSystemdAcceptsTheUnits(t *testing.T) {
	analyze, dir := enginetest.Program(t, "systemd-analyze"), t.TempDir()
	units, _ := filepath.Glob("../../systemd/*")
	for i, path := range units {
		text, _ := os.ReadFile(path)
		units[i] = filepath.Join(dir, filepath.Base(path))
		// It wants each program to be there.
		_ = os.WriteFile(units[i], []byte(strings.ReplaceAll(string(text), "/opt/digital-salon/bin/salon", "/bin/true")), 0o644)
	}
	if said, err := exec.Command(analyze, append([]string{"verify", "--recursive-errors=no"}, units...)...).CombinedOutput(); err != nil || len(units) != 4 {
		t.Errorf("%v: %s", err, said)
	}
	for _, name := range []string{"digital-salon.service", "digital-salon-backup.service"} {
		if said, err := exec.Command(analyze, "security", "--offline=true", "--threshold=30", filepath.Join(dir, name)).CombinedOutput(); err != nil {
			t.Errorf("%v: %s", err, said)
		}
	}
}

func TestARunningUnitIsWatchedBackedUpAndLogsNoClient(t *testing.T) {
	u, socket := newUnit(t), filepath.Join(t.TempDir(), "notify")
	systemd, err := net.ListenPacket("unixgram", socket)
	if err != nil {
		t.Fatal(err)
	}
	defer systemd.Close()
	free, _ := net.Listen("tcp", "127.0.0.1:0")
	_ = free.Close()
	settings := u.settings(fmt.Sprintf("metrics = %q\nsalon_name = '<b>Côté'\naccent = '#7a2048'", free.Addr()))
	tried := u.try("buzz", "--name", "Zebedee")

	journal, _ := os.Create(filepath.Join(t.TempDir(), "journal"))
	var stream syscall.Stat_t
	_ = syscall.Fstat(int(journal.Fd()), &stream)
	cmd := u.command("serve", "--listen", "127.0.0.1:0", "--config", settings)
	cmd.Stderr, cmd.Env = journal, append(cmd.Env, "NOTIFY_SOCKET="+socket, fmt.Sprintf("JOURNAL_STREAM=%d:%d", stream.Dev, stream.Ino))
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	_ = systemd.SetReadDeadline(time.Now().Add(time.Minute))
	for range 2 {
		heard := make([]byte, 99)
		if n, _, err := systemd.ReadFrom(heard); string(heard[:n]) != "READY=1\nWATCHDOG=1" {
			t.Fatalf("systemd heard %q, %v", heard[:n], err)
		}
	}
	health, _ := get(t, fmt.Sprintf("http://%s/healthz", free.Addr()))
	if _, metrics := get(t, fmt.Sprintf("http://%s/metrics", free.Addr())); health.StatusCode != http.StatusOK || !strings.Contains(string(metrics), "\nsalon_handoffs 1\n") {
		t.Errorf("health is %s, with %s", health.Status, metrics)
	}

	var backup, back store.Contents
	u.json(&backup, "backup", "--config", settings)
	other := newUnit(t)
	other.json(&back, "restore", backup.Path)
	base, _ := other.start("serve", "--listen", "127.0.0.1:0", "--config", u.settings("metrics = ''\nsalon_name = '<b>Côté'\naccent = '#7a2048'"))
	_, page := get(t, base+strings.TrimPrefix(tried.URL, "http://127.0.0.1:8642"))
	for _, want := range []string{"Zebedee", "&lt;b&gt;Côté", "--accent: #7a2048"} {
		if !strings.Contains(string(page), want) {
			t.Errorf("the restored page lacks %s", want)
		}
	}

	_ = cmd.Process.Signal(syscall.SIGTERM)
	err = cmd.Wait()
	log, _ := os.ReadFile(journal.Name())
	for line := range strings.Lines(string(log)) {
		if !json.Valid([]byte(line)) || strings.Contains(line, "Zebedee") {
			t.Errorf("the log has %s", line)
		}
	}
	if err != nil || len(log) == 0 {
		t.Errorf("it ended with %v, and logged %q", err, log)
	}
}

func TestALinkToTheBucketOpensWithTheKioskOff(t *testing.T) {
	server, u := storetest.Start(t), newUnit(t)
	settings := u.settings(fmt.Sprintf("metrics = ''\n[bucket]\nendpoint = %q\nname = %q\nfolder = 'high-street'\naccess_key = %q\nsecret_key = %q",
		server.Endpoint, storetest.Bucket, storetest.AccessKey, storetest.SecretKey))
	provision := u.command("provision", settings, "--root", t.TempDir())
	provision.Stdin = strings.NewReader("2580\n")
	if said, err := provision.CombinedOutput(); err != nil || strings.Contains(string(said), "warning") {
		t.Fatalf("%v: %s", err, said)
	}
	tried := u.try("buzz", "--name", "Ana", "--config", settings)
	if _, page := get(t, tried.URL); !strings.HasPrefix(tried.URL, server.Endpoint) || !strings.Contains(string(page), "is online until") || strings.Contains(string(page), "<form") {
		t.Errorf("%s gives %.300s", tried.URL, page)
	}

	other := newUnit(t)
	other.start("serve", "--listen", "127.0.0.1:0", "--config", settings)
	for start := time.Now(); ; time.Sleep(50 * time.Millisecond) {
		if _, total, _ := (&store.Store{Dir: other.data}).Find("Ana", 0, 0); total == 1 {
			break
		} else if time.Since(start) > time.Minute {
			t.Fatal("the other unit's board stays empty")
		}
	}
	server.Kill()
	if local := u.try("buzz", "--config", settings).URL; !strings.HasPrefix(local, "http://127.0.0.1:8642/h/") {
		t.Errorf("in an outage the link is %s", local)
	}
}
