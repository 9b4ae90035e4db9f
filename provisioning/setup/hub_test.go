package setup_test

import (
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"digitalsalon/provisioning/setup"
)

func TestAModelIsResumedCheckedAndFetchedOnce(t *testing.T) {
	good := strings.Repeat("weights ", 1000)
	model := setup.Model{Name: "sample", Repository: "maker/sample", Revision: "abc", Files: []setup.File{
		{Path: "onnx/model.onnx", Bytes: int64(len(good)), SHA256: fmt.Sprintf("%x", sha256.Sum256([]byte(good)))},
	}}
	var mode, asked atomic.Value
	hub := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		asked.Store(r.URL.Path + " " + r.Header.Get("Range"))
		switch mode.Load() {
		case "refusing":
			w.WriteHeader(http.StatusForbidden)
		case "tampered":
			_, _ = io.WriteString(w, strings.ToUpper(good))
		case "cut off":
			w.Header().Set("Content-Length", fmt.Sprint(len(good)))
			_, _ = io.WriteString(w, good[:3000])
		default:
			http.ServeContent(w, r, "", time.Time{}, strings.NewReader(good))
		}
	}))
	defer hub.Close()
	t.Setenv("HF_ENDPOINT", hub.URL+"/")
	cache := setup.Cache{Dir: t.TempDir()}

	for _, step := range [][2]string{{"refusing", "403"}, {"tampered", "checksum"}, {"cut off", "did not finish"}, {"cut off", "did not finish"}} {
		mode.Store(step[0])
		if _, err := cache.Install(t.Context(), model, io.Discard); err == nil || !strings.Contains(err.Error(), step[1]) {
			t.Fatalf("a %s hub gave %v", step[0], err)
		}
		if _, err := cache.Folder(model); err == nil || !strings.Contains(err.Error(), "salon setup") {
			t.Fatalf("after a %s hub, the folder gave %v", step[0], err)
		}
	}
	mode.Store("good")
	for _, want := range []bool{true, false} {
		if fetched, err := cache.Install(t.Context(), model, io.Discard); err != nil || fetched != want || asked.Load() != "/maker/sample/resolve/abc/onnx/model.onnx bytes=3000-7999" {
			t.Fatalf("fetched %v by %q, %v", fetched, asked.Load(), err)
		}
	}
	folder, err := cache.Folder(model)
	if data, _ := os.ReadFile(filepath.Join(folder, "onnx/model.onnx")); string(data) != good {
		t.Errorf("the file differs, %v", err)
	}
}

func TestAnExcerptIsFetchedAloneOrCutOut(t *testing.T) {
	model := setup.Model{
		Name: "sample", Repository: "maker/sample", Revision: "abc", Excerpts: map[string]setup.Excerpt{"part": {Of: "whole", From: 5}},
		Files: []setup.File{{Path: "part", Bytes: 6, SHA256: fmt.Sprintf("%x", sha256.Sum256([]byte("vision")))}},
	}
	for _, ranges := range []bool{true, false} {
		hub := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if !ranges {
				r.Header.Del("Range")
			}
			http.ServeContent(w, r, "", time.Time{}, strings.NewReader("text vision "+r.URL.Path))
		}))
		t.Setenv("HF_ENDPOINT", hub.URL)
		if _, err := (setup.Cache{Dir: t.TempDir()}).Install(t.Context(), model, io.Discard); err != nil {
			t.Errorf("with ranges %v: %v", ranges, err)
		}
		hub.Close()
	}
}
