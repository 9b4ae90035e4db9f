package store

import (
	"bufio"
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

func sampleFiles() map[string][]byte {
	return map[string][]byte{ModelFile: bytes.Repeat([]byte("hair"), 50_000), SummaryFile: []byte("{}"), "front.jpg": []byte("picture")}
}

func child(t *testing.T, dir string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	cmd.Env = append(os.Environ(), "STORE_CHILD="+dir)
	return cmd
}

func TestEveryHandoffThatWasAnnouncedOutlivesAKill(t *testing.T) {
	for s := (&Store{Dir: os.Getenv("STORE_CHILD")}); s.Dir != ""; {
		fmt.Println("ready")
		token := must(s.SaveHandoff(Label{Name: "Ana"}, sampleFiles()))
		fmt.Println(token)
		must(s.Revise(token, "Kim", "Bob", sampleFiles()))
	}
	s, dice := &Store{Dir: t.TempDir()}, rand.New(rand.NewPCG(1, 2))
	var announced []Token
	for range 200 {
		cmd := child(t, s.Dir)
		lines := bufio.NewScanner(must(cmd.StdoutPipe()))
		must(0, cmd.Start())
		// The kill falls within about two saves, however slow the disk is.
		var marks []time.Time
		for lines.Scan() {
			if lines.Text() != "ready" {
				announced = append(announced, Token(lines.Text()))
			} else if marks = append(marks, time.Now()); len(marks) == 2 {
				time.AfterFunc(time.Duration(dice.Float64()*float64(marks[1].Sub(marks[0]))), func() { _ = cmd.Process.Kill() })
			}
		}
		_ = cmd.Wait()
	}
	for _, token := range announced {
		must(s.Handoff(token))
	}
	all, total, _ := s.Find("", 0, 1e6)
	if folders := must(names(filepath.Join(s.Dir, handoffsDir))); len(announced) < 200 || total != len(folders) {
		t.Errorf("%d were announced, and %d of %d folders open", len(announced), total, len(folders))
	}
	for _, h := range all {
		for revision := 1; revision <= h.Revisions; revision++ {
			for name, want := range sampleFiles() {
				if got, _ := os.ReadFile(filepath.Join(h.Dir(revision), name)); !bytes.Equal(got, want) {
					t.Fatalf("%s of revision %d has %d bytes", name, revision, len(got))
				}
			}
		}
	}
}

func TestAFillingDiskDropsCachesAndAFullOneSaysSo(t *testing.T) {
	s := &Store{Dir: os.Getenv("STORE_CHILD")}
	if s.Dir == "" {
		cmd := child(t, t.TempDir())
		cmd.SysProcAttr = &syscall.SysProcAttr{
			Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNS,
			UidMappings: []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}}, GidMappings: []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}},
		}
		said, err := cmd.CombinedOutput()
		if cmd.ProcessState == nil || bytes.Contains(said, []byte("no mount")) {
			t.Skipf("this machine lets no test mount a small disk: %v %s", err, said)
		} else if err != nil {
			t.Errorf("%s", said)
		}
		return
	}
	if err := syscall.Mount("none", s.Dir, "tmpfs", 0, "size=2m"); err != nil {
		t.Fatal("no mount: ", err)
	}
	cached := filepath.Join(must(s.folder(picturesDir)), "cached.png")
	must(0, os.WriteFile(cached, make([]byte, 1500<<10), 0o600))
	var tokens []Token
	for {
		token, err := s.SaveHandoff(Label{}, sampleFiles())
		if err != nil {
			if _, total, _ := s.Find("", 0, 0); token != "" || !strings.Contains(err.Error(), "is full") || total != len(tokens) || total < 8 {
				t.Errorf("after %d handoffs it gave %q, %v, and lists %d", len(tokens), token, err, total)
			}
			break
		}
		tokens = append(tokens, token)
	}
	must(0, s.DeleteHandoff(tokens[0]))
	must(s.SaveHandoff(Label{}, sampleFiles()))
}
