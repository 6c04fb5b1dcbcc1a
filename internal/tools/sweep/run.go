package sweep

import (
	"context"
	"fmt"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"pedalvale/internal/play"
	"pedalvale/internal/records/report"
	"pedalvale/internal/tools/lab"
)

// Runner runs a plan, or a shard of it, and carries on from what is in Out already.
type Runner struct {
	Out     string
	Shard   Shard
	Workers int
	Founder lab.Founder
	// Progress is told of each run that ends, by one goroutine at a time.
	Progress func(done, of int)
}

// Outcome is what `sweep --json` prints.
type Outcome struct {
	Fingerprint string `json:"fingerprint"`
	Variants    int    `json:"variants"`
	Seeds       int    `json:"seeds"`
	Shard       Shard  `json:"shard"`
	// Runs are the shard's. Kept were found done.
	Runs  int      `json:"runs"`
	Kept  int      `json:"kept"`
	Files []string `json:"files"`
}

func (o Outcome) String() string {
	text := fmt.Sprintf("%s with %s: %s", report.Count(o.Variants, "variant"), report.Count(o.Seeds, "seed"), report.Count(o.Runs, "run"))
	if o.Shard.Of > 1 {
		text += fmt.Sprint(" in shard ", o.Shard)
	}
	if o.Kept > 0 {
		text += fmt.Sprintf(", %d of them done before", o.Kept)
	}
	return text + "\nWrote " + strings.Join(o.Files, ", ")
}

func (p *Plan) outcome(s Shard) Outcome {
	first, end := s.span(p.Runs())
	return Outcome{Fingerprint: p.fingerprint, Variants: len(p.variants), Seeds: p.Seeds, Shard: s, Runs: end - first}
}

// Run writes the tables and the report too, unless it has only a part of the sweep.
func (r Runner) Run(ctx context.Context, p *Plan) (Outcome, error) {
	outcome := p.outcome(r.Shard)
	if err := p.checkFolder(r.Out); err != nil {
		return outcome, err
	}
	journal, kept, err := p.openJournal(journalPath(r.Out, r.Shard), r.Shard)
	if err != nil {
		return outcome, err
	}
	defer journal.Close()
	results := make([]*result, p.Runs())
	for _, each := range kept {
		results[each.Run] = each
	}
	var left []int
	for number, end := r.Shard.span(p.Runs()); number < end; number++ {
		if results[number] == nil {
			left = append(left, number)
		}
	}
	outcome.Kept, outcome.Files = outcome.Runs-len(left), []string{journalPath(r.Out, r.Shard)}
	done := outcome.Kept
	r.Progress(done, outcome.Runs)
	err = r.simulateAll(ctx, p, left, func(each *result) error {
		if err := journal.add(each); err != nil {
			return err
		}
		results[each.Run], done = each, done+1
		r.Progress(done, outcome.Runs)
		return nil
	})
	switch {
	case ctx.Err() != nil && done < outcome.Runs:
		return outcome, fmt.Errorf("stopped after %d of %d runs; the same command carries on from there", done, outcome.Runs)
	case err == nil && r.Shard.Of == 1:
		outcome.Files, err = findings{p, results}.write(r.Out)
	}
	return outcome, err
}

// simulateAll calls ended from one goroutine at a time.
func (r Runner) simulateAll(ctx context.Context, p *Plan, runs []int, ended func(*result) error) error {
	founder := r.Founder.ForMany(r.Workers + 1)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(r.Workers)
	var lock sync.Mutex
	for _, number := range runs {
		if ctx.Err() != nil {
			break
		}
		group.Go(func() error {
			v, seed := p.run(number)
			each, err := p.simulate(ctx, founder, v.scenario, v.setup, seed)
			if err != nil {
				return fmt.Errorf("variant %d with seed %d: %w", v.number, seed, err)
			}
			each.Run = number
			lock.Lock()
			defer lock.Unlock()
			return ended(each)
		})
	}
	return group.Wait()
}

func (p *Plan) simulate(ctx context.Context, founder lab.Founder, s lab.Scenario, setup play.Setup, seed uint64) (*result, error) {
	ran, err := founder.Tallied(ctx, s, setup, seed)
	if err != nil {
		return nil, err
	}
	r := &result{Hash: ran.Hash, Firings: []int64{ran.Unanswered}}
	for _, m := range p.measures {
		r.Measures = append(r.Measures, m.Of(ran))
	}
	for _, f := range ran.Firings {
		r.Firings = append(r.Firings, f.Count)
	}
	return r, nil
}
