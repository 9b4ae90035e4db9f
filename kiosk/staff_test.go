package kiosk

import (
	"errors"
	"path"
	"strings"
	"testing"
	"time"

	"digitalsalon/kiosk/visit"
	"digitalsalon/store"
)

func (r *rig) says(text string) {
	r.t.Helper()
	r.until(text, func() bool { return strings.Contains(r.text(), text) })
}

func (r *rig) unlock() {
	r.t.Helper()
	if err := r.salon.Store.SetPIN("2580"); err != nil {
		r.t.Fatal(err)
	}
	r.tap("Staff", "2", "5", "8", "0", "Unlock")
	r.says("Pair a phone")
}

// summon asks for a look as a phone does, while the screens keep running.
func (r *rig) summon(summons store.Summons) (err error) {
	answered := make(chan error, 1)
	go func() { answered <- r.salon.Store.Summon(r.t.Context(), summons) }()
	r.until("the answer", func() bool { return len(answered) > 0 })
	return <-answered
}

func TestTheStaffScreenIsBehindThePINAndLocksItself(t *testing.T) {
	r := newRig(t, small)
	r.tap("Staff")
	r.says("salon pin")
	r.tap("0", "0", "0", "0", "Unlock")
	r.until("the answer", func() bool { return !r.staff.busy })
	if r.staff.open {
		t.Fatal("it opens with no PIN set")
	}
	r.tap("Done")
	r.unlock()
	if r.wait(staffTime); r.screen != Attract || r.salon.Store.Visit() != nil {
		t.Fatalf("it is left on %s", r.screen)
	}
	r.tap("Staff")
	for _, key := range "2581\n" {
		r.Type(key)
	}
	if r.says("not the PIN"); r.staff.open {
		t.Error("a wrong PIN opens it")
	}
}

func TestAPhoneIsPairedAndRemovedOnTheStaffScreen(t *testing.T) {
	r := newRig(t, small)
	r.unlock()
	invite := func() store.Token {
		r.tap("Pair a phone")
		r.says("fingerprint starts 12 34")
		return store.Token(path.Base(r.staff.pairing.link))
	}
	cancelled := invite()
	r.tap("Back")
	r.until("the invitation to end", func() bool { return !r.salon.Store.Invited(cancelled) })

	secret, err := r.salon.Store.Pair(invite(), "chair two")
	if err != nil {
		t.Fatal(err)
	}
	r.wait(time.Second)
	r.says("chair two")
	r.tap("Remove 1")
	r.until("the phone to be shut out", func() bool {
		_, paired := r.salon.Store.Phone(secret)
		return !paired
	})
}

func TestAReopenedLookIsRevisedUnderItsLink(t *testing.T) {
	r := styling(t, "bob")
	r.tap("1 cm off", "Step: Share", "Name", "a", "n", "OK")
	link, original := r.code(), r.state.key
	summons := store.Summons{Token: store.Token(path.Base(link)), Revision: 1, By: "chair two"}
	if err := r.summon(summons); !errors.Is(err, store.ErrKioskBusy) || r.screen != Code {
		t.Fatalf("in the middle of a visit it gives %v", err)
	}
	r.tap("Done")
	if err := r.summon(summons); err != nil {
		t.Fatal(err)
	}
	r.until("the look", func() bool { return r.screen == Style })
	if r.settle(); r.state.key != original || !r.state.canUndo || r.code() != link || r.sharing.revision != 1 {
		t.Fatal("an unchanged look should be just as it was stored")
	}
	if r.tap("Step: Style", "Colour", "pink", "Step: Portrait"); r.code() != link || r.sharing.revision != 2 {
		t.Fatalf("a changed one is revision %d", r.sharing.revision)
	}
	stored, _ := r.salon.Store.Handoff(summons.Token)
	first, _ := visit.ReadSummary(stored.Dir(1))
	second, _ := visit.ReadSummary(stored.Dir(2))
	if first.Card.Colour.Name == "pink" || second.Card.Colour.Name != "pink" || second.Client.Name != "An" || first.Portrait != "" || second.Portrait == "" || stored.Notes[0].By != "chair two" {
		t.Errorf("stored %+v, then %+v", first.Card.Colour, second.Card.Colour)
	}

	if r.tap("Done", "Start"); r.code() == link {
		t.Error("the next client's look joined the last one's link")
	}
	r.tap("Done")
	r.unlock()
	r.tap("Search", "a", "n", "Find")
	r.until("the search", func() bool { return len(r.staff.looks) == 1 })
	r.tap("Open 1")
	r.until("the latest revision", func() bool { return r.state.draft.Look.Shade().Name == "pink" && r.screen == Style })
}

func TestTheKioskOffersToEvenUpACut(t *testing.T) {
	r := styling(t, "long straight hair")
	r.tap("More tools", "Scissors")
	r.stroke(0.5, 0.6, 0.95, 0.7)
	r.tap("Step: Share")
	r.says("Even it up")
	r.tap("Even it up")
	stored, _ := r.salon.Store.Handoff(store.Token(path.Base(r.code())))
	if saved, err := visit.ReadSummary(stored.Dir(1)); err != nil || len(saved.Look.Edits) != 2 || len(saved.Card.Uneven) > 0 {
		t.Errorf("it is still uneven: %q, %v", saved.Card.Uneven, err)
	}
}

func TestOnALocalAddressTheScreenNamesTheWiFi(t *testing.T) {
	r := styling(t, "bob")
	r.salon.WiFi = visit.WiFi{Name: "Guests", Password: "secret"}
	if r.code(); strings.Contains(r.text(), "Wi-Fi") {
		t.Error("a public address needs no Wi-Fi")
	}
	r.salon.BaseURL = func() (string, error) { return "http://192.168.1.20:8642", nil }
	link := r.code()
	if text := r.text(); !strings.Contains(text, "“Guests”") || !strings.Contains(text, store.Token(path.Base(link)).Code()) || !strings.Contains(text, "stylist has it") {
		t.Errorf("it says %q", text)
	}
	if r.tap("Wi-Fi code"); r.sharing.qr.text != r.salon.WiFi.JoinCode() || r.Outline().Pictures != 1 {
		t.Errorf("the code is %q", r.sharing.qr.text)
	}
}
