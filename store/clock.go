package store

import (
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sys/unix"
)

const clockFile = "clock.json"

// reading is what the machine's clocks say at one moment.
type reading struct {
	Wall   time.Time     `json:"wall"`
	Boot   string        `json:"boot"`
	Uptime time.Duration `json:"uptime"`
	Synced bool          `json:"synced"` // Wall is kept right from the network
}

// steadyClock counts only time that has surely passed: while the machine was on, or
// between two moments when its clock was known to be right. It never jumps.
type steadyClock struct {
	versioned
	Last   reading        `json:"last"`
	Steady time.Time      `json:"steady"`
	Skew   *time.Duration `json:"skew,omitempty"` // Steady less Wall, at the last synced reading
}

// ClockIsSynced reports whether the kernel's clock is kept right from the network.
func ClockIsSynced() bool {
	state, err := unix.Adjtimex(new(unix.Timex))
	return err == nil && state != unix.TIME_ERROR
}

func (s *Store) readClocks() reading {
	switch {
	case s.clocks != nil:
		return s.clocks()
	case s.Clock != nil:
		return reading{Wall: s.Clock(), Synced: true}
	}
	var uptime unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_BOOTTIME, &uptime)
	boot, _ := os.ReadFile("/proc/sys/kernel/random/boot_id")
	return reading{Wall: time.Now().Round(0), Boot: string(boot), Uptime: time.Duration(uptime.Nano()), Synced: ClockIsSynced()}
}

// steadyNow returns the stored clock, brought up to date. One that is lost starts again from the wall clock.
func (s *Store) steadyNow() steadyClock {
	var c steadyClock
	now := s.readClocks()
	switch {
	case readJSON(filepath.Join(s.Dir, clockFile), &c) != nil:
		c = steadyClock{versioned: versioned{version}, Steady: now.Wall}
	case now.Boot == c.Last.Boot:
		c.Steady = c.Steady.Add(max(now.Uptime-c.Last.Uptime, 0))
	default:
		c.Steady = c.Steady.Add(now.Uptime)
	}
	if now.Synced {
		if c.Skew != nil && now.Wall.Add(*c.Skew).After(c.Steady) {
			c.Steady = now.Wall.Add(*c.Skew)
		}
		c.Skew = new(c.Steady.Sub(now.Wall))
	}
	c.Last = now
	return c
}

func (s *Store) keepTime(c steadyClock) error {
	return s.writeJSON(filepath.Join(s.Dir, clockFile), c)
}

// stamp returns the steady clock for dating a link. Unless it is synced, it forgoes any time spent off
// since it last was, which it would else count later, against a link that did not yet exist.
func (s *Store) stamp() (steadyClock, error) {
	c := s.steadyNow()
	if !c.Last.Synced {
		c.Skew = nil
	}
	return c, s.keepTime(c)
}

// expiry returns a test of whether a link has had its time by both clocks, so that no jump of one ends it early.
func (s *Store) expiry() func(*record) bool {
	now, steady := s.now(), time.Time{}
	return func(r *record) bool {
		if r.Expires.IsZero() || now.Before(r.Expires) {
			return false
		}
		if steady.IsZero() {
			steady = s.steadyNow().Steady
		}
		return !steady.Before(r.Expires.Add(r.Skew))
	}
}
