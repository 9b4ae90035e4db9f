package store

import (
	"bytes"
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"sync"
	"testing"
	"time"
)

var tile = image.Pt(20, 30)

func noise(seed byte) *image.RGBA {
	picture := image.NewRGBA(image.Rectangle{Max: tile})
	_, _ = rand.NewChaCha8([32]byte{seed}).Read(picture.Pix)
	for i := 3; i < len(picture.Pix); i += 4 {
		picture.Pix[i] = 255
	}
	return picture
}

func TestAKeptPictureComesBackExactlyOrNotAtAll(t *testing.T) {
	s, key, want := &Store{Dir: t.TempDir()}, []byte("bob"), noise(1)
	s.KeepPicture(key, want)
	if !reflect.DeepEqual(s.Picture(key, tile), want) || s.Picture([]byte("lob"), tile) != nil || s.Picture(key, tile.Mul(2)) != nil {
		t.Fatal("the wrong picture came back")
	}
	good, _ := os.ReadFile(s.picturePath(key, tile))
	for at := 0; at < len(good); at += 7 {
		garbled := bytes.Clone(good)
		garbled[at] ^= 0x40
		for _, bad := range [][]byte{good[:at], garbled} {
			if err := os.WriteFile(s.picturePath(key, tile), bad, 0o600); err != nil || s.Picture(key, tile) != nil {
				t.Fatalf("damage at %d went unseen: %v", at, err)
			}
		}
	}
	if s.KeepPicture(key, want); !reflect.DeepEqual(s.Picture(key, tile), want) {
		t.Error("the damage was not mended")
	}
}

func TestThePicturesUsedLongestAgoMakeRoom(t *testing.T) {
	s := &Store{Dir: t.TempDir()}
	for i := range byte(10) {
		path := s.picturePath([]byte{i}, tile)
		if err := s.keepPicture(path, noise(i), 4*leastPicture); err != nil {
			t.Fatal(err)
		}
		if err := os.Chtimes(path, time.Time{}, time.Unix(int64(i)+1, 0)); err != nil || s.Picture([]byte{0}, tile) == nil {
			t.Fatalf("the picture in use went: %v", err)
		}
	}
	if left, _ := os.ReadDir(filepath.Join(s.Dir, picturesDir)); len(left) != 4 || s.Picture([]byte{6}, tile) != nil || s.Picture([]byte{7}, tile) == nil {
		t.Errorf("left %v", left)
	}
}

func TestManyProgramsKeepPictures(t *testing.T) {
	dir := t.TempDir()
	var all sync.WaitGroup
	for i := range byte(24) {
		all.Go(func() {
			s, key := &Store{Dir: dir}, []byte{i % 3}
			if s.KeepPicture(key, noise(i%3)); !reflect.DeepEqual(s.Picture(key, tile), noise(i%3)) {
				t.Errorf("picture %d is wrong", i)
			}
		})
	}
	all.Wait()
}
