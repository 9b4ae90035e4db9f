package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"time"

	"github.com/schollz/progressbar/v3"

	"digitalsalon/assets"
	"digitalsalon/engine/catalog"
	"digitalsalon/engine/embed"
	"digitalsalon/provisioning/config"
	"digitalsalon/provisioning/setup"
	"digitalsalon/store"
)

// briefLesson is the most sentences that a command embeds before it answers: about a second's work.
const briefLesson = 150

// lessonFor loads the search model. The built-in styles' vectors are kept beside it, so
// that every data folder shares them, and the salon's own are in the data folder.
func lessonFor(settings config.Config, threads int) (catalog.Lesson, error) {
	folder, err := modelFolder(setup.SearchModel(), settings.SearchModel)
	if err != nil {
		return catalog.Lesson{}, err
	}
	encoder, err := embed.Open(folder, threads)
	cache, _ := setup.DefaultCache() // modelFolder has found it.
	return catalog.Lesson{Encoder: encoder, Shelves: []catalog.Shelf{openStore(settings), &store.Store{Dir: cache.Dir, Warn: warn}}}, err
}

// learn gives a catalogue search by meaning, if that takes at most some sentences, or 0 for any number.
func learn(ctx context.Context, styles *catalog.Catalog, settings config.Config, most int) {
	lesson, err := lessonFor(settings, 1)
	if lesson.Most = most; err == nil {
		err = styles.Learn(ctx, lesson)
	}
	if err != nil && ctx.Err() == nil {
		warn(fmt.Errorf("%w. Until then search is by words alone", err))
	}
}

// learnMeanwhile learns in the background. The function that it returns stops it and keeps its work.
func learnMeanwhile(ctx context.Context, styles *catalog.Catalog, settings config.Config) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	done := make(chan struct{})
	go func() {
		defer close(done)
		learn(ctx, styles, settings, 0)
	}()
	return func() { cancel(); <-done }
}

// searchable returns the catalogue for one command's searches.
func (g *globals) searchable() (*catalog.Catalog, error) {
	settings, err := g.settings(addressFlags{})
	if err != nil {
		return nil, err
	}
	styles, err := g.catalog()
	if err == nil {
		learn(context.Background(), styles, settings, briefLesson)
	}
	return styles, err
}

// buildIndex embeds what is new among the built-in styles, and then among the salon's.
func (g *globals) buildIndex(ctx context.Context) error {
	settings, err := g.settings(addressFlags{})
	if err != nil {
		return err
	}
	lesson, err := lessonFor(settings, min(runtime.NumCPU(), 4))
	if err != nil {
		return err
	}
	var bar *progressbar.ProgressBar
	lesson.Progress = func(done, total int) {
		if done == 1 {
			bar = progressbar.NewOptions(total, progressbar.OptionSetWriter(os.Stderr), progressbar.OptionThrottle(time.Second),
				progressbar.OptionOnCompletion(func() { fmt.Fprintln(os.Stderr) }))
		}
		_ = bar.Set(done)
	}
	builtIn, err := catalog.Open(catalog.Source{BuiltIn: assets.Recipes(), Lengths: assets.Lengths})
	if err != nil {
		return err
	}
	shared := lesson
	shared.Shelves = lesson.Shelves[1:]
	if err := builtIn.Learn(ctx, shared); err != nil {
		return err
	}
	if _, err := os.Stat(openStore(settings).StylesDir()); errors.Is(err, os.ErrNotExist) {
		return nil
	}
	all, err := g.catalog()
	if err != nil {
		return err
	}
	return all.Learn(ctx, lesson)
}
