package catalog

import (
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"digitalsalon/engine/kernel"
	"digitalsalon/engine/look"
)

// Source is what a catalogue is made from. Only BuiltIn is needed.
type Source struct {
	BuiltIn fs.FS  // recipe files
	Lengths string // where their styles fall, as LengthsFile writes it
	Own     Folder // the salon's recipe files
	Storage Storage
	// Measure returns where a recipe's hair falls. It is for the salon's styles.
	Measure func(look.Recipe) (string, error)
	// Warn hears of each of the salon's files that is left out. Without it, Open fails instead.
	Warn func(error)
}

// Folder is a folder of recipe files, which need not exist.
type Folder struct {
	Files fs.FS
	Path  string // for messages
}

// Storage keeps records between runs. It may lose them.
type Storage interface {
	// LoadCatalog returns what was last saved, and whether this build of the program saved it.
	LoadCatalog() (records map[string][]byte, current bool)
	SaveCatalog(records map[string][]byte)
}

const (
	filesRecord   = "files"
	lengthsRecord = "lengths" // of the salon's styles, which are slow to measure and so outlast a build
	mostWarnings  = 20
)

// Open returns the catalogue. It reads only the files that have changed since it was
// last stored. A bad file of the salon's is warned of and left out.
func Open(source Source) (*Catalog, error) {
	files, err := Folder{Files: source.BuiltIn}.list()
	if err != nil {
		return nil, err
	}
	builtIn := len(files)
	own, listErr := source.Own.list()
	files = append(files, own...)
	source.update(files)
	for _, f := range files[:builtIn] {
		if f.Fault != "" {
			return nil, errors.New(f.Fault)
		}
	}
	c, faults := newCatalog(source, files)
	if listErr != nil && !errors.Is(listErr, fs.ErrNotExist) {
		faults = append(faults, fmt.Errorf("skipped the styles in %s: %w", source.Own.Path, listErr))
	}
	if len(faults) > mostWarnings {
		faults = append(faults[:mostWarnings], fmt.Errorf("skipped %d more files in %s", len(faults)-mostWarnings, source.Own.Path))
	}
	for _, fault := range faults {
		if source.Warn == nil {
			return nil, fault
		}
		source.Warn(fault)
	}
	return c, nil
}

// update fills in files from storage, reads those that it lacks, and stores them all.
func (s Source) update(files []*file) {
	var records map[string][]byte
	var stored []*file
	if s.Storage != nil {
		var current bool
		if records, current = s.Storage.LoadCatalog(); current && gob.NewDecoder(bytes.NewReader(records[filesRecord])).Decode(&stored) != nil {
			stored = nil
		}
	}
	known := make(map[stamp]*file, len(stored))
	for _, f := range stored {
		known[f.Stamp] = f
	}
	var changed []*file
	for i, f := range files {
		if same, ok := known[f.Stamp]; ok && same.Fault == "" || ok && !same.Unread && strings.Contains(same.Fault, f.path()) {
			same.folder, files[i] = f.folder, same
		} else {
			changed = append(changed, f)
		}
	}
	if len(changed) == 0 && len(files) == len(stored) {
		return
	}
	lengths := parseLengths(string(records[lengthsRecord]), s.Lengths)
	kernel.ForEach(len(changed), func(i int) { changed[i].read(lengths) })
	s.measureSoon(changed, lengths)
	s.store(files)
}

func (s Source) store(files []*file) {
	var encoded bytes.Buffer
	if s.Storage == nil || gob.NewEncoder(&encoded).Encode(files) != nil {
		return
	}
	var measured []Entry
	for _, f := range files {
		for _, e := range f.Styles {
			if f.Stamp.Own && !e.Traits.Guessed {
				measured = append(measured, e)
			}
		}
	}
	s.Storage.SaveCatalog(map[string][]byte{filesRecord: encoded.Bytes(), lengthsRecord: []byte(LengthsFile(measured))})
}
