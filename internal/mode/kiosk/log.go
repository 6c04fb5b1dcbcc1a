package kiosk

import (
	"context"
	"io"
	"log/slog"
	"strings"
	"sync"
	"time"
)

// The most that is logged: so many lines an hour, with values of so many bytes.
const linesPerHour, longestValue = 300, 600

// NewLog returns a log of JSON lines that a fault cannot flood. It says how many it has left out.
func NewLog(to io.Writer) *slog.Logger {
	clip := func(_ []string, a slog.Attr) slog.Attr {
		if text := a.Value.String(); len(text) > longestValue {
			a.Value = slog.StringValue(strings.ToValidUTF8(text[:longestValue], "") + "…")
		}
		return a
	}
	return slog.New(&rationed{Handler: slog.NewJSONHandler(to, &slog.HandlerOptions{ReplaceAttr: clip})})
}

type rationed struct {
	slog.Handler
	mu               sync.Mutex
	since            time.Time
	written, dropped int
}

func (r *rationed) Handle(ctx context.Context, line slog.Record) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if time.Since(r.since) >= time.Hour {
		r.since, r.written = time.Now(), 0
	}
	if r.written++; r.written > linesPerHour {
		r.dropped++
		return nil
	}
	if r.dropped > 0 {
		line.AddAttrs(slog.Int("lines_left_out", r.dropped))
		r.dropped = 0
	}
	return r.Handler.Handle(ctx, line)
}
