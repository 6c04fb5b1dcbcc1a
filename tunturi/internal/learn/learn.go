// Package learn works out a dialect from a capture and a person's notes.
//
// Each step lists the explanations that fit the evidence. A reading may take the
// best of them, but a load is written only where all of them give the same bytes.
package learn

import (
	"fmt"
	"slices"
	"time"

	"pedalvale/hw/dialect"
	"pedalvale/tunturi/internal/capture"
	"pedalvale/tunturi/internal/wire"
)

// Result is what was worked out. Its sentences are for the owner, and hold only printable ASCII.
type Result struct {
	// File is a dialect that replays the capture, or nil if cadence was not found.
	File []byte
	// SetsLoad means that File has a set_load, which is marked as unconfirmed.
	SetsLoad bool

	Sure, Unsure []string
	// Advice says what to record next.
	Advice []string
}

// study is one capture under examination.
type study struct {
	Result
	name  string
	port  dialect.Port
	talk  *wire.Conversation
	notes []capture.Note
	// exchanges are those whose request is sound.
	exchanges []wire.Exchange

	load               *load
	polls              []*poll
	handshake, release []step
	leftOut            []string
}

func (r *Result) sure(format string, args ...any) {
	r.Sure = append(r.Sure, fmt.Sprintf(format, args...))
}

func (r *Result) unsure(format string, args ...any) {
	r.Unsure = append(r.Unsure, fmt.Sprintf(format, args...))
}

func (r *Result) advise(format string, args ...any) {
	r.Advice = append(r.Advice, fmt.Sprintf(format, args...))
}

// Learn examines a capture. The dialect is given name, which must be valid in one.
func Learn(name string, c *capture.Capture, notes []capture.Note) Result {
	s := study{name: name, port: c.Port}
	if !s.hearsBothSides(c.Reads) {
		return s.Result
	}
	s.keepNotesWithin(notes, c.Reads)
	s.talk = wire.Understand(c.Reads)
	s.exchanges = slices.DeleteFunc(slices.Clone(s.talk.Exchanges), func(e wire.Exchange) bool { return e.Request.Body == nil })
	s.describeFraming()

	readOnly := s
	if err := s.solve(true); err != nil && s.load != nil {
		readOnly.advise("The set-load request was found, but a dialect with it does not replay the capture (%s). Write set_load by hand; see docs/reference/dialects.md.", printable(err.Error()))
		if readOnly.solve(false) == nil {
			return readOnly.Result
		}
	}
	return s.Result
}

// solve returns an error only for a dialect that fails its replay.
func (s *study) solve(withLoad bool) error {
	found := s.findLoad()
	s.findPolls(found)
	if withLoad && found != nil {
		s.load = s.acceptLoad(found)
	}
	if !s.findReadings() {
		return nil
	}
	s.settleLoadRange()
	s.findSteps(found)
	s.describePort()
	file := s.write()
	if err := s.replay(file); err != nil {
		s.advise("The dialect that was worked out does not replay the capture (%s). Write one by hand from what is listed here; see docs/reference/dialects.md.", printable(err.Error()))
		return err
	}
	s.File, s.SetsLoad = file, s.load != nil
	return nil
}

func (s *study) hearsBothSides(reads []capture.Read) bool {
	switch {
	case !slices.ContainsFunc(reads, func(r capture.Read) bool { return !r.ToBike }):
		s.advise("The bike says nothing in this capture. Record again once the maker's software shows readings through bike sniff.")
	case !slices.ContainsFunc(reads, func(r capture.Read) bool { return r.ToBike }):
		s.advise("The computer says nothing in this capture. A dialect can describe only a bike that answers requests; start bike sniff before the maker's software.")
	default:
		return true
	}
	return false
}

func (s *study) keepNotesWithin(notes []capture.Note, reads []capture.Read) {
	const grace = 3 * time.Second
	first, last := reads[0].At, reads[len(reads)-1].At
	s.notes = slices.DeleteFunc(slices.Clone(notes), func(n capture.Note) bool { return n.At < first-grace || n.At > last+grace })
	if outside := len(notes) - len(s.notes); outside > 0 {
		s.unsure("Notes: %d of %d lie outside the capture, which runs from %.0f s to %.0f s, and are not used.", outside, len(notes), first.Seconds(), last.Seconds())
	}
}

// usualBauds are tried, in this order, when a capture does not give the speed.
var usualBauds = []int{9600, 19200, 4800, 2400, 38400, 57600, 115200, 1200}

func (s *study) describePort() {
	if len(s.port.Bauds) > 0 {
		s.sure("Port: %d baud.", s.port.Bauds[0])
		return
	}
	s.port.Bauds = usualBauds
	s.unsure("Port: the capture does not give its speed, so the usual ones are tried in turn, with 8N1. If you know it, give --baud.")
}
