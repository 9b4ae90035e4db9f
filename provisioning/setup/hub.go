package setup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/schollz/progressbar/v3"
)

// Model is some files of one revision of a repository on the Hugging Face hub.
type Model struct {
	Name       string // what it is for
	Repository string
	Revision   string
	Files      []File
	Excerpts   map[string]Excerpt // by path
}

// File is one pinned file of a Model.
type File struct {
	Path   string
	Bytes  int64
	SHA256 string
}

// Excerpt says that a File is a part of a larger one on the hub.
type Excerpt struct {
	Of   string
	From int64
}

// patience is how long the hub may send nothing.
const patience = 2 * time.Minute

// About implements Part.
func (m Model) About() (name, source string) { return m.Name, m.Repository }

func (m Model) dir(c Cache) string { return filepath.Join(c.Dir, "models", m.Repository) }

// Folder returns the folder of an installed model, laid out as its repository is.
func (c Cache) Folder(m Model) (string, error) {
	for _, f := range m.Files {
		if info, err := os.Stat(filepath.Join(m.dir(c), f.Path)); err != nil || info.Size() != f.Bytes {
			return "", notInstalled(m.Name)
		}
	}
	return m.dir(c), nil
}

func (m Model) install(ctx context.Context, c Cache, progress io.Writer) (fetched bool, err error) {
	hub := strings.TrimRight(cmp.Or(os.Getenv("HF_ENDPOINT"), "https://huggingface.co"), "/")
	for _, f := range m.Files {
		final := filepath.Join(m.dir(c), f.Path)
		if verify(final, f.SHA256) == nil {
			continue
		}
		source := cmp.Or(m.Excerpts[f.Path], Excerpt{Of: f.Path})
		source.Of = strings.Join([]string{hub, m.Repository, "resolve", m.Revision, source.Of}, "/")
		if err := f.fetch(ctx, source, final, progress); err != nil {
			return false, err
		}
		fetched = true
	}
	return fetched, nil
}

// fetch carries on from what an earlier try left.
func (f File) fetch(ctx context.Context, source Excerpt, final string, progress io.Writer) error {
	if err := os.MkdirAll(filepath.Dir(final), 0o755); err != nil {
		return err
	}
	draft, err := os.OpenFile(final+".part", os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o644)
	if err != nil {
		return err
	}
	defer draft.Close()
	if errors.Is(syscall.Flock(int(draft.Fd()), syscall.LOCK_EX|syscall.LOCK_NB), syscall.EWOULDBLOCK) {
		return errors.New("another `salon setup` is downloading it")
	}
	have, err := draft.Seek(0, io.SeekEnd)
	if err != nil {
		return err
	}
	if have < f.Bytes {
		if err := f.download(ctx, source, draft, have, progress); err != nil {
			if wrapped, ok := errors.AsType[*url.Error](err); ok {
				err = wrapped.Err
			}
			return unfinished(err)
		}
	}
	if err := verify(draft.Name(), f.SHA256); err != nil {
		return errors.Join(err, os.Remove(draft.Name()))
	}
	return os.Rename(draft.Name(), final)
}

func (f File) download(ctx context.Context, source Excerpt, draft *os.File, have int64, progress io.Writer) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	stalled := time.AfterFunc(patience, func() { cancel(errors.New("the hub stopped sending")) })
	defer stalled.Stop()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, source.Of, nil)
	if err != nil {
		return err
	}
	if source.From+have > 0 {
		request.Header.Set("Range", fmt.Sprintf("bytes=%d-%d", source.From+have, source.From+f.Bytes-1))
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	switch response.StatusCode {
	case http.StatusPartialContent:
	case http.StatusOK:
		if have = 0; draft.Truncate(0) != nil {
			return fmt.Errorf("cannot empty %s", draft.Name())
		}
		if _, err := io.CopyN(watchdog{stalled}, response.Body, source.From); err != nil {
			return err
		}
	default:
		return fmt.Errorf("the hub answered %s for %s", response.Status, f.Path)
	}
	bar := progressbar.NewOptions64(f.Bytes, progressbar.OptionSetWriter(progress), progressbar.OptionSetDescription(f.Path),
		progressbar.OptionShowBytes(true), progressbar.OptionThrottle(time.Second))
	defer fmt.Fprintln(progress)
	_ = bar.Set64(have)
	_, err = io.Copy(io.MultiWriter(draft, bar, watchdog{stalled}), io.LimitReader(response.Body, f.Bytes-have))
	return err
}

// watchdog puts off a timer at each write.
type watchdog struct{ timer *time.Timer }

func (w watchdog) Write(p []byte) (int, error) {
	w.timer.Reset(patience)
	return len(p), nil
}
