package store

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"time"

	"go.etcd.io/bbolt"
)

const (
	databaseFile = "catalog.db"
	lockTimeout  = 2 * time.Second
)

var (
	stylesBucket = []byte("styles")
	metaBucket   = []byte("meta")
	// The key holds the version of the layout, so that no other version's
	// database is taken for this one's.
	stampKey    = []byte("v1/stamp")
	checksumKey = []byte("v1/checksum")

	errStale = errors.New("the catalogue is out of date")
)

// Styles returns the catalogue's records from bbolt, rebuilding them if they were
// saved under another stamp or are damaged. If they cannot be saved it warns and
// returns them all the same.
func (s *Store) Styles(stamp []byte, rebuild func() (map[string][]byte, error)) (map[string][]byte, error) {
	path := filepath.Join(s.Dir, databaseFile)
	records, err := readStyles(path, stamp)
	if err == nil {
		return records, nil
	}
	if !errors.Is(err, errStale) && !errors.Is(err, fs.ErrNotExist) && os.Rename(path, path+".damaged") == nil {
		s.warn(fmt.Errorf("rebuilding %s, which could not be read: %w", path, err))
	}
	if records, err = rebuild(); err != nil {
		return nil, err
	}
	if err := s.writeStyles(path, stamp, records); err != nil {
		s.warn(s.explain(err))
	}
	return records, nil
}

func readStyles(path string, stamp []byte) (records map[string][]byte, err error) {
	// bbolt meets a damaged page with a panic or a fault.
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	db, err := bbolt.Open(path, 0o600, &bbolt.Options{ReadOnly: true, Timeout: lockTimeout})
	if err != nil {
		return nil, err
	}
	defer db.Close()
	records = map[string][]byte{}
	return records, db.View(func(tx *bbolt.Tx) error {
		meta := tx.Bucket(metaBucket)
		if meta == nil || !bytes.Equal(meta.Get(stampKey), stamp) {
			return errStale
		}
		err := tx.Bucket(stylesBucket).ForEach(func(id, record []byte) error {
			if int64(len(id)+len(record)) > tx.Size() {
				return errors.New("a record is larger than the file")
			}
			records[string(id)] = bytes.Clone(record)
			return nil
		})
		if err == nil && !bytes.Equal(meta.Get(checksumKey), checksum(records)) {
			return errors.New("its checksum is wrong")
		}
		return err
	})
}

// checksum covers the records, which bbolt's own checksums do not.
func checksum(records map[string][]byte) []byte {
	sum := sha256.New()
	for _, id := range slices.Sorted(maps.Keys(records)) {
		sum.Write([]byte(id))
		sum.Write(records[id])
	}
	return sum.Sum(nil)
}

// writeStyles builds a database aside and renames it into place, so that a power
// cut leaves the old one or the new.
func (s *Store) writeStyles(path string, stamp []byte, records map[string][]byte) error {
	draft, err := s.newDraft()
	if err != nil {
		return err
	}
	defer os.RemoveAll(draft)
	fresh := filepath.Join(draft, databaseFile)
	db, err := bbolt.Open(fresh, 0o600, nil)
	if err != nil {
		return err
	}
	err = db.Update(func(tx *bbolt.Tx) error {
		meta := map[string][]byte{string(stampKey): stamp, string(checksumKey): checksum(records)}
		return errors.Join(putAll(tx, stylesBucket, records), putAll(tx, metaBucket, meta))
	})
	if err := errors.Join(err, db.Close()); err != nil {
		return err
	}
	return os.Rename(fresh, path)
}

func putAll(tx *bbolt.Tx, name []byte, records map[string][]byte) error {
	bucket, err := tx.CreateBucket(name)
	for _, key := range slices.Sorted(maps.Keys(records)) {
		if err == nil {
			err = bucket.Put([]byte(key), records[key])
		}
	}
	return err
}
