package main

import (
	"fmt"
	"os"

	"digitalsalon/store"
)

type backupCommand struct {
	Out string `placeholder:"FILE.zip" help:"Write one file, and not a daily backup."`
}

func (c *backupCommand) Run(g *globals) error {
	settings, err := g.settings(addressFlags{})
	if err != nil {
		return err
	}
	var file []byte
	if settings.Path != "" {
		if file, err = os.ReadFile(settings.Path); err != nil {
			return err
		}
	}
	var made store.Contents
	if data := openStore(settings); c.Out != "" {
		made, err = data.BackUpToZip(c.Out, file)
	} else {
		made, err = data.BackUpDaily(settings.Backups, settings.BackupDays, file)
	}
	if err != nil {
		return err
	}
	return g.print(made, func() {
		fmt.Printf("Backed up to %s. Files: %d; handoffs: %d.\n", made.Path, made.Files, made.Handoffs)
	})
}

type restoreCommand struct {
	From    string `arg:"" help:"A zip file, a daily backup, or a folder of them for its last."`
	Keep    bool   `xor:"conflict" help:"Where a file differs, keep the data folder's."`
	Replace bool   `xor:"conflict" help:"Where a file differs, take the backup's."`
}

func (c *restoreCommand) Run(g *globals) error {
	settings, err := g.settings(addressFlags{})
	if err != nil {
		return err
	}
	policy := store.Refuse
	if c.Keep {
		policy = store.Keep
	} else if c.Replace {
		policy = store.Replace
	}
	back, err := openStore(settings).Restore(c.From, policy)
	if err != nil {
		return err
	}
	return g.print(back, func() {
		fmt.Printf("Restored what was missing from %s. Files: %d; handoffs: %d.\n", back.Path, back.Files, back.Handoffs)
	})
}
