package main

import (
	"errors"
	"fmt"
	"log/slog"
	"os"

	"digitalsalon/engine/cuda"
	"digitalsalon/engine/kernel"
	"digitalsalon/provisioning/gpu"
)

// backend is what this run simulates and draws on.
var backend = kernel.OnProcessor()

// chooseBackend may hand the whole command over to salon-cuda, and then does not return. With no
// --backend it tries the card only for a long command, as a card takes longer to start than a picture to draw.
func (g *globals) chooseBackend(long bool) (err error) {
	if g.Backend != string(kernel.CUDA) && (g.Backend != "" || !long) {
		if g.Backend != "" {
			backend, err = kernel.ParseBackend(g.Backend)
		}
		return err
	}
	if cuda.Linked {
		g.noCard = useCard()
	} else {
		g.noCard = handOver()
	}
	if g.noCard != nil && g.Backend != "" && !errors.Is(g.noCard, errCrashed) {
		return fmt.Errorf("the cuda back end cannot run: %w", g.noCard)
	}
	return nil
}

var errCrashed = errors.New("the card is left alone until the next start")

func handOver() error {
	program, err := gpu.Probe()
	if err != nil {
		return err
	}
	code, crash := program.Run(os.Args[1:])
	if crash == nil {
		os.Exit(code)
	}
	return fmt.Errorf("%w, so %w", crash, errCrashed)
}

func useCard() error {
	card, err := cuda.Open(func(fault error) { warn(fmt.Errorf("%w. The processor takes over until the next start", fault)) })
	if err == nil {
		kernel.UseCard(card)
		backend = kernel.CUDA
		cardName = card.Name
	}
	return err
}

var cardName string

// sayBackend tells where hair runs, if the card was tried.
func (g *globals) sayBackend() {
	if g.noCard != nil {
		say(slog.LevelInfo, "hair runs on the processor: "+g.noCard.Error())
	} else if backend == kernel.CUDA {
		say(slog.LevelInfo, "hair runs on the "+cardName)
	}
}

// cardCommand is gpu.ProbeCommand.
type cardCommand struct{}

func (*cardCommand) Run() error {
	err := useCard()
	if err == nil {
		fmt.Println(cardName)
	}
	return err
}
