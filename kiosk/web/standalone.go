package web

import (
	"bytes"
	"crypto/rand"
	"encoding/base64"
	"errors"
	"io"
	"os"
	"path/filepath"

	"digitalsalon/store"
)

// WriteStandalone writes the page of a revision as one file that works offline. It holds no token.
func WriteStandalone(w io.Writer, stored store.Handoff, revision int) error {
	write, err := standalone(stored, revision)
	if err != nil {
		return err
	}
	return write(w)
}

// standalone makes a page with a mark round the name of each file. write puts the files
// there as it goes, so none is held in memory.
func standalone(stored store.Handoff, revision int) (write func(io.Writer) error, err error) {
	mark := rand.Text()
	p, err := newPage(stored, revision, func(name string) string { return mark + name + mark })
	if err != nil {
		return nil, err
	}
	var page bytes.Buffer
	return func(w io.Writer) error {
		for i, part := range bytes.Split(page.Bytes(), []byte(mark)) {
			if i%2 == 0 {
				_, err = w.Write(part)
			} else {
				err = embed(w, filepath.Join(stored.Dir(revision), string(part)))
			}
			if err != nil {
				return err
			}
		}
		return nil
	}, pages.ExecuteTemplate(&page, "handoff", p)
}

// embed writes a file as a data address.
func embed(w io.Writer, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	if _, err := io.WriteString(w, "data:"+contentType(filepath.Base(path))+";base64,"); err != nil {
		return err
	}
	encoder := base64.NewEncoder(base64.StdEncoding, w)
	_, err = io.Copy(encoder, file)
	return errors.Join(err, encoder.Close())
}

func contentType(name string) string {
	if name == store.ModelFile {
		return "model/gltf-binary"
	}
	return "image/jpeg"
}
