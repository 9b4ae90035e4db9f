package setup

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"digitalsalon/engine/onnx"
)

// Cache is the folder of installed parts.
type Cache struct{ Dir string }

var errChecksum = errors.New("the download has the wrong checksum and was thrown away; run `salon setup` again")

// DefaultCache returns $SALON_CACHE, or else an installed program's own, or else a folder in the user's cache.
func DefaultCache() (Cache, error) {
	if dir := os.Getenv("SALON_CACHE"); dir != "" {
		return Cache{dir}, nil
	}
	if own, err := os.Executable(); err == nil {
		beside := filepath.Join(filepath.Dir(own), "..", "cache")
		if _, err := os.Stat(filepath.Join(beside, Head().File)); err == nil {
			return Cache{beside}, nil
		}
	}
	dir, err := os.UserCacheDir()
	if err != nil {
		return Cache{}, errors.New("there is no home folder to keep downloads in; name a folder in SALON_CACHE")
	}
	return Cache{filepath.Join(dir, "digital-salon")}, nil
}

// Install fetches a part unless a good copy is there, and reports whether it did.
func (c Cache) Install(ctx context.Context, part Part, progress io.Writer) (fetched bool, err error) {
	return part.install(ctx, c, progress)
}

func notInstalled(name string) error {
	return fmt.Errorf("the %s is not installed; run `salon setup`", name)
}

func unfinished(cause error) error {
	return fmt.Errorf("the download did not finish (%w); check the network and run `salon setup` again", cause)
}

// verify checks a file's checksum, and makes sure that the file is on disk.
func verify(path, want string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	sum := sha256.New()
	if _, err := io.Copy(sum, file); err != nil {
		return err
	}
	if hex.EncodeToString(sum.Sum(nil)) != want {
		return errChecksum
	}
	return file.Sync()
}

// LoadRuntime loads the installed ONNX Runtime.
func (c Cache) LoadRuntime() error {
	library, err := c.RuntimeLibrary()
	if err != nil {
		return err
	}
	return onnx.Load(library)
}
