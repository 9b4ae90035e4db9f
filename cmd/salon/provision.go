package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"digitalsalon/provisioning/appliance"
	"digitalsalon/provisioning/config"
	"digitalsalon/provisioning/setup"
	"digitalsalon/store"
)

type provisionCommand struct {
	File        string `arg:"" optional:"" help:"The unit's settings (default those that it has)."`
	Example     bool   `help:"Print a settings file that explains every key."`
	DryRun      bool   `help:"Say what would be done, and change nothing."`
	AcceptTerms bool   `help:"Agree to the image models' terms without being asked."`
	NoPortraits bool   `help:"Leave out the image models, even on a unit with a card."`
	Root        string `placeholder:"DIR" help:"Write under this folder, as the present user, and start nothing."`
}

// step is one thing that provisioning has still to do.
type step struct {
	name string
	do   func() error
}

func (c *provisionCommand) Run(ctx context.Context, g *globals) error {
	if c.Example {
		fmt.Print(config.Example)
		return nil
	}
	path, err := filepath.Abs(cmp.Or(c.File, g.Config, filepath.Join(c.Root, config.SystemFile)))
	if err != nil {
		return err
	}
	settings, err := config.LoadForSystem(path)
	if err != nil {
		return err
	}
	if c.Root == "" && !c.DryRun && os.Geteuid() != 0 {
		return errors.New("provisioning changes the system; run it with sudo, or add --dry-run")
	}
	steps, err := c.plan(ctx, settings)
	if err != nil {
		return err
	}
	names := []string{}
	for _, s := range steps {
		if names = append(names, s.name); !g.JSON {
			fmt.Println(either(c.DryRun, "Would", "Now:"), s.name)
		}
		if c.DryRun {
			continue
		}
		if err := s.do(); err != nil {
			return fmt.Errorf("cannot %s: %w; mend that, and run `salon provision` again", s.name, err)
		}
	}
	return g.print(map[string]any{"steps": names, "dry_run": c.DryRun}, func() {
		if len(steps) == 0 {
			fmt.Println("The unit is already as its settings say.")
		}
	})
}

func (c *provisionCommand) plan(ctx context.Context, settings config.Config) (steps []step, err error) {
	files, err := appliance.Files(settings)
	if _, badLogo := brandOf(settings); err != nil || badLogo != nil {
		return nil, cmp.Or(err, badLogo)
	}
	account, live := appliance.Account{User: os.Geteuid(), Group: os.Getegid()}, c.Root == ""
	if live && !c.DryRun {
		if account, err = appliance.FindAccount(); err != nil {
			return nil, err
		}
	}
	restart := false
	for _, file := range files {
		if file.Differs(c.Root) {
			restart, steps = true, append(steps, step{"write " + file.Path, func() error { return file.Write(c.Root, account.Group) }})
		}
	}
	for _, folder := range []string{settings.Data, settings.Backups} {
		path := filepath.Join(c.Root, folder)
		if _, err := os.Stat(path); err != nil {
			steps = append(steps, step{"make " + folder, func() error {
				return errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.Mkdir(path, 0o700), os.Chown(path, account.User, account.Group))
			}})
		}
	}
	own, _ := os.Executable()
	data := &store.Store{Dir: filepath.Join(c.Root, settings.Data)}
	if !data.HasPIN() {
		steps = append(steps, step{"set the staff PIN", inForeground(ctx, own, "pin", "--data", data.Dir, "--config", filepath.Join(c.Root, config.SystemFile))})
	}
	if bucket := openBucket(settings); bucket != nil && restart {
		steps = append(steps, step{"let links to the bucket open", func() error {
			// A chain's keys may have no right to set a policy, and need none if it is set.
			if refusal := bucket.AllowReading(ctx); bucket.Check(ctx) != nil {
				warn(errors.Join(bucket.Check(ctx), refusal))
			}
			return nil
		}})
	}
	if live && (restart || exec.CommandContext(ctx, "systemctl", "--quiet", "is-enabled", "digital-salon").Run() != nil) {
		steps = append(steps, step{"start the kiosk, now and at every boot", inForeground(ctx, "sh", "-ec", startUnits)})
	}
	if cache, err := setup.DefaultCache(); err == nil && live && setup.HasCard() && !c.NoPortraits && !hasPortraits(cache, settings) {
		steps = append(steps,
			step{"install the GPU runtime and the image models", inForeground(ctx, own, "setup", "--portrait", fmt.Sprint("--accept-terms=", c.AcceptTerms), "--config", os.DevNull)},
			step{"let the kiosk use them", inForeground(ctx, "sh", "-ec", `chmod -R a+rX "$0"; systemctl restart digital-salon`, cache.Dir)})
	}
	return steps, nil
}

const startUnits = `systemctl daemon-reload
systemctl enable --quiet digital-salon digital-salon-backup.timer
systemctl set-default --quiet multi-user.target
systemctl restart --no-block digital-salon-x digital-salon digital-salon-backup.timer`

func inForeground(ctx context.Context, program string, args ...string) func() error {
	return func() error {
		cmd := exec.CommandContext(ctx, program, args...)
		cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stderr, os.Stderr
		return cmd.Run()
	}
}

// screenCommand runs before the kiosk's service does.
type screenCommand struct{}

func (*screenCommand) Run(ctx context.Context, g *globals) error {
	screen, err := appliance.FindScreen(ctx)
	settings, bad := g.settings(addressFlags{})
	if err = cmp.Or(err, bad); err != nil {
		return err
	}
	return appliance.SetScreen(ctx, screen, settings)
}

// leaveRoot has root act as the kiosk's user on an installed unit's data.
func (g *globals) leaveRoot() error {
	if os.Geteuid() != 0 || cmp.Or(g.Config, config.Find()) != config.SystemFile {
		return nil
	}
	account, err := appliance.FindAccount()
	if err != nil {
		return err
	}
	g.Config = config.SystemFile
	return account.Become()
}
