package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"sync"

	"digitalsalon/engine/kernel"
	"digitalsalon/kiosk"
	"digitalsalon/provisioning/config"
	"digitalsalon/provisioning/monitor"
	"digitalsalon/store"
)

// keepUp runs all that a unit does in the background, until stop is called. app is nil with no screen.
func keepUp(ctx context.Context, settings config.Config, data *store.Store, app *kiosk.App) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	running.Go(func() { data.TendUntil(ctx) })
	if data.Bucket != nil {
		running.Go(func() { data.SyncUntil(ctx) })
	}
	alive := func() bool { return app == nil || app.Alive() }
	go monitor.FeedWatchdog(ctx, alive)
	if settings.Metrics != "" {
		running.Go(func() {
			listener, err := new(net.ListenConfig).Listen(ctx, "tcp", settings.Metrics)
			if err == nil {
				err = monitor.Serve(ctx, listener, func() error {
					if !alive() {
						return errors.New("the frame loop has stopped")
					}
					return data.CheckWritable()
				}, gaugesOf(data, app))
			}
			if err != nil && ctx.Err() == nil {
				warn(fmt.Errorf("there are no health checks or metrics: %w; set `metrics` to another address", err))
			}
		})
	}
	return func() { cancel(); running.Wait() }
}

func gaugesOf(data *store.Store, app *kiosk.App) []monitor.Gauge {
	gauges := []monitor.Gauge{
		{Name: "handoffs", Help: "Handoffs whose links open.", Read: func() float64 {
			_, total, _ := data.Find("", 0, 0)
			return float64(total)
		}},
		{Name: "outbox_handoffs", Help: "Handoffs that have yet to reach the bucket.", Read: func() float64 { return float64(data.Outbox()) }},
		{Name: "disk_free_bytes", Help: "Room on the data folder's disk.", Read: func() float64 {
			free, _ := data.FreeSpace()
			return float64(free)
		}},
	}
	if app == nil {
		return gauges
	}
	return append(gauges,
		monitor.Gauge{Name: "frame_seconds", Help: "Time between moving frames, lately.", Read: func() float64 { return app.FrameTime().Seconds() }},
		monitor.Gauge{Name: "on_card", Help: "1 while hair runs on the graphics card.", Read: func() float64 {
			return either[float64](kernel.NewRunner(backend).OnCard(), 1, 0)
		}})
}
