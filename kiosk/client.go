package kiosk

import (
	"fmt"
	"image"
	"time"

	"digitalsalon/engine/catalog"
	"digitalsalon/kiosk/visit"
	"digitalsalon/store"
)

const (
	idleWarning = 90 * time.Second
	idleWipe    = 120 * time.Second
)

// client is all that the screens know of one client. Wiping it ends the visit.
type client struct {
	id        int       // tells answers to an earlier client from those to this one
	lastTouch time.Time // zero while no client is there
	recorded  time.Time // when the visit was last written down
	unsaved   bool
	warned    bool
	unveiled  bool // the stage has shown a picture that is not the last client's

	screen    Screen
	trail     []Screen // the way back
	arrived   time.Time
	tab       map[Screen]string
	scroll    scroll
	focus     string // the control that a keyboard is on
	lowReach  bool
	viewing   bool // the buttons for the view are open
	typing    *typing
	listening *listening
	pictures  map[string]image.Image
	wanted    []sitting

	you        visit.Client
	own        own
	facesWorn  int // tells pictures of one face from those of the last
	bringing   bringing
	plain      string // the ID of the style that is most like the hair in their selfie
	tony       string
	next       []string // things that Tony suggests saying
	chat       []message
	wish       string
	matches    []catalog.Match
	first      int // of matches, on show
	filter     filter
	trying     string       // the ID of the style on the stage
	givenEdits int          // of those on the stage, how many came with the match
	chosen     bool         // the client picked it, and not the kiosk
	left       *visit.Draft // what they had made before they tried another

	state   state // of the stage, after the last order
	view    View
	pending int // orders that the stage has not answered
	waiting time.Time
	toolbox toolbox
	kept    []keptLook
	pose    pose
	sharing sharing

	rendered taken // the last studio portrait
	imagined imagined
	evenness evenness
	reopened *store.Summons // the handoff that this visit revises
	staff    staff
}

// greet readies the screens for a new client.
func (a *App) greet() {
	a.stopSharing()
	a.stopListening()
	a.stopPairing()
	a.stopImagining()
	a.stopBringing()
	a.client = client{
		id: a.id + 1, screen: Attract, arrived: a.now, tab: map[Screen]string{}, pictures: map[string]image.Image{},
		chat: []message{{text: greeting}}, matches: unranked(a.showcase), toolbox: newToolbox(),
	}
	a.fingers, a.show.next, a.show.paused, a.changed = nil, time.Time{}, false, true
	a.stage.clear()
}

// wipe forgets the client, on the screen and on disk.
func (a *App) wipe() {
	a.offer = nil
	a.records.add(nil)
	a.greet()
}

// touched notes that a client is there.
func (a *App) touched() {
	a.changed = a.changed || a.warned
	a.lastTouch, a.warned, a.unsaved = a.now, false, true
}

func (a *App) watchIdle() {
	switch idle := a.now.Sub(a.lastTouch); {
	case a.offer != nil && !a.offer.standsAt(a.now):
		a.wipe()
	case a.lastTouch.IsZero():
	case idle >= idleWipe && a.screen == Attract:
		a.lastTouch, a.show.paused, a.changed = time.Time{}, false, true
	case idle >= idleWipe, idle >= staffTime && a.screen == Staff && a.staff.pairing.link == "":
		a.wipe()
	case idle >= idleWarning && !a.warned && a.screen != Attract:
		a.warned, a.changed = true, true
	}
}

// idleNotice counts down to the wipe, over everything else.
func (a *App) idleNotice(p pane) {
	left := a.lastTouch.Add(idleWipe).Sub(a.now)
	a.redrawAt(a.now.Add(left%time.Second + time.Millisecond))
	card := p.dialogue("Are you still there?", fmt.Sprintf("To keep your visit private, I'll clear it in %d seconds.", int(left.Seconds()+0.999)))
	yes, no := card.halves()
	p.pill(yes, "", "I'm still here", accent, func() {})
	p.pill(no, "clear", "Done", soft, a.wipe)
}
