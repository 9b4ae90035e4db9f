// Package monitor tells systemd and Prometheus how a unit is. Nothing that it gives out is about a client.
package monitor

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"time"

	"github.com/coreos/go-systemd/v22/daemon"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// Gauge is one number, which is read when asked for.
type Gauge struct {
	Name, Help string
	Read       func() float64
}

// FeedWatchdog tells systemd that the service is ready, and then goes on telling it while that is alive.
// Outside systemd it returns at once.
func FeedWatchdog(ctx context.Context, alive func() bool) {
	for tick := time.Tick(time.Second); ctx.Err() == nil; <-tick {
		if !alive() {
			continue
		}
		if sent, err := daemon.SdNotify(false, daemon.SdNotifyReady+"\n"+daemon.SdNotifyWatchdog); !sent && err == nil {
			return
		}
	}
}

// Serve answers /healthz and /metrics until the context ends.
func Serve(ctx context.Context, listener net.Listener, health func() error, gauges []Gauge) error {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	for _, g := range gauges {
		registry.MustRegister(prometheus.NewGaugeFunc(prometheus.GaugeOpts{Namespace: "salon", Name: g.Name, Help: g.Help}, g.Read))
	}
	routes := http.NewServeMux()
	routes.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{MaxRequestsInFlight: 2}))
	routes.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		if err := health(); err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
		} else {
			_, _ = io.WriteString(w, "ok\n")
		}
	})
	server := &http.Server{Handler: routes, ReadTimeout: 10 * time.Second, WriteTimeout: 30 * time.Second, MaxHeaderBytes: 32 << 10}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
