package sweep

import (
	"context"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"
	"gonum.org/v1/gonum/stat"

	"pedalvale/internal/tools/lab"
)

// Tuner searches, checks its answer, and carries on from the runs that are in Out already.
type Tuner struct {
	Out     string
	Workers int
	Founder lab.Founder
	// Progress is told of each run that ends, by one goroutine at a time. A search may end short of its total.
	Progress func(done, of int)
}

const (
	tuningJournal = "tuning.jsonl"
	// pointsInASlice is how many values of each parameter are run, with the others at their best, to show what mattered.
	pointsInASlice = 5
	// nearEnough is the share of a target within which a search ends.
	nearEnough = 0.01
)

// tuned is all that a tuning found. A row of measured has the measure for each of some seeds.
type tuned struct {
	*Tuning
	tries    []try
	best     int
	measured [][]float64
	// answer has the best try's values, but the rules' own for any parameter that made no difference.
	answer []float64
	// slices has some values of each span.
	slices [][]slicePoint
	// These are on the seeds that were not searched.
	confirmed, ownConfirmed []float64
}

type slicePoint struct {
	value    float64
	measured []float64
}

// Run writes the rule file, the table and the report.
func (r Tuner) Run(ctx context.Context, t *Tuning) (TuningOutcome, error) {
	for _, file := range tuningFiles {
		if err := file.kind().Claim(filepath.Join(r.Out, file.name)); err != nil {
			return TuningOutcome{}, err
		}
	}
	journal, kept, err := t.plan.openJournal(filepath.Join(r.Out, tuningJournal), Shard{1, 1})
	if err != nil {
		return TuningOutcome{}, err
	}
	defer journal.Close()
	runs := newTuningRuns(r, t, journal, kept)
	found, err := runs.tune(ctx)
	if err != nil && ctx.Err() != nil {
		err = fmt.Errorf("stopped after %d runs; the same command carries on from there", len(runs.used))
	}
	if err != nil {
		return TuningOutcome{}, err
	}
	outcome := found.outcome()
	outcome.Runs, outcome.Kept = len(runs.used), len(runs.used)-runs.fresh
	outcome.Files, err = found.write(r.Out)
	return outcome, err
}

// tuningRuns simulates each set of values with each seed only once, however often the tuning is stopped.
type tuningRuns struct {
	Tuner
	*Tuning
	journal journal

	lock sync.Mutex
	done map[string]*result
	// used has the keys of done that this tuning has asked for, and fresh counts those that it had to run.
	used  map[string]bool
	fresh int
}

func runKey(params map[string]float64, seed uint64) string { return fmt.Sprint(params, seed) }

func newTuningRuns(r Tuner, t *Tuning, j journal, kept []*result) *tuningRuns {
	const mostLands = 32
	r.Founder = r.Founder.ForMany(min(max(t.plan.Seeds, t.confirmSeeds), mostLands) + r.Workers)
	runs := &tuningRuns{Tuner: r, Tuning: t, journal: j, done: map[string]*result{}, used: map[string]bool{}}
	for _, each := range kept {
		runs.done[runKey(each.Params, each.Seed)] = each
	}
	return runs
}

func (r *tuningRuns) tune(ctx context.Context) (*tuned, error) {
	found := &tuned{Tuning: r.Tuning}
	s := search{spans: r.spans, budget: r.tries, enough: math.Inf(-1), cost: func(values []float64) (float64, error) {
		measured, err := r.measureAll(ctx, [][]float64{values}, r.plan.FirstSeed, r.plan.Seeds)
		found.measured = append(found.measured, measured[0])
		return r.goal.costOf(stat.Mean(measured[0], nil)), err
	}}
	if r.goal.hasTarget() {
		s.enough = nearEnough * math.Abs(r.goal.target)
	}
	if err := s.run(r.first()); err != nil {
		return nil, err
	}
	found.tries, found.best = s.tries, s.best
	found.answer = s.tries[s.best].values
	for i := range r.spans {
		slice, err := r.sliceThrough(ctx, found.answer, i)
		if err != nil {
			return nil, err
		}
		found.slices = append(found.slices, slice)
		if err := r.keepOwnIfIdle(ctx, found, i); err != nil {
			return nil, err
		}
	}
	both, err := r.measureAll(ctx, [][]float64{found.answer, r.own}, r.firstConfirmSeed(), r.confirmSeeds)
	found.confirmed, found.ownConfirmed = both[0], both[1]
	return found, err
}

// keepOwnIfIdle puts back the rules' own value of a parameter that the measure does not follow. The search left it
// somewhere by chance, and it may matter to something else, such as the people who will ride with the tuned rules.
func (r *tuningRuns) keepOwnIfIdle(ctx context.Context, found *tuned, span int) error {
	if found.effectOf(span) != 0 {
		return nil
	}
	withOwn := slices.Clone(found.answer)
	withOwn[span] = r.own[span]
	measured, err := r.measureAll(ctx, [][]float64{withOwn}, r.plan.FirstSeed, r.plan.Seeds)
	isAsGood := stat.Mean(measured[0], nil) == stat.Mean(found.measured[found.best], nil)
	if err == nil && isAsGood && r.spans[span].holds(r.own[span]) {
		found.answer = withOwn
	}
	return err
}

func (t *Tuning) firstConfirmSeed() uint64 { return t.plan.FirstSeed + uint64(t.plan.Seeds) }

// sliceThrough varies one of some values over its whole span.
func (r *tuningRuns) sliceThrough(ctx context.Context, values []float64, which int) (slice []slicePoint, err error) {
	along := []float64{values[which]}
	for i := range pointsInASlice {
		along = append(along, r.spans[which].valueAt(float64(i)/(pointsInASlice-1)))
	}
	slices.Sort(along)
	var all [][]float64
	for _, value := range slices.Compact(along) {
		all = append(all, slices.Replace(slices.Clone(values), which, which+1, value))
	}
	measured, err := r.measureAll(ctx, all, r.plan.FirstSeed, r.plan.Seeds)
	for i := range all {
		slice = append(slice, slicePoint{all[i][which], measured[i]})
	}
	return slice, err
}

// measureAll returns a row for each set of values, with the measure for each of some seeds.
func (r *tuningRuns) measureAll(ctx context.Context, all [][]float64, firstSeed uint64, seeds int) ([][]float64, error) {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(r.Workers)
	measured := make([][]float64, len(all))
	for row, values := range all {
		measured[row] = make([]float64, seeds)
		for i := range seeds {
			group.Go(func() error {
				ran, err := r.resultOf(ctx, values, firstSeed+uint64(i))
				if err == nil {
					measured[row][i] = ran.Measures[r.measure]
				}
				return err
			})
		}
	}
	return measured, group.Wait()
}

func (r *tuningRuns) resultOf(ctx context.Context, values []float64, seed uint64) (*result, error) {
	params := r.paramsWith(values)
	r.lock.Lock()
	ran := r.done[runKey(params, seed)]
	r.lock.Unlock()
	if ran != nil {
		return ran, r.note(ran)
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	setup, err := r.setupWith(values)
	if err == nil {
		ran, err = r.plan.simulate(ctx, r.Founder, r.plan.variants[0].scenario, setup, seed)
	}
	if err != nil {
		return nil, fmt.Errorf("%s with seed %d: %w", r.describe(values), seed, err)
	}
	ran.Params, ran.Seed = params, seed
	return ran, r.note(ran)
}

// note adds a run to the journal, unless it is there.
func (r *tuningRuns) note(ran *result) error {
	r.lock.Lock()
	defer r.lock.Unlock()
	key := runKey(ran.Params, ran.Seed)
	if r.done[key] == nil {
		if err := r.journal.add(ran); err != nil {
			return err
		}
		r.done[key] = ran
		r.fresh++
	}
	r.used[key] = true
	r.Progress(len(r.used), (r.tries+(pointsInASlice+1)*len(r.spans))*r.plan.Seeds+2*r.confirmSeeds)
	return nil
}
