package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

// ticking returns a store whose clock a test sets.
func ticking(t testing.TB) (*Store, *time.Time) {
	now := time.Date(2027, 1, 4, 9, 0, 0, 0, time.UTC)
	return &Store{Dir: t.TempDir(), Clock: func() time.Time { return now }}, &now
}

func save(t testing.TB, s *Store, name string) Token {
	t.Helper()
	token, err := s.SaveHandoff(Label{Name: name}, map[string][]byte{ModelFile: []byte("original")})
	if err != nil {
		t.Fatal(err)
	}
	return token
}

func TestALinkExpiresAfterNinetyDaysButAnOlderOneNever(t *testing.T) {
	s, now := ticking(t)
	token, old := save(t, s, "new"), newToken()
	if err := s.saveFolder(filepath.Join(s.Dir, handoffsDir), string(old), map[string][]byte{SummaryFile: []byte(`{"version":1,"look":{"recipe":{"name":"Bob"}}}`)}); err != nil {
		t.Fatal(err)
	}
	*now = now.AddDate(0, 0, 90).Add(-time.Second)
	if _, err := s.Handoff(token); err != nil {
		t.Error(err)
	}
	*now = now.Add(time.Second)
	if _, err := s.Handoff(token); !errors.Is(err, ErrExpired) || !errors.Is(s.AddNote(token, Note{Kind: Approved, Revision: 1}), ErrExpired) {
		t.Errorf("on the day it gives %v", err)
	}
	*now = now.AddDate(20, 0, 0)
	if err := s.AddNote(old, Note{Kind: Approved, Revision: 1}); err != nil {
		t.Error(err)
	}
	if found, total, _ := s.Find("", 0, 10); total != 1 || found[0].Token != old || found[0].Style != "Bob" || found[0].Verdict(1).Kind != Approved {
		t.Errorf("the board has %+v", found)
	}
}

func TestProgramsThatReviseAndNoteAtOnceLoseNothing(t *testing.T) {
	s, _ := ticking(t)
	token := save(t, s, "")
	var all sync.WaitGroup
	for i := range 10 {
		all.Go(func() {
			other := &Store{Dir: s.Dir, Clock: s.Clock}
			revision, err := other.Revise(token, "stylist", "Lob", map[string][]byte{ModelFile: {byte(i)}})
			if err = errors.Join(err, other.AddNote(token, Note{Kind: Change, Text: fmt.Sprint(i), Revision: revision})); err != nil {
				t.Error(err)
			}
		})
	}
	all.Wait()
	h, _ := s.Handoff(token)
	if original, _ := os.ReadFile(filepath.Join(h.Dir(1), ModelFile)); h.Revisions != 11 || len(h.Notes) != 20 || string(original) != "original" || h.Verdict(1).Kind != "" {
		t.Fatalf("got %+v", h)
	}
	for revision := 2; revision <= h.Revisions; revision++ {
		if file, _ := os.ReadFile(filepath.Join(h.Dir(revision), ModelFile)); fmt.Sprint(file[0]) != h.Verdict(revision).Text {
			t.Errorf("revision %d has another's file or note", revision)
		}
	}
}

func TestBadNotesAreRefusedAndADoubleTapCountsOnce(t *testing.T) {
	s, _ := ticking(t)
	token := save(t, s, "")
	for _, note := range []Note{{Kind: Revised, Text: "x", Revision: 1}, {Kind: Remark, Text: " \r\n", Revision: 1}, {Kind: Approved, Revision: 2}, {Kind: Change, Text: strings.Repeat("é", MostNoteLength+1), Revision: 1}} {
		if _, refused := errors.AsType[Refusal](s.AddNote(token, note)); !refused {
			t.Errorf("%.40v was taken", note)
		}
	}
	for range 2 {
		if err := s.AddNote(token, Note{Kind: Remark, Text: strings.Repeat("é", MostNoteLength), Revision: 1}); err != nil {
			t.Error(err)
		}
	}
	if h, _ := s.Handoff(token); len(h.Notes) != 1 {
		t.Errorf("there are %d notes", len(h.Notes))
	}
}

func TestTheBoardFindsByCodeOrNameAndFollowsOtherPrograms(t *testing.T) {
	s, now := ticking(t)
	other, tokens := &Store{Dir: s.Dir, Clock: s.Clock}, map[string]Token{}
	find := func(query string) (names []string) {
		found, _, err := s.Find(query, 0, 10)
		if err != nil {
			t.Fatal(err)
		}
		for _, h := range found {
			names = append(names, h.Name)
		}
		return names
	}
	for i, name := range []string{"Zoë", "zoe-anne", "Ömer", ""} {
		if *now = now.Add(time.Minute); len(find("")) != i {
			t.Fatalf("the board has %q after %d saves", find(""), i)
		}
		tokens[name] = save(t, other, name)
	}
	code := strings.ToLower(tokens["Ömer"].Code())
	for query, want := range map[string]string{" ZOE ": "[zoe-anne Zoë]", "omer": "[Ömer]", code[:2] + " " + code[2:]: "[Ömer]", "%": "[]", "": "[ Ömer zoe-anne Zoë]"} {
		if got := fmt.Sprint(find(query)); got != want {
			t.Errorf("%q finds %s", query, got)
		}
	}
	if err := other.DeleteHandoff(tokens["Zoë"]); err != nil {
		t.Fatal(err)
	}
	_, err := s.HandoffByID(tokens["Zoë"].ID())
	if left, _ := fs.Glob(os.DirFS(s.Dir), "*/*"); !errors.Is(err, fs.ErrNotExist) || len(find("zo")) != 1 || len(left) != 4 || left[0] != "gone/"+tokens["Zoë"].ID() {
		t.Errorf("after a deletion: %v, and %q on disk", err, left)
	}
}

func TestADamagedRecordHarmsOnlyItsOwnHandoffAndNamesNoToken(t *testing.T) {
	s, _ := ticking(t)
	for _, damage := range []string{"", `{"version":1,"expi`, `{"version":2}`} {
		token := save(t, s, "damaged")
		if err := os.WriteFile(filepath.Join(s.Dir, handoffsDir, string(token), recordFile), []byte(damage), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := s.Handoff(token); err == nil || errors.Is(err, fs.ErrNotExist) || strings.Contains(err.Error(), string(token)) {
			t.Errorf("%q gives %v", damage, err)
		}
	}
	save(t, s, "whole")
	if found, _, err := s.Find("", 0, 10); err != nil || len(found) != 1 {
		t.Errorf("the board has %+v, %v", found, err)
	}
}

func TestASummonsReachesOnlyAKioskThatIsLooking(t *testing.T) {
	s, _ := ticking(t)
	summons := Summons{save(t, s, ""), 1, "stylist"}
	if err := s.Summon(t.Context(), summons); !errors.Is(err, ErrKioskBusy) {
		t.Errorf("with no kiosk it gives %v", err)
	}
	if _, ok := s.TakeSummons(); ok {
		t.Error("one that was withdrawn is still there")
	}
	answered := make(chan error)
	go func() { answered <- s.Summon(t.Context(), summons) }()
	taken, ok := s.TakeSummons()
	for ; !ok; taken, ok = s.TakeSummons() {
		time.Sleep(time.Millisecond)
	}
	if err := <-answered; err != nil || taken != summons {
		t.Errorf("took %+v, %v", taken, err)
	}
}
