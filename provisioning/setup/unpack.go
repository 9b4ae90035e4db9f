package setup

import (
	"archive/zip"
	"errors"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/google/renameio/v2"
)

// Unpacked returns the paths of an item's files that lie outside its wheel.
func (item Item) Unpacked(c Cache) (paths []string) {
	for _, name := range append([]string{item.Library}, item.Beside...) {
		if name != "" {
			paths = append(paths, filepath.Join(c.Dir, item.Into, name))
		}
	}
	return paths
}

// eachUnpacked visits those files, with whether each is as the wheel has it. The Library comes last, so where it is, the others are.
func (item Item) eachUnpacked(c Cache, visit func(packed *zip.File, final string, fault error) error) error {
	archive, err := zip.OpenReader(filepath.Join(c.Dir, item.File))
	if err != nil {
		return err
	}
	defer archive.Close()
	for _, final := range slices.Backward(item.Unpacked(c)) {
		i := slices.IndexFunc(archive.File, func(f *zip.File) bool { return f.Name == path.Join(item.Folder, filepath.Base(final)) })
		if i < 0 {
			return fs.ErrNotExist
		}
		if err := visit(archive.File[i], final, compare(final, archive.File[i].CRC32)); err != nil {
			return err
		}
	}
	return nil
}

func compare(path string, want uint32) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	sum := crc32.NewIEEE()
	if _, err = io.Copy(sum, file); err == nil && sum.Sum32() != want {
		return errChecksum
	}
	return err
}

// unpack writes each file that is not there whole.
func (item Item) unpack(c Cache) error {
	return item.eachUnpacked(c, func(packed *zip.File, final string, fault error) error {
		if fault == nil {
			return nil
		}
		from, err := packed.Open()
		if err = errors.Join(err, os.MkdirAll(filepath.Dir(final), 0o755)); err != nil {
			return err
		}
		defer from.Close()
		to, err := renameio.NewPendingFile(final, renameio.WithPermissions(0o644), renameio.WithTempDir(filepath.Dir(final)))
		if err != nil {
			return err
		}
		defer func() { _ = to.Cleanup() }()
		if _, err := io.Copy(to, from); err != nil {
			return err
		}
		return to.CloseAtomicallyReplace()
	})
}
