package kiosk

import (
	"image"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"digitalsalon/engine/hair"
)

func TestFindAnswersEveryRequest(t *testing.T) {
	r := newRig(t, small)
	r.tap("Start")
	r.find("zzz")
	if !strings.Contains(r.text(), "short or long") {
		t.Errorf("nonsense shows %q", r.tony)
	}
	for range 2000 {
		r.Type('é')
	}
	if r.Type(Backspace); len([]rune(r.typing.text)) != 499 {
		t.Errorf("the field holds %d characters", len([]rune(r.typing.text)))
	}
	r.tap("Clear", "Back")
	r.find("pink pixie")
	r.until("three pictures", func() bool { return r.Outline().Pictures == 3 })
	if l := r.state.draft.Look; l.Recipe.ID != "pixie" || l.Colour.Name != "pink" {
		t.Errorf("wearing %s in %s", l.Recipe.ID, l.Colour.Name)
	}
}

func TestTryingOtherStylesLosesNoWork(t *testing.T) {
	r := styling(t, "bob")
	for _, key := range "make it copper\na pixie instead\n" {
		r.Type(key)
		r.settle()
	}
	if r.screen != Find || r.state.draft.Look.Recipe.ID != "pixie" {
		t.Fatalf("on %s, wearing %s", r.screen, r.state.draft.Look.Recipe.ID)
	}
	r.tap("Back to my look")
	if words := r.state.draft.Words(); r.state.draft.Look.Shade().Name != "copper" || !r.state.canUndo || len(words) != 2 {
		t.Errorf("came back to %s, with the words %q", r.state.draft.Look.Shade().Name, words)
	}
}

func TestWhatTheClientSaysOfThemselvesOutlastsStylesAndKeepsEdits(t *testing.T) {
	r := newRig(t, small)
	r.tap("Start", "Face: amber", "Skin", "Tone 9", "Curl type", "3B", "Hair", "Coarse", "Colour", "black", "Box dye")
	r.find("shag")
	r.tap("Style this look", "2 cm off", "Step: You", "Curl type", "4A")
	l := r.state.draft.Look
	if l.Recipe.Cut != "Shag" || l.Face != "amber" || l.Skin != 9 || l.Recipe.Texture != "4A" || l.Thickness != "coarse" || l.Colour.Name != "black" || len(l.Edits) != 1 {
		t.Errorf("wearing %s on %+v, %s %s %s, with %d edits", l.Recipe.ID, l.Person(), l.Thickness, l.Colour.Name, l.Recipe.Texture, len(l.Edits))
	}
}

func TestAClientCanStartFromTheirOwnHair(t *testing.T) {
	r := newRig(t, small)
	r.tap("Start", "Start from my hair", "Kind", "Faded", "french-crop", "This is nearest")
	before := r.state.worn
	r.tap("Top longer", "Top longer", "That's my hair now")
	if now := r.state.worn; now["top"] < before["top"]+5 || r.screen != Style || r.you.Hair == nil || len(r.you.Hair.Edits) != 2 {
		t.Errorf("went from %v to %v, on %s", before, now, r.screen)
	}
}

func TestUndoAndRedoWalkThroughEveryKindOfEdit(t *testing.T) {
	r := styling(t, "long layers")
	keys := []string{r.state.key}
	for _, edit := range []func(){
		func() { r.tap("Fringe", "Fringe: blunt") }, func() { r.tap("Colour", "copper") }, func() { r.tap("Curl", "Set: waves") },
		func() { r.tap("More tools", "Scissors"); r.stroke(0.1, 0.5, 0.9, 0.5) }, func() { r.tap("Beard", "Beard: goatee") },
	} {
		if edit(); r.state.key == keys[len(keys)-1] {
			t.Fatalf("edit %d changed nothing: %s", len(keys), r.tony)
		}
		keys = append(keys, r.state.key)
	}
	for i := len(keys) - 2; i >= 0; i-- {
		if r.tap("Undo"); len(r.state.draft.Look.Edits) != i {
			t.Fatalf("undo left %d edits, not %d", len(r.state.draft.Look.Edits), i)
		}
	}
	for _, key := range keys[1:] {
		if r.tap("Redo"); r.state.key != key {
			t.Fatal("redo gave another look")
		}
	}
}

func TestThreeLooksAreKeptAndCompared(t *testing.T) {
	r := styling(t, "pixie")
	r.tap("Colour", "pink", "Save to compare", "blue", "Save to compare", "red", "Save to compare", "black", "Compare")
	r.until("three pictures", func() bool { return r.Outline().Pictures == 3 })
	if r.tap("Remove 1", "Save the look that I have on", "Wear 1"); len(r.kept) != 3 || r.state.draft.Look.Shade().Name != "blue" {
		t.Errorf("%d looks are kept, and %s is worn", len(r.kept), r.state.draft.Look.Shade().Name)
	}
}

func TestTwoFingersZoomAndMoveAndCutNothing(t *testing.T) {
	r := styling(t, "bob")
	r.tap("More tools", "Scissors")
	centre := middle(r.stageBox)
	r.Press(1, centre.Sub(image.Pt(60, 0)))
	r.Drag(1, centre.Sub(image.Pt(20, 0)))
	r.Press(2, centre.Add(image.Pt(20, 0)))
	r.Drag(1, centre.Sub(image.Pt(40, 30)))
	r.Release(2, centre.Add(image.Pt(40, -30)))
	r.Release(1, centre.Add(image.Pt(90, 0)))
	r.until("the view", func() bool { return r.view.Zoom > 0 })
	if r.settle(); r.view.Zoom < 0.45 || r.view.Zoom > 0.55 || r.view.Up <= 0 || r.state.canUndo {
		t.Errorf("the view is %+v, and there are %d edits", r.view, len(r.state.draft.Look.Edits))
	}
	r.tap("View", "Centre")
	r.until("the first view", func() bool { return r.view.Zoom == 0 && r.view.Up == 0 })
}

func TestAFlickCoastsAndATouchStopsItWithoutChoosing(t *testing.T) {
	r := newRig(t, small)
	r.tap("Start", "Find a haircut", "Browse all")
	at, wearing := middle(r.scroll.area), r.trying
	r.Press(0, at)
	for range 5 {
		at.Y -= 14
		r.Drag(0, at)
		r.wait(16 * time.Millisecond)
	}
	r.Release(0, at)
	dragged := r.scroll.at
	for range 10 {
		r.wait(16 * time.Millisecond)
	}
	coasted := r.scroll.at
	r.Press(0, at)
	r.Release(0, at)
	if r.wait(time.Second); dragged < 100 || coasted < dragged+100 || r.scroll.at != coasted || r.trying != wearing {
		t.Errorf("dragged to %g, coasted to %g and stopped at %g, on %s", dragged, coasted, r.scroll.at, r.trying)
	}
}

func TestAKeyboardAloneGetsToTheCode(t *testing.T) {
	r := newRig(t, small)
	r.Type(Enter)
	for _, name := range []string{"Find a haircut", "Style this look", "Colour", "pink", "Next: portrait", "Share with my stylist", "Get my QR code"} {
		r.settle()
		for presses := 0; r.focus != name; presses++ {
			if r.Type(BackTab); presses > 80 {
				t.Fatalf("Tab never reaches %q on %s", name, r.screen)
			}
		}
		r.Type(Enter)
	}
	r.until("the code", func() bool { return r.sharing.url != "" })
	if pink, _ := hair.FindColour("pink"); !r.state.draft.Look.Shade().Equal(pink) {
		t.Errorf("shared %v", r.state.draft.Look.Shade())
	}
}

func TestTenThousandRandomTouchesNeverLeaveADeadScreen(t *testing.T) {
	r := newRig(t, image.Pt(344, 216))
	random := rand.New(rand.NewPCG(7, 7))
	anywhere := func() image.Point { return image.Pt(random.IntN(r.area.X+8)-4, random.IntN(r.area.Y+8)-4) }
	seen := map[Screen]bool{}
	for touch := range 10_000 {
		finger, at := random.IntN(3), anywhere()
		r.Press(finger, at)
		for range random.IntN(9) - 5 {
			at = anywhere()
			r.Drag(finger, at)
		}
		if random.IntN(12) > 0 { // Now and then a finger stays down.
			r.Release(finger, at)
		}
		if random.IntN(40) == 0 {
			r.Type([]rune{Tab, Enter, Escape, ArrowDown, ArrowLeft, UndoKey, 'b', Backspace}[random.IntN(8)])
		}
		if touch%2500 == 2499 {
			r.area = image.Pt(r.area.Y, r.area.X)
		}
		if r.wait(30 * time.Millisecond); touch%100 == 0 {
			r.settle()
		}
		if seen[r.screen] = true; len(r.Outline().Controls) == 0 {
			t.Fatalf("nothing to tap on %s", r.screen)
		}
	}
	for finger := range 3 {
		r.Release(finger, image.Point{})
	}
	for presses := 0; r.screen != Attract; presses++ {
		if r.tap("Back"); presses > 14 {
			t.Fatalf("Back goes round in circles at %s", r.screen)
		}
	}
	r.tap("Start")
	r.until("a picture at rest", func() (refined bool) {
		r.ShowStage(func(_ *image.RGBA, still bool) { refined = still })
		return refined
	})
	if len(seen) < 10 {
		t.Errorf("reached only %v", seen)
	}
}

func TestALookThatIsSavedWhileItChangesIsTheChangedOne(t *testing.T) {
	r := styling(t, "buzz")
	r.named("Longer all over").Tap()
	r.named("Save to compare").Tap()
	if r.settle(); len(r.kept) != 1 || len(r.kept[0].Look.Edits) != 1 {
		t.Errorf("it kept %d looks, or one from before the change", len(r.kept))
	}
}
