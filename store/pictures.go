package store

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"time"
)

const (
	picturesDir = "pictures"
	// picturesRoom is the most bytes that pictures take. None is kept unless the disk
	// has twice that free, as handoffs come first.
	picturesRoom = 256 << 20
	leastPicture = 64 << 10 // what a smaller one counts as, which bounds their number
)

func (s *Store) picturePath(key []byte, size image.Point) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%s %v %s", build(), size, key))
	return filepath.Join(s.Dir, picturesDir, fmt.Sprintf("%x.png", sum[:16]))
}

// Picture returns the opaque picture that this build of the program kept under a key,
// or nil if there is none or it is damaged.
func (s *Store) Picture(key []byte, size image.Point) *image.RGBA {
	path := s.picturePath(key, size)
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	if header, err := png.DecodeConfig(file); err != nil || image.Pt(header.Width, header.Height) != size {
		return nil
	}
	decoded, _ := png.Decode(bufio.NewReader(io.NewSectionReader(file, 0, picturesRoom)))
	picture, _ := decoded.(*image.RGBA)
	_ = os.Chtimes(path, time.Time{}, time.Now()) // At worst it goes sooner.
	return picture
}

// KeepPicture keeps a picture if it can, and drops those that were used longest ago.
// A picture can be drawn again, so failure is silent and nothing is synced.
func (s *Store) KeepPicture(key []byte, picture *image.RGBA) {
	_ = s.keepPicture(s.picturePath(key, picture.Rect.Size()), picture, picturesRoom)
}

func (s *Store) keepPicture(path string, picture image.Image, room int64) error {
	s.sweepUnfinished()
	draft, err := s.newDraft()
	if err != nil {
		return err
	}
	defer os.RemoveAll(draft)
	var disk syscall.Statfs_t
	if err := syscall.Statfs(draft, &disk); err != nil || float64(disk.Bavail)*float64(disk.Bsize) < float64(2*room) {
		return syscall.ENOSPC
	}
	var encoded bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&encoded, picture); err != nil {
		return err
	}
	fresh, folder := filepath.Join(draft, "picture"), filepath.Dir(path)
	if err := errors.Join(os.WriteFile(fresh, encoded.Bytes(), 0o600), os.MkdirAll(folder, 0o700)); err != nil {
		return err
	}
	dropOldest(folder, room-max(int64(encoded.Len()), leastPicture))
	return os.Rename(fresh, path)
}

// dropOldest leaves the newest files of a folder that fit in some bytes.
func dropOldest(folder string, room int64) {
	entries, _ := os.ReadDir(folder)
	var files []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil { // Another program may have dropped it.
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, file := range files {
		if room -= max(file.Size(), leastPicture); room < 0 {
			_ = os.Remove(filepath.Join(folder, file.Name()))
		}
	}
}
