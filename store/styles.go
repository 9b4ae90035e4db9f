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
	stylesDir    = "styles"
	databaseFile = "catalog.db"
	vectorsFile  = "vectors.db"
	lockTimeout  = 2 * time.Second
)

var (
	stylesBucket = []byte("styles")
	metaBucket   = []byte("meta")
	// The keys hold the version of the layout, so that no other version's
	// database is taken for this one's.
	buildKey    = []byte("v2/build")
	checksumKey = []byte("v2/checksum")

	errStale = errors.New("the catalogue is of another version")
)

// StylesDir returns the folder of the salon's own recipe files.
func (s *Store) StylesDir() string { return filepath.Join(s.Dir, stylesDir) }

// LoadCatalog returns the catalogue's records from bbolt, and whether this build of
// the program saved them. It sets a damaged database aside, and returns none.
func (s *Store) LoadCatalog() (records map[string][]byte, current bool) {
	return s.load(databaseFile)
}

// LoadVectors returns the search index's records, which outlast a build.
func (s *Store) LoadVectors() map[string][]byte {
	records, _ := s.load(vectorsFile)
	return records
}

func (s *Store) load(file string) (records map[string][]byte, current bool) {
	path := filepath.Join(s.Dir, file)
	records, savedBy, err := readStyles(path)
	if err == nil {
		return records, savedBy == build()
	}
	if !errors.Is(err, errStale) && !errors.Is(err, fs.ErrNotExist) && os.Rename(path, path+".damaged") == nil {
		s.warn(fmt.Errorf("rebuilding %s, which could not be read: %w", path, err))
	}
	return nil, false
}

// SaveCatalog replaces the catalogue's records, or warns that it cannot.
func (s *Store) SaveCatalog(records map[string][]byte) { s.save(databaseFile, records) }

// SaveVectors replaces the search index's records, or warns that it cannot.
func (s *Store) SaveVectors(records map[string][]byte) { s.save(vectorsFile, records) }

func (s *Store) save(file string, records map[string][]byte) {
	if err := s.writeStyles(filepath.Join(s.Dir, file), records); err != nil {
		s.warn(s.explain(err))
	}
}

func readStyles(path string) (records map[string][]byte, savedBy string, err error) {
	// bbolt meets a damaged page with a panic or a fault.
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	db, err := bbolt.Open(path, 0o600, &bbolt.Options{ReadOnly: true, Timeout: lockTimeout})
	if err != nil {
		return nil, "", err
	}
	defer db.Close()
	records = map[string][]byte{}
	err = db.View(func(tx *bbolt.Tx) error {
		meta := tx.Bucket(metaBucket)
		if meta == nil || meta.Get(buildKey) == nil {
			return errStale
		}
		if len(meta.Get(buildKey)) == len(build()) { // A damaged length could be vast.
			savedBy = string(meta.Get(buildKey))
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
	return records, savedBy, err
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
func (s *Store) writeStyles(path string, records map[string][]byte) error {
	draft, err := s.newDraft()
	if err != nil {
		return err
	}
	defer os.RemoveAll(draft)
	fresh := filepath.Join(draft, filepath.Base(path))
	db, err := bbolt.Open(fresh, 0o600, nil)
	if err != nil {
		return err
	}
	err = db.Update(func(tx *bbolt.Tx) error {
		meta := map[string][]byte{string(buildKey): []byte(build()), string(checksumKey): checksum(records)}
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
