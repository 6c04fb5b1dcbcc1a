package sweep

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
)

// Merge gathers shards from files and folders, and writes to out what the whole sweep would
// have. It writes nothing if a shard is missing, unfinished or from another sweep.
func (p *Plan) Merge(from []string, out string) (Outcome, error) {
	paths, err := journalsAmong(from)
	if err != nil {
		return Outcome{}, err
	}
	outcome := p.outcome(Shard{1, 1})
	g := gathering{findings: findings{p, make([]*result, p.Runs())}, sources: make([]string, p.Runs()), seen: map[Shard]bool{}}
	var faults []error
	for _, path := range paths {
		faults = append(faults, g.add(path))
	}
	if err := errors.Join(append(faults, g.gaps())...); err != nil {
		return outcome, err
	}
	if err := p.checkFolder(out); err != nil {
		return outcome, err
	}
	outcome.Files, err = g.write(out)
	return outcome, err
}

// LogicOf returns the game logic that made some shards, or folders of them, or 0 if none has begun.
func LogicOf(from []string) (logic int, err error) {
	paths, err := journalsAmong(from)
	for _, path := range paths {
		file, err := os.Open(path)
		if err != nil {
			return 0, err
		}
		h, _, err := readJournal(path, file)
		switch err := errors.Join(err, file.Close()); {
		case err != nil:
			return 0, err
		case logic != 0 && h.Logic != 0 && h.Logic != logic:
			return 0, fmt.Errorf("%s was made by game logic %d and the shards before it by %d, so their runs cannot be mixed", path, h.Logic, logic)
		}
		logic = max(logic, h.Logic)
	}
	return logic, err
}

// CopyResults takes the tables and the report from one folder to another, where they replace only their own kinds.
func CopyResults(from, to string) (paths []string, err error) {
	for _, file := range resultFiles {
		paths = append(paths, filepath.Join(to, file.name))
		if err := file.kind().Claim(filepath.Join(to, file.name)); err != nil {
			return nil, err
		}
	}
	for i, file := range resultFiles {
		content, err := os.ReadFile(filepath.Join(from, file.name))
		if err == nil {
			err = file.kind().WriteBytes(paths[i], content)
		}
		if err != nil {
			return nil, err
		}
	}
	return paths, nil
}

func journalsAmong(places []string) (paths []string, err error) {
	for _, place := range places {
		if info, err := os.Stat(place); err != nil {
			return nil, err
		} else if !info.IsDir() {
			paths = append(paths, place)
			continue
		}
		within, err := journalsIn(place)
		if err != nil {
			return nil, err
		}
		paths = append(paths, within...)
	}
	if paths == nil {
		err = fmt.Errorf("there is no %s in %s", journalNames, strings.Join(places, ", "))
	}
	return paths, err
}

type gathering struct {
	findings
	sources []string // the file of each result
	seen    map[Shard]bool
	// split is the most parts that any shard is one of.
	split int
}

func (g *gathering) add(path string) error {
	h, results, err := g.resultsIn(path)
	if err != nil {
		return err
	}
	g.seen[h.Shard], g.split = true, max(g.split, h.Shard.Of)
	for _, r := range results {
		if other := g.results[r.Run]; other != nil && !reflect.DeepEqual(other, r) {
			v, seed := g.run(r.Run)
			return fmt.Errorf("%s and %s disagree on variant %d with seed %d; run both with one version of the program", g.sources[r.Run], path, v.number, seed)
		}
		g.results[r.Run], g.sources[r.Run] = r, path
	}
	return nil
}

// gaps names the shards that have runs left.
func (g *gathering) gaps() error {
	var missing, unfinished []string
	for s := (Shard{1, max(1, g.split)}); s.Part <= s.Of; s.Part++ {
		first, end := s.span(g.Runs())
		done := 0
		for _, r := range g.results[first:end] {
			if r != nil {
				done++
			}
		}
		switch {
		case done == end-first:
		case g.seen[s]:
			unfinished = append(unfinished, fmt.Sprintf("%v (%d of %d runs)", s, done, end-first))
		default:
			missing = append(missing, s.String())
		}
	}
	var gaps []string
	if missing != nil {
		gaps = append(gaps, "missing shards: "+strings.Join(missing, ", "))
	}
	if unfinished != nil {
		gaps = append(gaps, "unfinished shards: "+strings.Join(unfinished, ", "))
	}
	if gaps == nil {
		return nil
	}
	return fmt.Errorf("%s; run each with --shard, and merge again", strings.Join(gaps, "; "))
}
