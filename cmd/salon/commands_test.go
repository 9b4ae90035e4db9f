package main

import (
	"bytes"
	"image"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"syscall"
	"testing"

	"digitalsalon/engine/bench"
	"digitalsalon/engine/card"
	"digitalsalon/engine/enginetest"
	"digitalsalon/engine/kernel"
)

func TestStylesAndSearchPrintTheirFields(t *testing.T) {
	u := newUnit(t)
	var styles, matches []map[string]any
	u.json(&styles, "styles")
	u.json(&matches, "search", "big afro", "--top", "2")
	if len(styles) < 12 || len(matches) != 2 || matches[0]["id"] != "afro" || matches[0]["score"] == nil {
		t.Fatalf("%d styles, and found %v", len(styles), matches)
	}
	for _, style := range append(styles, matches...) {
		for _, field := range strings.Fields("id name cut caption length texture fringe") {
			if text, _ := style[field].(string); text == "" {
				t.Errorf("%v has no %s", style["id"], field)
			}
		}
	}
}

func TestTryIsAWholeVisit(t *testing.T) {
	u := newUnit(t)
	const wish = `a bob <script>alert("x")</script>`
	args := []string{wish, "--say", "make it copper", "--say", "juggle", "--say", "2 cm off, please", "--say", "go blue", "--say", "undo"}
	result := u.try(args...)
	if r := result.Replies; result.Style.ID != "blunt-bob" || result.Card.Colour.Name != "copper" || len(r) != 5 || !r[0].Understood || r[1].Understood || len(result.Card.Zones) != 7 {
		t.Fatalf("got %+v", result)
	}
	out := func(name string) []byte { return read(t, filepath.Join(u.out, name)) }
	if scanned := scan(decode(t, out("qr.png"))); scanned != result.URL || !strings.HasPrefix(scanned, "http://127.0.0.1:8642/h/") {
		t.Errorf("the code reads %q, and the link is %q", scanned, result.URL)
	}
	for _, view := range []string{"front", "back", "left", "right"} {
		if picture := decode(t, out(view+".png")); share(picture, picture.Bounds(), coppery) < 0.04 {
			t.Errorf("the %s view shows no copper hair", view)
		}
	}
	model := out("handoff.glb")
	if !bytes.Equal(model, read(t, result.Handoff)) {
		t.Error("the copy differs from the stored file")
	}

	var inspected struct {
		Strands, Points int
		Card            card.Card
	}
	if u.json(&inspected, "inspect", result.Handoff); !reflect.DeepEqual(inspected.Card, result.Card) || inspected.Strands < 1900 || inspected.Points < 5*inspected.Strands {
		t.Errorf("inspect says %+v", inspected)
	}
	u.json(new(any), "render", result.Handoff, "--view", "back", "--size", "120x150", "--out", filepath.Join(u.out, "again.png"))
	if again := decode(t, out("again.png")); again.Bounds().Size() != image.Pt(120, 150) || share(again, again.Bounds(), coppery) < 0.1 {
		t.Error("the file does not render as the look")
	}

	base, stop := u.start("serve", "--listen", "127.0.0.1:0")
	link := strings.Replace(result.URL, "http://127.0.0.1:8642", base, 1)
	response, page := get(t, link)
	if !bytes.Contains(page, []byte("&lt;script&gt;alert")) || bytes.Contains(page, []byte("go blue")) || !bytes.Contains(page, []byte(card.Metric(result.Card.Zones["nape"].Stretched))) {
		t.Errorf("the page is wrong:\n%.3000s", page)
	}
	if response.Header.Get("Referrer-Policy") != "no-referrer" {
		t.Error("the token could leak through a referrer")
	}
	for _, path := range []string{base, base + "/h/", link + "A", link + "/handoff.json", link + "/..%2f..%2fcatalog.db"} {
		if response, _ := get(t, path); response.StatusCode != http.StatusNotFound {
			t.Errorf("%s gave %s", path, response.Status)
		}
	}
	if again := u.try(args...); again.URL == result.URL || !bytes.Equal(out("handoff.glb"), model) {
		t.Error("a second try should give the same file under a new link")
	}
	if _, served := get(t, link+"/handoff.glb"); !bytes.Equal(served, model) {
		t.Error("the served file differs")
	}
	refused(t, u.command("serve", "--listen", strings.TrimPrefix(base, "http://")), "already in use")
	if err := stop(syscall.SIGTERM); err != nil {
		t.Errorf("serve ended with %v", err)
	}

	cutOff := filepath.Join(u.out, "cut.glb")
	if err := os.WriteFile(cutOff, model[:len(model)/2], 0o600); err != nil {
		t.Fatal(err)
	}
	refused(t, u.command("inspect", cutOff), "cut off")
	refused(t, u.command("render", cutOff, "--out", filepath.Join(u.out, "front.png")), "cut off")
	decode(t, out("front.png"))
}

func TestWithoutTheHeadAMannequinStandsIn(t *testing.T) {
	u := newUnit(t)
	u.env = append(u.env, "SALON_CACHE="+t.TempDir())
	out := filepath.Join(t.TempDir(), "afro.png")
	said, err := u.command("render", "Round afro", "--size", "80x100", "--out", out).CombinedOutput()
	if err != nil || !strings.Contains(string(said), "salon setup") || decode(t, read(t, out)).Bounds().Dx() != 80 {
		t.Errorf("%v: %s", err, said)
	}
}

func TestAFileOpensOnAUnitThatLacksItsRecipe(t *testing.T) {
	from, to := newUnit(t), newUnit(t)
	recipe := strings.Replace(string(read(t, "../../assets/recipes/crew.toml")), `name = "`, `name = "Zebra `, 1)
	if os.MkdirAll(filepath.Join(from.data, "styles"), 0o700) != nil || os.WriteFile(filepath.Join(from.data, "styles", "zebra.toml"), []byte(recipe), 0o600) != nil {
		t.Fatal("cannot write the recipe")
	}
	from.json(new(any), "export", "zebra", "--colour", "copper", "--beard", "goatee", "--out", filepath.Join(from.data, "look.glb"))
	var opened struct{ URL string }
	to.json(&opened, "open", filepath.Join(from.data, "look.glb"), "--listen", "127.0.0.1:8642")
	if !bytes.Equal(read(t, filepath.Join(to.data, "handoffs", filepath.Base(opened.URL), "handoff.glb")), read(t, filepath.Join(from.data, "look.glb"))) {
		t.Error("it grew into another file")
	}
}

func TestBadInputGetsOneClearLine(t *testing.T) {
	u := newUnit(t)
	long, png := strings.Repeat("bob ", 2500), filepath.Join(t.TempDir(), "x.png")
	for _, c := range []struct {
		want string
		args []string
	}{
		{"empty", []string{"try", "", "--out", u.out}}, {"limit is 500", []string{"try", long, "--out", u.out}},
		{"--say", []string{"try", "bob", "--say", long, "--out", u.out}}, {"no style matches", []string{"try", "qwxz", "--out", u.out}},
		{"no phone can reach", []string{"try", "bob", "--base-url", "http://0.0.0.0", "--out", u.out}},
		{"--out", []string{"try", "bob", "--out", os.DevNull + "/x"}}, {"--out", []string{"try", "bob"}},
		{"empty", []string{"search"}}, {"limit is 500", []string{"search", long}}, {"--top", []string{"search", "bob", "--top", "0"}},
		{"unknown style", []string{"render", "beehive", "--out", png}}, {"unknown style", []string{"render", long, "--out", png}},
		{"no such file", []string{"render", "gone.glb", "--out", png}}, {"unknown view", []string{"render", "afro", "--view", "up", "--out", png}},
		{"1280x800", []string{"render", "afro", "--size", "99999x9", "--out", png}}, {"not a .glb", []string{"inspect", "main.go"}},
		{"unknown benchmark", []string{"bench", "nope"}}, {"cuda back end cannot run", []string{"bench", "--backend", "cuda"}},
		{"4 to 12 digits", []string{"pin"}}, {"0 phones", []string{"pair", "--revoke", "nobody"}}, {"not a .glb", []string{"open", "main.go"}},
		{"--dye", []string{"try", "bob", "--dye", "paint", "--out", u.out}}, {"--cut-now", []string{"try", "bob", "--cut-now", "beehive", "--out", u.out}},
		{"link_days", []string{"styles", "--config", u.settings("link_days = 0")}}, {"go together", []string{"styles", "--config", u.settings(`tls_key = "k"`)}},
		{"tls_cert", []string{"serve", "--listen", "127.0.0.1:0", "--config", u.settings("tls_key = 'k'\ntls_cert = 'c'")}},
		{"no display", []string{"kiosk"}}, {"settings", []string{"styles", "--config", "gone.toml"}}, {"--help", []string{"dance"}},
	} {
		refused(t, u.command(c.args...), c.want)
	}
	if stored, _ := os.ReadDir(filepath.Join(u.data, "handoffs")); len(stored) > 0 {
		t.Errorf("refused visits stored %v", stored)
	}
}

// The data folder is a small file system of its own, in a private mount namespace.
func TestAFullOrReadOnlyDataFolderLosesNothing(t *testing.T) {
	enginetest.NeedVectors(t)
	if output, err := exec.CommandContext(t.Context(), "unshare", "-rm", "mount", "-t", "tmpfs", "none", t.TempDir()).CombinedOutput(); err != nil {
		t.Skipf("this system allows no private mounts: %s", output)
	}
	for want, spoil := range map[string]string{"is full": "true", "is read-only": `mount -o remount,ro "$data"`} {
		u := newUnit(t)
		script := `data=$1 out=$2; mkdir "$data" && mount -t tmpfs -o size=10m none "$data" || exit 0
			try() { "$0" try bob --out "$out" --data "$data" --listen 127.0.0.1:8642; }
			list() { find "$data" -type f ! -name clock.json -exec cksum {} + | sort; }
			try >/dev/null && before=$(list) && ` + spoil + ` || exit 0
			try; failed=$?
			[ "$before" = "$(list)" ] && "$0" search bob --data "$data" >/dev/null || exit 0
			exit $failed`
		cmd := exec.CommandContext(t.Context(), "unshare", "-rm", "sh", "-c", script, os.Args[0], u.data, u.out)
		cmd.Env = u.command().Env
		refused(t, cmd, want)
	}
}

func TestBenchShowsTheVectorSolverBesideTheScalar(t *testing.T) {
	enginetest.NeedVectors(t)
	var results []bench.Result
	newUnit(t).json(&results, "bench", "sim/short-bob")
	if len(results) != 2 || results[0].Backend != kernel.Scalar || results[1].Backend != kernel.SIMD || results[1].Strands != 8412 || results[1].Points != 20 || results[1].MS <= 0 {
		t.Errorf("got %+v", results)
	}
}
