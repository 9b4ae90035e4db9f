package main

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strings"
	"text/tabwriter"

	"github.com/google/renameio/v2"
)

// writeFile replaces a file whole or not at all.
func writeFile(path string, write func(io.Writer) error) error {
	var data bytes.Buffer
	if err := write(&data); err != nil {
		return err
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return os.WriteFile(path, data.Bytes(), 0o644) // a pipe or device, such as /dev/stdout
	}
	if err := renameio.WriteFile(path, data.Bytes(), 0o644); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

func checkPNG(flag, path string) error {
	if kind := filepath.Ext(path); kind != "" && !strings.EqualFold(kind, ".png") {
		return fmt.Errorf("%s is a PNG picture, so it cannot be named %s", flag, kind)
	}
	return nil
}

func writePNG(path string, picture image.Image) error {
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	return writeFile(path, func(w io.Writer) error { return encoder.Encode(w, picture) })
}

// printTable writes the lines that rows gives, with their tabs lined up.
func printTable(rows func(line func(format string, args ...any))) {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	rows(func(format string, args ...any) { _, _ = fmt.Fprintf(table, format+"\n", args...) })
	_ = table.Flush()
}

// either chooses between two values, both of which are worked out first.
func either[T any](condition bool, ifSo, otherwise T) T {
	if condition {
		return ifSo
	}
	return otherwise
}
