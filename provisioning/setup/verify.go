package setup

import (
	"archive/zip"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
)

// Verify reads all of an installed part, and says if it is missing or damaged. It changes nothing.
func (c Cache) Verify(part Part) error {
	name, _ := part.About()
	switch err := part.check(c); {
	case errors.Is(err, fs.ErrNotExist):
		return notInstalled(name)
	case errors.Is(err, errChecksum):
		return fmt.Errorf("the %s is damaged; run `salon setup`", name)
	case err != nil:
		return fmt.Errorf("the %s cannot be read (%w); run `salon setup`", name, err)
	}
	return nil
}

func (m Model) check(c Cache) error {
	for _, f := range m.Files {
		if err := verify(filepath.Join(m.dir(c), f.Path), f.SHA256); err != nil {
			return err
		}
	}
	return nil
}

func (item Item) check(c Cache) error {
	if err := verify(filepath.Join(c.Dir, item.File), item.SHA256); err != nil || item.Library == "" {
		return err
	}
	return item.eachUnpacked(c, func(_ *zip.File, _ string, fault error) error { return fault })
}
