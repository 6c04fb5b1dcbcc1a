package serialbike

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pedalvale/hw/dialect"
)

func TestProbeFindsEachBikeInEachManner(t *testing.T) {
	all := allBuiltIn(t)
	for _, d := range all {
		for _, m := range mannersOf(d) {
			for _, latency := range []time.Duration{5 * time.Millisecond, 250 * time.Millisecond} {
				q := Quirks{Baud: m.baud, Address: 3, Noise: Noise{Split: latency < 100*time.Millisecond}}
				if len(d.Spellings()) > 1 {
					q.Case = map[bool]LetterCase{true: UpperCase, false: LowerCase}[m.spelling == d]
				}
				want := d
				if !d.Identifiable {
					want = nil
				}
				if latency > d.Timing.Reply/2 {
					latency = d.Timing.Reply / 2
				}
				synctest.Test(t, func(t *testing.T) {
					b := newBench(t, d, q)
					b.latency = latency
					began := time.Now()
					got, err := probe(t.Context(), "PORT", questionsFor(all, true), b.open)
					if got != want || (err == nil) != (want != nil) || time.Since(began) > 5500*time.Millisecond || len(b.Loads()) > 0 || b.console.commanded {
						t.Errorf("%v with %+v after %v: found %v in %v: %v; loads %v", d, q, latency, got, time.Since(began), err, b.Loads())
					}
				})
			}
		}
	}
}

func TestProbeTakesNoBikeForAnother(t *testing.T) {
	all := allBuiltIn(t)
	for i, d := range all {
		synctest.Test(t, func(t *testing.T) {
			b := newBench(t, d, Quirks{}) // it understands every speed
			if got, _ := probe(t.Context(), "PORT", questionsFor(slices.Delete(slices.Clone(all), i, i+1), true), b.open); got != nil {
				t.Errorf("%v was taken for %v", d, got)
			}
		})
	}
}

func TestProbeSendsOnlyIdentifyRequests(t *testing.T) {
	all := allBuiltIn(t)
	want := []string{`4800 "I\r"`, `57600 "ID\r\n"`, `57600 "id\r\n"`, `9600 "ID\r\n"`, `9600 "\x11"`, `9600 "id\r\n"`}
	synctest.Test(t, func(t *testing.T) {
		b := newBench(t, all[0], Quirks{})
		b.SwitchOff()
		if _, err := probe(t.Context(), "PORT", questionsFor(all, false), b.open); err == nil || !strings.Contains(err.Error(), "nothing answers on PORT") {
			t.Error(err)
		}
		sent := map[string]bool{}
		for _, w := range b.sent() {
			sent[fmt.Sprintf("%d %q", w.baud, w.bytes)] = true
		}
		if got := slices.Sorted(maps.Keys(sent)); !slices.Equal(got, want) {
			t.Errorf("sent %s", got)
		}
	})
}

// However a console cuts the questions up, and whatever it missed, none is a command.
func TestNoPartOfAProbeIsACommand(t *testing.T) {
	all := allBuiltIn(t)
	var stream []byte
	for _, q := range questionsFor(all, true) {
		stream = append(stream, bytes.Repeat(q.bytes(), probeAsks+1)...)
	}
	if bytes.ContainsAny(stream, "Ss") {
		t.Errorf("an S in %q", stream)
	}
	for _, d := range all {
		for _, command := range slices.Concat(d.Handshake[1:], d.Release, []dialect.Exchange{d.SetLoad}) {
			for from := range stream {
				for to := from + 1; to <= len(stream); to++ {
					if command.Request.Matches(stream[from:to]) {
						t.Errorf("%q is a command to %v", stream[from:to], d)
					}
				}
			}
		}
	}
	reckless := builtIn(t, "ergoline", "send: I ", "send: s ", "send: s,", "send: G,")
	if got, safe := questionsFor(append(all, reckless), true), questionsFor(all, true); len(got) != len(safe) {
		t.Error("a dialect that identifies with another's start is probed")
	}
}

// impostor is a device that is no bike.
type impostor struct {
	answer func(request []byte) []byte
	says   chan []byte
	closed chan struct{}
}

func (*impostor) SetBaud(int) error { return nil }
func (p *impostor) Close() error    { close(p.closed); return nil }

func (p *impostor) Write(data []byte) (int, error) {
	if p.answer != nil {
		p.says <- p.answer(data)
	}
	return len(data), nil
}

func (p *impostor) Read(into []byte) (int, error) {
	select {
	case data := <-p.says:
		return copy(into, data), nil
	case <-p.closed:
		return 0, io.EOF
	}
}

func (p *impostor) chatter(text string, every time.Duration) {
	for {
		select {
		case <-time.After(every):
			p.says <- []byte(text)
		case <-p.closed:
			return
		}
	}
}

func TestProbeIsNotFooled(t *testing.T) {
	says := func(text string) func([]byte) []byte { return func([]byte) []byte { return []byte(text) } }
	count := 0
	for name, c := range map[string]struct {
		answer  func([]byte) []byte
		chatter string
	}{
		"an echo":             {answer: bytes.Clone},
		"a modem":             {answer: says("OK\r\n")},
		"a modem that echoes": {answer: func(r []byte) []byte { return slices.Concat(r, []byte("\r\nOK\r\n")) }},
		"a shell":             {answer: says("Unknown command\r\n")},
		"a refuser":           {answer: says("ERROR\r\n")},
		"a counter":           {answer: func([]byte) []byte { count++; return fmt.Appendf(nil, "N%d\r\n", count) }},
		"a GPS receiver":      {chatter: "$GPGLL,4916.45,N,12311.12,W,225444,A*31\r\n"},
		"a thermometer":       {chatter: "T21.5\r\n"},
		"flow control":        {chatter: "\x11\x13"},
	} {
		for every := 30 * time.Millisecond; every < 1500*time.Millisecond; every += 70 * time.Millisecond {
			synctest.Test(t, func(t *testing.T) {
				p := &impostor{c.answer, make(chan []byte, 64), make(chan struct{})}
				if c.chatter != "" {
					go p.chatter(c.chatter, every)
				}
				began := time.Now()
				got, err := probe(t.Context(), "PORT", questionsFor(allBuiltIn(t), true), func(dialect.Port) (Conn, error) { return p, nil })
				if got != nil || !strings.Contains(err.Error(), "answers as none of") || time.Since(began) > probeWithin {
					t.Errorf("%s, every %v: %v after %v: %v", name, every, got, time.Since(began), err)
				}
			})
			if c.chatter == "" {
				break
			}
		}
	}
}

func TestProbeOnAPty(t *testing.T) {
	t.Parallel()
	d, link := builtIn(t, "tunturi"), filepath.Join(t.TempDir(), "bike")
	only := []*dialect.Dialect{d}
	if _, err := Probe(t.Context(), link, only); err == nil || !strings.Contains(err.Error(), "no dialect has an identify request") {
		t.Errorf("a placeholder, on what is no pty: %v", err)
	}
	emulate(t, d, link)
	holder, err := Device(link, ToRide).Open(d.Port)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := Probe(t.Context(), link, only); !errors.Is(err, ErrBusy) {
		t.Errorf("on a busy port: %v", err)
	}
	holder.Close()
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Probe(ended, link, only); !errors.Is(err, context.Canceled) {
		t.Errorf("when cancelled: %v", err)
	}
	if got, err := Probe(t.Context(), link, only); got != d {
		t.Errorf("found %v: %v", got, err)
	}
}
