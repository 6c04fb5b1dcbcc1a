package serialbike

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"pedalvale/hw/dialect"
)

const (
	// probeWaits is shared among the waits for an answer, so that a silent port is soon done with.
	probeWaits   = 4 * time.Second
	shortestWait = 150 * time.Millisecond
	// probeWithin ends a probe that a chattering device has drawn out.
	probeWithin = 7 * time.Second
	// probeAsks is twice, since the question before may have left junk in the console.
	probeAsks = 2
)

// ErrStranger means that a device answers, and is no bike of the dialects asked.
var ErrStranger = errors.New("answers as none of")

// Probe returns the first of dialects whose bike is on the port at path, or an error of one line.
// It sends identify requests, at each speed and in each letter case, and then one poll to a device
// that has answered as a bike. It leaves a port that is in use alone, and any other with the settings
// that it had. A silent port takes about 4 s, and none more than 7 s.
//
// It passes over dialects with no identify request, and placeholders unless the port is a pty.
func Probe(ctx context.Context, path string, dialects []*dialect.Dialect) (*dialect.Dialect, error) {
	return probe(ctx, path, questionsFor(dialects, isPty(path)), Device(path, ToAsk).Open)
}

// question is one identify request, asked in one manner.
type question struct {
	manner
	dialect *dialect.Dialect
}

// questionsFor puts the shortest first and lower case last, so that a bike is
// likely found before it hears much in a foreign dialect.
func questionsFor(dialects []*dialect.Dialect, withPlaceholders bool) (questions []question) {
	for _, d := range dialects {
		if !d.Identifiable || !d.Serial || d.Placeholder && !withPlaceholders {
			continue
		}
		for _, m := range mannersOf(d) {
			q := question{m, d}
			if !slices.ContainsFunc(dialects, q.isCommandIn) {
				questions = append(questions, q)
			}
		}
	}
	rank := func(q question) int {
		if q.spelling != q.dialect {
			return 1 << 16
		}
		return len(q.bytes())
	}
	slices.SortStableFunc(questions, func(a, b question) int { return rank(a) - rank(b) })
	return questions
}

func (q question) step() dialect.Exchange { return q.spelling.Handshake[0] }
func (q question) bytes() []byte          { return q.step().Request.Encode(nil) }

// isCommandIn reports whether d's bike would take the question for a load, a start or the like.
func (q question) isCommandIn(d *dialect.Dialect) bool {
	matches := func(e dialect.Exchange) bool { return e.Request.Matches(q.bytes()) }
	if !d.Serial || matches(d.Handshake[0]) && d.Identifiable || slices.ContainsFunc(d.Polls, matches) {
		return false
	}
	return matches(d.SetLoad) || slices.ContainsFunc(slices.Concat(d.Handshake[1:], d.Start, d.Release), matches)
}

func probe(ctx context.Context, path string, questions []question, open func(dialect.Port) (Conn, error)) (*dialect.Dialect, error) {
	if len(questions) == 0 {
		return nil, fmt.Errorf("no dialect has an identify request that can be sent to %s; name the kind of bike", path)
	}
	p := prober{open: open, wait: max(probeWaits/time.Duration(probeAsks*len(questions)), shortestWait)}
	defer p.hangUp()
	inTime, cancel := context.WithTimeout(ctx, probeWithin)
	defer cancel()
	var asked []string
	for _, q := range questions {
		switch found, err := p.try(inTime, q); {
		case ctx.Err() == nil && errors.Is(err, context.DeadlineExceeded):
		case errors.Is(err, errPortLost):
			return nil, portLost(path)
		case err != nil:
			return nil, err
		case found:
			return q.dialect, nil
		}
		if name := q.dialect.String(); !slices.Contains(asked, name) {
			asked = append(asked, name)
		}
	}
	if p.heardAny {
		return nil, fmt.Errorf("the device on %s %w %s", path, ErrStranger, strings.Join(asked, ", "))
	}
	return nil, fmt.Errorf("nothing answers on %s; if a bike is there, switch it on and check the cable", path)
}
