package setup

import (
	"archive/zip"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
)

// Cache is the folder of installed items.
type Cache struct{ Dir string }

// DefaultCache returns $SALON_CACHE, or else a folder in the user's cache.
func DefaultCache() (Cache, error) {
	if dir := os.Getenv("SALON_CACHE"); dir != "" {
		return Cache{dir}, nil
	}
	dir, err := os.UserCacheDir()
	if err != nil {
		return Cache{}, errors.New("there is no home folder to keep downloads in; name a folder in SALON_CACHE")
	}
	return Cache{filepath.Join(dir, "digital-salon")}, nil
}

// Open returns an installed item's files, for as long as the program runs. The
// zip's own checksums catch damage done since it was installed.
func (c Cache) Open(item Item) (fs.FS, error) {
	archive, err := zip.OpenReader(filepath.Join(c.Dir, item.File))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("the %s is not installed; run `salon setup`", item.Name)
	} else if err != nil {
		return nil, fmt.Errorf("the %s cannot be read (%w); run `salon setup`", item.Name, err)
	}
	return fs.Sub(archive, item.Folder)
}

// Install fetches an item unless a good copy is there, and reports whether it
// did. pip does the download, so that a unit's proxy and mirror settings apply,
// and writes its progress to the writer.
func (c Cache) Install(ctx context.Context, item Item, progress io.Writer) (fetched bool, err error) {
	final := filepath.Join(c.Dir, item.File)
	if verify(final, item) == nil {
		return false, nil
	}
	if exec.CommandContext(ctx, "python3", "-m", "pip", "--version").Run() != nil {
		return false, errors.New("pip is missing; install it with `sudo apt-get install python3-pip`")
	}
	if err := os.MkdirAll(c.Dir, 0o755); err != nil {
		return false, err
	}
	draft, err := os.MkdirTemp(c.Dir, ".download-")
	if err != nil {
		return false, err
	}
	defer os.RemoveAll(draft)

	pip := exec.CommandContext(ctx, "python3", "-m", "pip", "download", "--disable-pip-version-check", "--no-cache-dir",
		"--no-deps", "--only-binary=:all:", "--ignore-requires-python", "--dest", draft, item.Requirement)
	pip.Stdout, pip.Stderr = progress, progress
	if err := pip.Run(); err != nil {
		return false, fmt.Errorf("the download did not finish (%w); check the network and run `salon setup` again", err)
	}
	download := filepath.Join(draft, item.File)
	if err := verify(download, item); err != nil {
		return false, err
	}
	return true, os.Rename(download, final)
}

// verify checks a file's checksum, and makes sure that the file is on disk.
func verify(path string, item Item) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	sum := sha256.New()
	if _, err := io.Copy(sum, file); err != nil {
		return err
	}
	if hex.EncodeToString(sum.Sum(nil)) != item.SHA256 {
		return errors.New("the download has the wrong checksum and was thrown away; run `salon setup` again")
	}
	return file.Sync()
}
