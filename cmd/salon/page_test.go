package main

import (
	"image"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"digitalsalon/engine/card"
)

// checkPage opens a copper look's page in Chromium.
func checkPage(t *testing.T, link string, want card.Card, webGL bool) {
	t.Helper()
	b := newBrowser(t, webGL)
	b.do(chromedp.Navigate(link))
	b.holds(`[...document.querySelectorAll('.views img')].filter((picture) => picture.naturalWidth > 0).length === 4`)
	b.holds(`getComputedStyle(document.body).margin === '0px' && !document.getElementById('print').hidden`)
	for _, zone := range []string{"fringe", "top", "crown", "back", "nape"} { // The sides may share a row.
		b.holds(`document.getElementById('` + zone + `').innerText.includes('` + card.Metric(want.Zones[zone].Stretched) + `')`)
	}
	name := "page-without-webgl"
	if b.says("opper"); webGL {
		b.holds(`!viewer.hidden && viewer.dataset.turn < 0`)
		b.do(chromedp.Tap(chromedp.CSS(`[data-step="1"]`)))
		b.holds(`viewer.dataset.turn >= 0`)
		name = "page-" + link[:4]
	}
	stage, err := chromedp.Run(b.ctx, chromedp.Evaluate[int](`Math.round(document.querySelector('.stage').offsetTop)`))
	if err != nil || share(b.screenshot(name), image.Rect(20, stage, 340, stage+320), coppery) < 0.04 {
		t.Errorf("the page shows no copper hair: %v", err)
	}
}

func TestTheStandalonePageWorksOffline(t *testing.T) {
	u := newUnit(t)
	result := u.try("a copper pixie")
	checkPage(t, "file://"+filepath.Join(u.out, "handoff.html"), result.Card, true)
}

// served moves a link of try's to a running server.
func served(link, base string) string { return strings.Replace(link, "http://127.0.0.1:8642", base, 1) }

func TestFullCardsFitTheBudgetASmallPhoneAndOneSheet(t *testing.T) {
	u, b := newUnit(t), newBrowser(t, false)
	base, _ := u.start("serve", "--listen", "127.0.0.1:0")
	b.do(chromedp.EmulateViewport(320, 640))
	told := []string{"--name", "Client", "--keep", strings.Repeat("Leave the length at the very front alone. ", 7), "--colour-now", "dark brown", "--dye", "henna"}
	for name, args := range map[string][]string{
		"fade":   {"a skin fade", "--say", "give me a full beard", "--say", "number 1 on the left side", "--say", "platinum with dark roots", "--cut-now", "buzz"},
		"curls":  {"long blonde ringlets", "--say", "two inches off", "--say", "add curtain bangs", "--cut-now", "one-length", "--texture", "3C"},
		"perm":   {"an undercut", "--say", "make it curly", "--say", "give me a goatee", "--say", "honey highlights", "--cut-now", "one-length", "--texture", "1B"},
		"braids": {"knotless braids", "--say", "honey highlights", "--cut-now", "twa"},
	} {
		b.do(chromedp.Navigate(served(u.try(append(args, told...)...).URL, base)))
		b.says("atch test")
		b.screenshot("card-" + name)
		b.holds(`performance.getEntriesByType('resource').every((each) => each.name.startsWith(location.origin))`)
		size, err := chromedp.Run(b.ctx, chromedp.Evaluate[int](`performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)`))
		if t.Log(name, size, "bytes"); err != nil || size < 50_000 || size > 300_000 {
			t.Errorf("%s takes %d bytes, %v", name, size, err)
		}
		for _, paper := range []chromedp.PaperSize{chromedp.PaperA4, chromedp.PaperLetter} {
			sheets, err := chromedp.Run(b.ctx, chromedp.PrintToPDF(chromedp.PDFPaper(paper)))
			if dir := os.Getenv("SALON_SCREENSHOTS"); dir != "" {
				_ = os.WriteFile(filepath.Join(dir, "card-"+name+".pdf"), sheets, 0o600)
			}
			if count := len(regexp.MustCompile(`/Type /Page\b`).FindAll(sheets, -1)); err != nil || count != 1 {
				t.Errorf("%s prints on %d sheets of %v, %v", name, count, paper, err)
			}
		}
	}
}

func TestAStylistPairsAPhoneAndAnswersAClient(t *testing.T) {
	u, stylist := newUnit(t), newBrowser(t, false)
	base, _ := u.start("serve", "--listen", "127.0.0.1:0")
	tried := u.try("a wavy lob", "--name", "Client", "--say", "two inches off")
	tap := func(id string) { stylist.do(chromedp.Tap(chromedp.CSS(id))) }

	var invitation struct{ URL string }
	u.json(&invitation, "pair", "--base-url", base, "--out", filepath.Join(u.out, "pair.png"))
	stylist.do(chromedp.Navigate(scan(decode(t, read(t, filepath.Join(u.out, "pair.png"))))), chromedp.SendKeys(chromedp.ID("name"), "Chair two"))
	stylist.screenshot("pair")
	tap("button")
	stylist.says(tried.Code)

	// A file from another unit.
	other := newUnit(t)
	other.try("a skin fade", "--name", "Visitor")
	tap("summary")
	stylist.do(chromedp.SetUploadFiles(chromedp.ID("file"), []string{filepath.Join(other.out, "handoff.glb")}))
	tap("details button")
	stylist.says("For Visitor")
	tap(".brand a")
	stylist.says("Open a 3D file")
	stylist.screenshot("board")

	stylist.do(chromedp.SendKeys(chromedp.ID("q"), strings.ToLower(tried.Code)+"\r"))
	stylist.says("1 found")
	tap(".board a")
	stylist.says("two inches off")
	stylist.do(chromedp.SendKeys(chromedp.ID("text"), "Lovely. Come with dry hair."))
	tap("#approve")
	stylist.says("Chair two approved this")
	stylist.screenshot("look-for-staff")

	var left []any
	if u.json(&left, "pair", "--revoke", "chair two"); len(left) != 0 {
		t.Errorf("still paired: %v", left)
	}
	stylist.do(chromedp.Reload())
	stylist.says("not paired")

	stylist.do(chromedp.Navigate(served(tried.URL, base)))
	stylist.says("Come with dry hair")
	tap("#delete")
	tap("#confirm")
	stylist.says("is deleted")
	if _, err := os.Stat(tried.Handoff); err == nil {
		t.Error("its file is still on disk")
	}
}
