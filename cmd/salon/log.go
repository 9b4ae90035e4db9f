package main

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"strings"
	"syscall"
)

// structured is whether standard error is systemd's journal, where each line is JSON.
var structured bool

func startLog() {
	var stream syscall.Stat_t
	structured = syscall.Fstat(2, &stream) == nil && os.Getenv("JOURNAL_STREAM") == fmt.Sprintf("%d:%d", stream.Dev, stream.Ino)
	if structured {
		slog.SetDefault(slog.New(slog.NewJSONHandler(os.Stderr, nil)))
	}
}

// say writes one line to standard error.
func say(level slog.Level, text string) {
	if structured {
		slog.Log(context.Background(), level, text)
		return
	}
	if level == slog.LevelWarn {
		text = "warning: " + text
	}
	fmt.Fprintln(os.Stderr, "salon:", strings.ReplaceAll(text, "\n", "; "))
}

func warn(err error)     { say(slog.LevelWarn, err.Error()) }
func complain(err error) { say(slog.LevelError, err.Error()) }
