package session

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"pedalvale/internal/play"
	"pedalvale/internal/records/store"
	"pedalvale/internal/sim/coach"
)

// changeRider goes back to the rider before if the next one's valley will not open.
func (s *Session) changeRider(ctx context.Context) (outcome Outcome, err error) {
	before, next, leaving := s.Rider, s.nextRider, s.leaving
	s.nextRider, s.leaving, s.Plan, s.orders = nil, nil, coach.Plan{}, play.Changes{}
	if leaving != nil {
		if err := s.erase(leaving); err != nil {
			s.Warn(err.Error())
		}
		if before, err = s.Data.Rider(store.Guest); err != nil { // the guest may be who has just gone
			return Outcome{}, err
		}
		next = before
	}
	_ = next.Choose() // it only orders a list
	s.seat(next)
	if outcome, err = s.visitValleys(ctx); err == nil || outcome.Last != nil {
		return outcome, err
	}
	s.Warn(err.Error())
	_ = before.Choose()
	s.seat(before)
	return s.visitValleys(ctx)
}

// visitValleys goes from valley to valley for as long as the Start menu asks.
func (s *Session) visitValleys(ctx context.Context) (Outcome, error) {
	s.Data.TakeInUnsaved() // a kiosk's disk may have mended since its last visitor
	seeds, err := s.Rider.Seeds()
	if err != nil {
		return Outcome{}, err
	}
	seed := uint64(FirstSeed)
	if s.Seed != nil {
		seed = *s.Seed
	} else if len(seeds) > 0 {
		seed = seeds[0]
	}
	for {
		if !slices.Contains(seeds, seed) {
			seeds = append(seeds, seed)
		}
		s.Setup.OtherValleys = len(seeds) > 1
		outcome, err := s.visit(ctx, seed)
		switch {
		case err != nil || ctx.Err() != nil:
			return outcome, err
		case outcome.Last.Request == play.NewValley:
			if seed >= firstMapSeed {
				seed = FirstSeed
			}
			for slices.Contains(seeds, seed) {
				seed++
			}
		case outcome.Last.Request == play.NextValley:
			seed = seeds[(slices.Index(seeds, seed)+1)%len(seeds)]
		default:
			return outcome, nil
		}
	}
}

func (s *Session) visit(ctx context.Context, seed uint64) (Outcome, error) {
	valley, err := s.Rider.Hold(seed)
	if err != nil {
		return Outcome{}, err
	}
	defer valley.Release()
	g, village, err := s.load(valley, seed)
	if err != nil {
		return Outcome{}, err
	}
	if s.OpenLog != nil && s.log == nil {
		to, err := s.OpenLog()
		if err != nil {
			return Outcome{}, fmt.Errorf("cannot write the log: %w", err)
		}
		s.log = StartLineWriter("the log", to, !s.RealTime)
	}
	if s.Record == nil {
		return newRide(s, g, valley).run(ctx)
	}
	tape, err := s.Record(s.Setup, village)
	if err != nil {
		return Outcome{}, fmt.Errorf("cannot write the recording: %w", err)
	}
	r := newRide(s, g, valley)
	r.rig.Tape = tape
	outcome, err := r.run(ctx)
	return outcome, errors.Join(err, tape.Finish(s.Summarise(outcome, nil)))
}
