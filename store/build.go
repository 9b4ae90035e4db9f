package store

import (
	"crypto/rand"
	"crypto/sha256"
	"debug/elf"
	"encoding/hex"
	"os"
	"sync"
)

// build names this build of the program. What one build worked out or drew, another
// may do differently. A program that cannot tell takes nothing from earlier runs.
var build = sync.OnceValue(func() string {
	id := []byte(rand.Text())
	// Unlike the program's path, this link still leads to it after an upgrade.
	if program, err := os.Open("/proc/self/exe"); err == nil {
		defer program.Close()
		if file, err := elf.NewFile(program); err == nil && file.Section(".note.go.buildid") != nil {
			if note, err := file.Section(".note.go.buildid").Data(); err == nil {
				id = note
			}
		}
	}
	sum := sha256.Sum256(id)
	return hex.EncodeToString(sum[:16])
})
