package main

import (
	"context"
	"fmt"

	"digitalsalon/provisioning/doctor"
	"digitalsalon/provisioning/setup"
)

type doctorCommand struct{}

func (*doctorCommand) Run(ctx context.Context, g *globals) error {
	cache, err := setup.DefaultCache()
	if err != nil {
		return err
	}
	settings, err := g.settings(addressFlags{})
	if err != nil {
		return err
	}
	results := doctor.Run(ctx, doctor.Checks(doctor.Unit{Cache: cache, Settings: settings, Microphone: ownMicrophone().Find}))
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
