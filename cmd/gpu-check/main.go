//go:build cuda

// Command gpu-check compares an NVIDIA card with the kernels' Go source, and then
// times it. It needs nothing but the driver.
package main

import (
	"archive/zip"
	"bytes"
	_ "embed"
	"flag"
	"fmt"
	"os"

	"digitalsalon/engine/bench"
	"digitalsalon/engine/cuda"
	"digitalsalon/engine/cuda/check"
	"digitalsalon/engine/head"
	"digitalsalon/engine/kernel"
)

//go:embed built/head.zip
var headFiles []byte

func main() {
	compareOnly := flag.Bool("compare-only", false, "leave out the benchmarks")
	flag.Parse()
	if err := run(*compareOnly); err != nil {
		fmt.Fprintln(os.Stderr, "gpu-check:", err)
		os.Exit(1)
	}
}

func run(compareOnly bool) error {
	card, err := cuda.Open(func(error) {})
	if err != nil {
		return err
	}
	files, err := zip.NewReader(bytes.NewReader(headFiles), int64(len(headFiles)))
	if err != nil {
		return err
	}
	fmt.Println("card   ", card.Name)
	setting := bench.Setting{Heads: head.MakeHuman(files)}
	if err := check.Run(card, setting.Heads, os.Stdout); err != nil || compareOnly {
		return err
	}
	if setting.Catalog, err = check.Catalog(); err != nil {
		return err
	}
	for _, group := range []string{"sim", "scale", "frame", "still"} {
		for _, backend := range []kernel.Backend{kernel.OnProcessor(), kernel.CUDA} {
			err := bench.Run(setting, group, backend, func(r bench.Result) {
				fmt.Printf("time    %-24s %-6s %6d strands × %3d points %9.3f ms\n", r.Name, r.Backend, r.Strands, r.Points, r.MS)
			})
			if err != nil {
				return err
			}
		}
	}
	return nil
}
