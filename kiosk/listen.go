package kiosk

import (
	"context"
	"log/slog"
	"strings"
)

// listening is the microphone, while it is open.
type listening struct {
	cancel   func()
	finish   func()
	levels   [31]float32 // the latest last
	thinking bool
}

// canListen reports whether to offer the microphone.
func (a *App) canListen() bool { return a.salon.Ears != nil && a.salon.Ears.Ready() }

// speak opens the keyboard with the microphone on.
func (a *App) speak() {
	a.talk()
	a.listen()
}

// listen adds what is said next to the text, where it can be corrected before it is sent.
func (a *App) listen() {
	ctx, cancel := context.WithCancel(context.Background())
	finished, finish := context.WithCancel(context.Background())
	l, t, reply := &listening{cancel: cancel, finish: finish}, a.typing, a.reply()
	a.listening, t.prompt = l, "I'm listening. I stop when you do."
	go func() {
		text, err := a.salon.Ears.Listen(ctx, finished.Done(), func(loudness float32, thinking bool) {
			reply(func() {
				copy(l.levels[:], l.levels[1:])
				l.levels[len(l.levels)-1], l.thinking = loudness, thinking
			})
		})
		reply(func() {
			if a.listening != l {
				return
			}
			a.stopListening()
			switch heard := []rune(strings.TrimSpace(t.text + " " + text)); {
			case err != nil:
				slog.Error("cannot listen", "cause", err)
				t.prompt = "I can't hear just now. Please type it."
			case text == "":
				t.prompt = "I didn't hear anything. Try again, or type it."
			default:
				t.text, t.prompt = string(heard[:min(len(heard), t.most)]), "Is that right? Correct it if not, and send it."
			}
		})
	}()
}

func (a *App) stopListening() {
	if a.listening != nil {
		a.listening.cancel()
	}
	a.listening = nil
}

// meter shows, in place of the keys, that the microphone is open and how loud it is.
func (a *App) meter(p pane) {
	const bar, pitch, tallest = 12, 24, 190
	l := a.listening
	p.tony(box{0, 10, p.w, 130}, either(l.thinking, "One moment…", a.typing.prompt))
	middle := 140 + (p.h-140-92)/2
	for i, level := range l.levels {
		height := bar + (tallest-bar)*float64(level)
		p.add(box{p.w/2 + (float64(i)-float64(len(l.levels))/2)*pitch, middle - height/2, bar, float64(int(height/4) * 4)}, bar/2, Widget{Fill: accent})
	}
	typeIt, finish := box{0, p.h - 92, p.w, 92}.halves()
	p.pill(typeIt, "keyboard", "Type it instead", soft, func() {
		a.stopListening()
		a.typing.prompt = "Type it in your own words."
	})
	p.pill(finish, "microphone", "That's all", accent, onlyIf(!l.thinking, l.finish))
}
