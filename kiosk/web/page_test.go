package web

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"digitalsalon/engine/hairfile"
	"digitalsalon/store"
)

func pageOf(t *testing.T, change func(*hairfile.Handoff)) string {
	t.Helper()
	stored, err := hairfile.Open("../../engine/hairfile/testdata/v1.glb")
	if err != nil {
		t.Fatal(err)
	}
	change(&stored.Handoff)
	summary, _ := json.Marshal(stored.Handoff)
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, store.SummaryFile), summary, 0o600); err != nil {
		t.Fatal(err)
	}
	var page strings.Builder
	if err := writePage(&page, dir, func(name string) (string, error) { return name, nil }); err != nil {
		t.Fatal(err)
	}
	return page.String()
}

func TestAHandoffOfVersion1StillHasItsPage(t *testing.T) {
	var name string
	if page := pageOf(t, func(h *hairfile.Handoff) { name = h.Look.Recipe.Name }); !strings.Contains(page, "<h1>"+name) || !strings.Contains(page, `id="nape"`) {
		t.Errorf("the page is %s", page)
	}
}

func TestWhatTheClientTypedStaysText(t *testing.T) {
	page := pageOf(t, func(h *hairfile.Handoff) { h.Client = hairfile.Client{Name: "<i>name", Keep: "<i>keep"} })
	if strings.Contains(page, "<i>") || !strings.Contains(page, "&lt;i&gt;name") || !strings.Contains(page, "&lt;i&gt;keep") {
		t.Errorf("the page is %s", page)
	}
}
