package doctor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"digitalsalon/store"
)

var localDisplay = regexp.MustCompile(`^(?:unix)?:(\d+)`)

func display(ctx context.Context) (string, error) {
	name := cmp.Or(os.Getenv("DISPLAY"), ":0")
	number := localDisplay.FindStringSubmatch(name)
	if number == nil {
		return "", fmt.Errorf("the display %.40q is not on this machine; set DISPLAY to :0", name)
	}
	// A sandbox hides the socket's file, and not its abstract name.
	connection, err := new(net.Dialer).DialContext(ctx, "unix", "@/tmp/.X11-unix/X"+number[1])
	if err != nil {
		return "", fmt.Errorf("no X server runs on %s; check the screen's cable, and see `journalctl -u digital-salon-x`", name)
	}
	return name, connection.Close()
}

var inputDevice = regexp.MustCompile(`(?s)N: Name="([^"]*)".*?B: PROP=([0-9a-f]+)`)

func touch(context.Context) (string, error) {
	devices, _ := os.ReadFile("/proc/bus/input/devices")
	return touchScreenIn(string(devices))
}

func touchScreenIn(devices string) (string, error) {
	const direct = 1 << 1 // INPUT_PROP_DIRECT
	for _, device := range inputDevice.FindAllStringSubmatch(devices, -1) {
		if properties, _ := strconv.ParseUint(device[2], 16, 64); properties&direct != 0 {
			return device[1], nil
		}
	}
	return "", errors.New("no touch screen was found; plug in the panel's USB cable")
}

func (u Unit) disk(context.Context) (string, error) {
	if err := u.Store.CheckWritable(); err != nil {
		return "", err
	}
	free, err := u.Store.FreeSpace()
	if err == nil && free < 2*store.LowSpace {
		err = fmt.Errorf("%s has %d MB free; free some space, or lower link_days", u.Store.Dir, free>>20)
	}
	return fmt.Sprintf("%.1f GB free in %s", float64(free)/1e9, u.Store.Dir), err
}

func (u Unit) backup(context.Context) (string, error) {
	dailies := store.Dailies(u.Settings.Backups)
	if len(dailies) == 0 {
		if _, kept, _ := u.Store.Find("", 0, 0); kept == 0 {
			return "none is needed yet", nil
		}
		return "", errors.New("there is no backup yet; run `salon backup`")
	}
	last := filepath.Join(u.Settings.Backups, dailies[len(dailies)-1])
	if info, err := os.Stat(last); err == nil && time.Since(info.ModTime()) > 72*time.Hour {
		return "", fmt.Errorf("the last backup is %s; run `salon backup`, and see `journalctl -u digital-salon-backup`", last)
	}
	return last, nil
}

func clock(context.Context) (string, error) {
	now := time.Now().Format("2 Jan 2006, 15:04 MST")
	if !store.ClockIsSynced() {
		return "", fmt.Errorf("it reads %s, and is not set from the network; run `sudo timedatectl set-ntp true`", now)
	}
	return now, nil
}

func (u Unit) address(context.Context) (string, error) {
	base, err := u.Settings.LinkBase()
	if link, _ := url.Parse(base); err == nil && link != nil && (strings.EqualFold(link.Hostname(), "localhost") || net.ParseIP(link.Hostname()).IsLoopback()) {
		return base, fmt.Errorf("%s opens on this unit alone; set base_url or listen to an address that phones can reach", base)
	}
	if former := u.Store.FormerAddress(base); err == nil && former != "" {
		err = fmt.Errorf("it has changed from %s to %s; give the unit its old address for good, or accept the new one on the staff screen", former, base)
	}
	return base, err
}

func (u Unit) bucket(ctx context.Context) (string, error) {
	if u.Settings.Bucket.Name == "" {
		return "none, so links open only on the salon's network", nil
	}
	if _, err := u.Settings.Bucket.WithKeys(); err != nil {
		return "", err
	}
	if u.Store.Bucket == nil {
		return "", errors.New("its endpoint cannot be used; check the settings")
	}
	ctx, cancel := context.WithTimeout(ctx, 15*time.Second)
	defer cancel()
	return fmt.Sprintf("%s, with %d waiting to be sent", u.Settings.Bucket.Name, u.Store.Outbox()), u.Store.Bucket.Check(ctx)
}
