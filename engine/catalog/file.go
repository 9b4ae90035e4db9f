package catalog

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"

	"digitalsalon/engine/look"
)

// file is one recipe file, and what was learnt by reading it. Its exported fields are stored.
type file struct {
	Stamp  stamp
	Styles []Entry
	Words  fileWords
	Fault  string // why it gives no styles
	Unread bool   // the fault is not in its text, and may pass
	folder Folder
}

// stamp changes when a file does.
type stamp struct {
	Own           bool
	Name          string
	Size, Changed int64
}

// list returns the recipe files of a folder, unread.
func (folder Folder) list() (files []*file, err error) {
	if folder.Files == nil {
		return nil, nil
	}
	entries, err := fs.ReadDir(folder.Files, ".")
	for _, entry := range entries {
		name := entry.Name()
		if !strings.EqualFold(filepath.Ext(name), ".toml") || name[0] == '.' { // Editors and Macs leave hidden ones.
			continue
		}
		f := &file{Stamp: stamp{Own: folder.Path != "", Name: name}, folder: folder}
		if info, err := fs.Stat(folder.Files, name); err == nil && !info.ModTime().IsZero() {
			f.Stamp.Size, f.Stamp.Changed = info.Size(), info.ModTime().UnixNano()
		} else if text, err := f.text(); err == nil { // Embedded files have no times.
			f.Stamp.Size, f.Stamp.Changed = int64(len(text)), int64(crc32.ChecksumIEEE(text))
		}
		files = append(files, f)
	}
	return files, err
}

func (f *file) path() string {
	path := filepath.Join(f.folder.Path, f.Stamp.Name)
	if strings.ContainsFunc(path, func(c rune) bool { return !strconv.IsPrint(c) }) {
		return strconv.Quote(path)
	}
	return path
}

func (f *file) text() ([]byte, error) {
	switch info, err := fs.Stat(f.folder.Files, f.Stamp.Name); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular(): // Opening a pipe would wait for ever.
		return nil, errors.New("it is not a plain file")
	case info.Size() > look.MaxRecipeSize:
		return nil, look.ErrRecipeSize
	}
	opened, err := f.folder.Files.Open(f.Stamp.Name)
	if err != nil {
		return nil, err
	}
	defer opened.Close()
	return io.ReadAll(io.LimitReader(opened, look.MaxRecipeSize+1))
}

func (f *file) recipe() (r look.Recipe, err error) {
	id := strings.TrimSuffix(f.Stamp.Name, filepath.Ext(f.Stamp.Name))
	text, err := f.text()
	if strings.ContainsFunc(id, func(c rune) bool { return !strconv.IsGraphic(c) }) {
		err = errors.New("its name cannot be printed")
	} else if err == nil {
		r, err = look.ParseRecipe(id, text)
	}
	if err != nil {
		return r, fmt.Errorf("%s: %w", f.path(), err)
	}
	return r, nil
}

// read lists the file's styles. It guesses the length of any that lengths lacks.
func (f *file) read(lengths lengths) {
	plain, err := f.recipe()
	if err != nil {
		_, f.Unread = errors.AsType[*fs.PathError](err)
		f.Styles, f.Fault = nil, err.Error()
		return
	}
	f.Styles, f.Words = nil, wordsOf(plain)
	for _, choice := range plain.Variations() {
		r := plain.Varied(choice)
		shape, traits := r.Shape(), traitsOf(r)
		falls, known := lengths[shape]
		if traits.Guessed = !known; !known {
			falls = guessLength(r)
		}
		e := StyleOf(r.Falling(falls, choice)).Entry
		e.Choice, e.Traits, e.Shape = choice, traits, shape
		f.Styles = append(f.Styles, e)
	}
}
