package main

import (
	"context"
	"fmt"

	"digitalsalon/kiosk/camera"
	"digitalsalon/kiosk/visit"
	"digitalsalon/provisioning/config"
	"digitalsalon/provisioning/doctor"
	"digitalsalon/provisioning/setup"
)

type doctorCommand struct{}

func (*doctorCommand) Run(ctx context.Context, g *globals) error {
	settings, err := g.settings(addressFlags{})
	if err != nil {
		return err
	}
	results := examine(ctx, settings)
	if err := g.print(results, func() { printResults(results) }); err != nil {
		return err
	}
	failed := 0
	for _, result := range results {
		if !result.OK {
			failed++
		}
	}
	if failed > 0 {
		return fmt.Errorf("%d of %d checks failed", failed, len(results))
	}
	return nil
}

func examine(ctx context.Context, settings config.Config) []doctor.Result {
	cache, _ := setup.DefaultCache() // With none, the checks of what it holds fail.
	return doctor.Run(ctx, doctor.Checks(doctor.Unit{Cache: cache, Settings: settings, Store: openStore(settings), Microphone: ownMicrophone().Find, Camera: camera.Device{}.Name}))
}

func checksForStaff(ctx context.Context, settings config.Config) (checks []visit.Check) {
	for _, r := range examine(ctx, settings) {
		checks = append(checks, visit.Check{Name: r.Name, Detail: r.Detail, OK: r.OK})
	}
	return checks
}

func printResults(results []doctor.Result) {
	printTable(func(line func(string, ...any)) {
		for _, r := range results {
			if r.OK {
				line("ok\t%s\t%s", r.Name, r.Detail)
			} else {
				line("FAIL\t%s\t%s. Until then %s.", r.Name, r.Detail, r.Without)
			}
		}
	})
}
