package main

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"testing/fstest"

	"digitalsalon/engine/cuda/check"
	"digitalsalon/engine/head"
	"digitalsalon/provisioning/setup"
)

// recorder keeps the files that are opened.
type recorder struct {
	files  fs.FS
	mutex  sync.Mutex
	opened fstest.MapFS
}

func (r *recorder) Open(name string) (fs.File, error) {
	data, err := fs.ReadFile(r.files, name)
	if err != nil {
		return nil, err
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.opened[name] = &fstest.MapFile{Data: data}
	return r.opened.Open(name)
}

func zipHead(cache setup.Cache, path string) error {
	files, err := install(cache, setup.Head())
	if err != nil {
		return err
	}
	used := &recorder{files: files, opened: fstest.MapFS{}}
	if err := check.BuildHeads(head.MakeHuman(used)); err != nil {
		return err
	}
	var zipped bytes.Buffer
	archive := zip.NewWriter(&zipped)
	if err := errors.Join(archive.AddFS(used.opened), archive.Close(), os.MkdirAll(filepath.Dir(path), 0o755)); err != nil {
		return err
	}
	return os.WriteFile(path, zipped.Bytes(), 0o644)
}
