package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"
)

// LowSpace is the free bytes under which caches give way to handoffs.
const LowSpace = 2 * picturesRoom

// goneDir has an empty file for each handoff or phone that someone removed, named by its ID, so that no restore brings it back.
const goneDir = "gone"

// FreeSpace returns the bytes left on the data folder's disk.
func (s *Store) FreeSpace() (uint64, error) { return freeSpace(s.Dir) }

func freeSpace(dir string) (uint64, error) {
	var disk syscall.Statfs_t
	err := syscall.Statfs(dir, &disk)
	return disk.Bavail * uint64(disk.Bsize), err
}

func (s *Store) dropCaches() { _ = os.RemoveAll(filepath.Join(s.Dir, picturesDir)) }

// withRoom tries a write again without the caches if the disk is full.
func (s *Store) withRoom(write func() error) error {
	err := write()
	if errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT) {
		s.dropCaches()
		return write()
	}
	return err
}

// Tend removes expired handoffs from the disk, and the caches if that is filling.
func (s *Store) Tend() error {
	if free, err := s.FreeSpace(); errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if free < LowSpace {
		s.dropCaches()
	}
	s.sweepUnfinished()
	entries, err := s.entries()
	expired := s.expiry()
	for _, e := range entries {
		if expired(&e.record) {
			if fault := s.remove(e.token); !errors.Is(fault, fs.ErrNotExist) {
				err = errors.Join(err, fault)
			}
		}
	}
	return errors.Join(err, s.keepTime(s.steadyNow()))
}

// TendUntil tends now and every ten minutes.
func (s *Store) TendUntil(ctx context.Context) {
	for tick := time.Tick(10 * time.Minute); ; {
		if err := s.Tend(); err != nil {
			s.warn(err)
		}
		select {
		case <-ctx.Done():
			return
		case <-tick:
		}
	}
}

// markGone needs no room but for a name. Removal goes ahead even if it fails.
func (s *Store) markGone(id string) {
	dir, err := s.folder(goneDir)
	if err == nil {
		err = errors.Join(os.WriteFile(filepath.Join(dir, id), nil, 0o600), flush(dir))
	}
	if err != nil {
		s.warn(s.explain(err))
	}
}

func (s *Store) isGone(id string) bool {
	_, err := os.Stat(filepath.Join(s.Dir, goneDir, id))
	return err == nil
}
