package store

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func filesIn(dir string) map[string]string {
	files := map[string]string{}
	_ = fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, _ error) error {
		if entry != nil && !entry.IsDir() && name != clockFile && name != SettingsCopy {
			files[name] = string(must(os.ReadFile(filepath.Join(dir, name))))
		}
		return nil
	})
	return files
}

// busy returns a store with some of everything, one of its handoffs, and a phone's secret.
func busy(t *testing.T) (s *Store, token, phone Token) {
	s, _ = ticking(t)
	token = save(t, s, "Ana")
	save(t, s, "Bo")
	must(s.Revise(token, "Kim", "Bob", map[string][]byte{ModelFile: []byte("second")}))
	must(0, s.AddNote(token, Note{Kind: Remark, By: "Kim", Text: "Dry cut", Revision: 2}))
	must(0, s.SaveRecipe("ours", []byte("name = 'Ours'"), false))
	must(s.Certificate(func([]byte) bool { return true }, func() ([]byte, error) { return []byte("pem"), nil }))
	return s, token, must(s.Pair(must(s.Invite()), "Kim"))
}

func TestABackupComesBackWhole(t *testing.T) {
	s, _, _ := busy(t)
	must(0, s.SetPIN("2580"))
	dailies := t.TempDir()
	daily := must(s.BackUpDaily(dailies, 14, []byte("link_days = 7")))
	for _, from := range []string{must(s.BackUpToZip(filepath.Join(t.TempDir(), "all.zip"), []byte("link_days = 7"))).Path, daily.Path, dailies} {
		fresh := &Store{Dir: filepath.Join(t.TempDir(), "new")}
		if back := must(fresh.Restore(from, Refuse)); back.Handoffs != 2 || !maps.Equal(filesIn(fresh.Dir), filesIn(s.Dir)) || !holds(fresh.Dir, "link_days = 7") {
			t.Errorf("%s gave %+v: %v", from, back, filesIn(fresh.Dir))
		}
		if again := must(fresh.Restore(from, Refuse)); again.Files != 0 {
			t.Errorf("a second restore wrote %d files", again.Files)
		}
	}
}

func TestRestoringOverwritesNothingUnaskedAndUndoesNoRemoval(t *testing.T) {
	s, token, phone := busy(t)
	deleted, lost := save(t, s, "Deleted"), save(t, s, "Lost")
	from := must(s.BackUpDaily(t.TempDir(), 1, nil)).Path
	must(0, s.AddNote(token, Note{Kind: Approved, Revision: 1}))
	must(0, s.DeleteHandoff(deleted))
	must(0, s.Revoke(Phone{ID: phone.ID()}))
	must(0, s.remove(lost))
	before := filesIn(s.Dir)
	if _, err := s.Restore(from, Refuse); err == nil || !strings.Contains(err.Error(), "1 in handoffs") || !maps.Equal(before, filesIn(s.Dir)) {
		t.Fatalf("it gave %v", err)
	}
	for _, c := range []struct {
		policy OnConflict
		notes  int
	}{{Keep, 3}, {Replace, 2}} {
		must(s.Restore(from, c.policy))
		_, paired := s.Phone(phone)
		if got := len(must(s.Handoff(token)).Notes); got != c.notes || paired || holds(s.Dir, "Deleted") || !holds(s.Dir, "Lost") {
			t.Errorf("policy %d leaves %d notes: %v", c.policy, got, filesIn(s.Dir))
		}
	}
}

func TestABadBackupChangesNothing(t *testing.T) {
	s, _, _ := busy(t)
	good := must(os.ReadFile(must(s.BackUpToZip(filepath.Join(t.TempDir(), "all.zip"), nil)).Path))
	zipped := func(manifest string) []byte {
		var file bytes.Buffer
		archive := zip.NewWriter(&file)
		must(must(archive.Create(manifestFile)).Write([]byte(manifest)))
		must(0, archive.Close())
		return file.Bytes()
	}
	for want, file := range map[string][]byte{
		"not a whole backup": good[:len(good)/2], "damaged in handoffs": bytes.Replace(good, []byte("second"), []byte("SECOND"), 1),
		"version 2": zipped(`{"version":2}`), "not a backup": zipped("x"), "no backup has": zipped(`{"version":1,"files":{"styles/../../x":""}}`),
	} {
		path, fresh := filepath.Join(t.TempDir(), "bad.zip"), &Store{Dir: t.TempDir()}
		must(0, os.WriteFile(path, file, 0o600))
		if _, err := fresh.Restore(path, Replace); err == nil || !strings.Contains(err.Error(), want) || len(filesIn(fresh.Dir)) > 0 {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestDailyBackupsShareFilesButNoDamage(t *testing.T) {
	s, now := ticking(t)
	dir := t.TempDir()
	model := filepath.Join(handoffsDir, string(save(t, s, "")), ModelFile)
	next := func() string {
		*now = now.Add(-day) // The order must not follow the clock.
		return filepath.Join(must(s.BackUpDaily(dir, 9, nil)).Path, model)
	}
	first, second := next(), next()
	if !os.SameFile(must(os.Stat(first)), must(os.Stat(second))) {
		t.Error("an unchanged file is stored twice")
	}
	must(0, os.WriteFile(second, []byte("rotted"), 0o600))
	next()
	fresh := &Store{Dir: t.TempDir()}
	if must(fresh.Restore(dir, Refuse)); filesIn(fresh.Dir)[model] != "original" {
		t.Error("damage was carried on")
	}
}
