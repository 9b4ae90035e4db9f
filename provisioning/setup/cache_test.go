package setup_test

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"digitalsalon/engine/enginetest"
	"digitalsalon/provisioning/setup"
)

func wheel(content string) []byte {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for _, entry := range [][2]string{
		{"sample/data.txt", content},
		{"sample-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: sample\nVersion: 1\n"},
		{"sample-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"},
	} {
		w, _ := archive.Create(entry[0])
		_, _ = io.WriteString(w, entry[1])
	}
	_ = archive.Close()
	return file.Bytes()
}

func TestOnlyAWholeAndRightDownloadIsInstalled(t *testing.T) {
	if exec.CommandContext(t.Context(), "python3", "-m", "pip", "--version").Run() != nil {
		enginetest.Missing(t, "pip")
	}
	good := wheel("good")
	item := setup.Item{Name: "sample", Requirement: "sample==1", File: "sample-1-py3-none-any.whl", SHA256: fmt.Sprintf("%x", sha256.Sum256(good)), Folder: "sample"}
	var served atomic.Value
	index := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasSuffix(r.URL.Path, ".whl") {
			_, _ = fmt.Fprintf(w, `<!DOCTYPE html><a href="/%s">%[1]s</a>`, item.File)
			return
		}
		file := served.Load().([]byte)
		w.Header().Set("Content-Length", strconv.Itoa(max(len(file), len(good))))
		_, _ = w.Write(file)
	}))
	defer index.Close()
	for name, value := range map[string]string{
		"PIP_CONFIG_FILE": os.DevNull, "PIP_NO_INDEX": "1", "PIP_FIND_LINKS": index.URL, "PIP_RETRIES": "0", "PIP_RESUME_RETRIES": "0", "no_proxy": "127.0.0.1",
	} {
		t.Setenv(name, value)
	}
	cache := setup.Cache{Dir: t.TempDir()}

	for name, file := range map[string][]byte{"interrupted": good[:len(good)/2], "tampered": wheel("not good")} {
		served.Store(file)
		_, err := cache.Install(t.Context(), item, io.Discard)
		if left, _ := os.ReadDir(cache.Dir); err == nil || len(left) > 0 {
			t.Fatalf("an %s download gave %v and left %v", name, err, left)
		}
	}
	if _, err := cache.Open(item); err == nil || !strings.Contains(err.Error(), "salon setup") {
		t.Errorf("opening what is not installed gave %v", err)
	}

	served.Store(good)
	for step, want := range []bool{true, false, true} {
		if step == 2 { // It goes bad on the disk.
			_ = os.Truncate(filepath.Join(cache.Dir, item.File), 50)
		}
		if fetched, err := cache.Install(t.Context(), item, io.Discard); err != nil || fetched != want {
			t.Fatalf("step %d: fetched %v, %v", step, fetched, err)
		}
	}
	files, err := cache.Open(item)
	if err != nil {
		t.Fatal(err)
	}
	if data, err := fs.ReadFile(files, "data.txt"); string(data) != "good" {
		t.Errorf("read %q, %v", data, err)
	}
}
