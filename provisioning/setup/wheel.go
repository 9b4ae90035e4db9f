package setup

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
)

// Item is one pinned Python wheel, which is a zip file.
type Item struct {
	Name        string   // what it is for
	Requirement string   // for pip
	Build       []string // pip's flags that choose among a release's wheels
	File        string
	SHA256      string
	Folder      string   // the part of it that is used
	Library     string   // a file of that folder to unpack, as the loader cannot read a zip
	Beside      []string // more files to unpack
	Into        string   // a folder of the cache for them; empty for the cache itself
}

// About implements Part.
func (item Item) About() (name, source string) { return item.Name, item.Requirement }

// Open returns an installed item's files, for as long as the program runs. The
// zip's own checksums catch damage done since it was installed.
func (c Cache) Open(item Item) (fs.FS, error) {
	archive, err := zip.OpenReader(filepath.Join(c.Dir, item.File))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, notInstalled(item.Name)
	} else if err != nil {
		return nil, fmt.Errorf("the %s cannot be read (%w); run `salon setup`", item.Name, err)
	}
	return fs.Sub(archive, item.Folder)
}

// Library returns the path of an installed item's shared library.
func (c Cache) Library(item Item) (string, error) {
	library, err := filepath.Abs(filepath.Join(c.Dir, item.Into, item.Library))
	if _, missing := os.Stat(library); missing != nil {
		return "", notInstalled(item.Name)
	}
	return library, err
}

func (item Item) install(ctx context.Context, c Cache, progress io.Writer) (fetched bool, err error) {
	if fetched = verify(filepath.Join(c.Dir, item.File), item.SHA256) != nil; fetched {
		if err := item.download(ctx, c.Dir, progress); err != nil {
			return false, err
		}
	}
	if item.Library != "" {
		err = item.unpack(c)
	}
	return fetched, err
}

// download leaves the work to pip, so that a unit's proxy and mirror settings apply.
func (item Item) download(ctx context.Context, dir string, progress io.Writer) error {
	if exec.CommandContext(ctx, "python3", "-m", "pip", "--version").Run() != nil {
		return errors.New("pip is missing; install it with `sudo apt-get install python3-pip`")
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	draft, err := os.MkdirTemp(dir, ".download-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(draft)

	pip := exec.CommandContext(ctx, "python3", append([]string{"-m", "pip", "download", "--disable-pip-version-check", "--no-cache-dir",
		"--no-deps", "--only-binary=:all:", "--ignore-requires-python", "--dest", draft, item.Requirement}, item.Build...)...)
	pip.Stdout, pip.Stderr = progress, progress
	if err := pip.Run(); err != nil {
		return unfinished(err)
	}
	download := filepath.Join(draft, item.File)
	if err := verify(download, item.SHA256); err != nil {
		return err
	}
	return os.Rename(download, filepath.Join(dir, item.File))
}
