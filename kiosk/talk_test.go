package kiosk

import (
	"context"
	"slices"
	"strings"
	"testing"
)

// scriptedEars hear one text once they are told to finish.
type scriptedEars struct {
	text   string
	closed chan struct{}
}

func (scriptedEars) Ready() bool { return true }

func (e scriptedEars) Listen(ctx context.Context, finish <-chan struct{}, level func(float32, bool)) (string, error) {
	level(0.8, false)
	select {
	case <-finish:
		return e.text, nil
	case <-ctx.Done():
		close(e.closed)
		return "", ctx.Err()
	}
}

func TestSpokenWordsCanBeCorrectedBeforeTheyAct(t *testing.T) {
	r := styling(t, "bob")
	if !r.Outline().Controls["Speak"].Empty() {
		t.Error("a microphone is offered where there is none")
	}
	ears := scriptedEars{"make it pint", make(chan struct{})}
	r.salon.Ears = ears
	r.tap("Speak")
	r.until("the meter", func() bool { return r.listening.levels[len(r.listening.levels)-1] == 0.8 })
	r.tap("That's all")
	r.until("the words", func() bool { return r.typing.text == ears.text })
	if r.tap("Backspace", "k", "Send"); r.state.draft.Look.Shade().Name != "pink" {
		t.Errorf("it is %s; Tony says %q", r.state.draft.Look.Shade().Name, r.tony)
	}
	r.tap("Speak", "Done")
	<-ears.closed
}

func TestTonyAsksAndHisSuggestionsCanBeTapped(t *testing.T) {
	r := styling(t, "long layers")
	say := func(text string) {
		r.hear(text)
		r.settle()
		r.settle() // Its answer may have led to another order.
	}
	if say("a side part"); !strings.Contains(r.tony, "Where") || r.state.canUndo {
		t.Errorf("Tony says %q", r.tony)
	}
	if r.tap("Say: Part it on my right"); r.state.draft.Look.Chosen("parting") != "right" {
		t.Errorf("Tony says %q", r.tony)
	}
	if say("thin it out"); r.toolbox.held == nil || r.toolbox.held.label != "Thin" {
		t.Errorf("holding %v", r.toolbox.held)
	}
	if say("keep this and make a portrait"); r.screen != Portrait || len(r.kept) != 1 {
		t.Errorf("on %s, with %d kept", r.screen, len(r.kept))
	}
	if say("my hair is 3C, I want a pixie and make it red"); r.screen != Find || r.you.Texture != "3C" {
		t.Errorf("on %s, for %s hair", r.screen, r.you.Texture)
	}
	if l := r.state.draft.Look; !strings.Contains(strings.ToLower(l.Recipe.Cut), "pixie") || l.Recipe.Texture != "3C" || l.Shade().Name != "red" {
		t.Errorf("wearing %s on %s, in %s", l.Recipe.Cut, l.Recipe.Texture, l.Shade().Name)
	}
}

func TestWhatTonyCannotDoReachesTheStylist(t *testing.T) {
	r := styling(t, "buzz")
	r.hear("add a line up")
	if r.settle(); !strings.Contains(r.tony, "stylist") {
		t.Errorf("Tony says %q", r.tony)
	}
	r.tap("Step: Share")
	if _, contents := r.shared(); !slices.Equal(contents.Client.Asked, []string{"add a line up"}) {
		t.Errorf("the stylist reads %q", contents.Client.Asked)
	}
}

func TestWordsOnFindGoOnFromTheLastRequest(t *testing.T) {
	r := newRig(t, small)
	r.tap("Start", "Face: sand")
	r.find("a bob with stubble")
	r.tap(r.matches[1].ID)
	if beard := r.state.draft.Look.Beard(); beard != "stubble" {
		t.Errorf("the second candidate has %q", beard)
	}
	second := r.trying
	if r.find("in copper"); r.trying != second || r.state.draft.Look.Shade().Name != "copper" {
		t.Errorf("wearing %s in %s", r.trying, r.state.draft.Look.Shade().Name)
	}
	if r.find("but softer"); !strings.Contains(strings.ToLower(r.state.draft.Look.Recipe.Cut), "ob") || r.state.draft.Look.Shade().Name != "copper" {
		t.Errorf("wearing %s", r.trying)
	}
}
