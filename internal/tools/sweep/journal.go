package sweep

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"pedalvale/internal/base/outfile"
	"pedalvale/internal/base/system"
	"pedalvale/internal/session/recording"
	"pedalvale/internal/sim"
)

// A journal is a file of JSON lines: a heading, and then an entry for each run, in the order that they ended.
const journalNames, journalFormat = "shard-*.jsonl", 1

var journalFile = outfile.Kind{Name: "a sweep's journal", Replaces: beginsAsJournal, MakesFolders: true}

// beginsAsJournal allows for a heading that a kill cut short, or that a power cut left as zeros.
func beginsAsJournal(earlier io.Reader) bool {
	const opening = `{"pedalvale_sweep":`
	head, err := io.ReadAll(io.LimitReader(earlier, int64(len(opening))))
	return err == nil && strings.HasPrefix(opening, strings.TrimRight(string(head), "\x00"))
}

type heading struct {
	Format      int    `json:"pedalvale_sweep"`
	Logic       int    `json:"logic"`
	Fingerprint string `json:"fingerprint"`
	Shard       Shard  `json:"shard"`
	// Measures name those of each result, in order.
	Measures []string `json:"measures"`
}

type entry struct {
	Result json.RawMessage `json:"result"`
	CRC    uint32          `json:"crc32"`
}

// result is all that is kept of a run. It holds no timing, so it is the same on any machine.
type result struct {
	Run  int    `json:"run"`
	Hash string `json:"state_hash"`
	// Measures are in the heading's order. Firings are by the rule's number, with no rule at 0.
	Measures []float64 `json:"measures"`
	Firings  []int64   `json:"firings"`
	// These tell the runs of a tuning apart, in place of Run.
	Params map[string]float64 `json:"params,omitempty"`
	Seed   uint64             `json:"seed,omitempty"`
}

// readJournal passes over lines that are torn or damaged, whose runs are then not done. It
// returns a zero heading for a file that was killed before it had one.
func readJournal(path string, from io.Reader) (h heading, results []*result, err error) {
	lines := bufio.NewReader(from)
	first, err := lines.ReadBytes('\n')
	switch {
	case errors.Is(err, io.EOF):
		return h, nil, nil
	case err != nil:
		return h, nil, err
	}
	switch err := json.Unmarshal(first, &h); {
	case h.Format > journalFormat:
		return h, nil, fmt.Errorf("%s has format %d and this version reads up to %d; use a newer Pedalvale", path, h.Format, journalFormat)
	case err != nil || h.Format < 1 || h.Shard.Of == 0:
		return h, nil, fmt.Errorf("%s is not a sweep's journal", path)
	}
	for err == nil {
		var line []byte
		var e entry
		r := new(result)
		line, err = lines.ReadBytes('\n')
		if json.Unmarshal(line, &e) == nil && crc32.ChecksumIEEE(e.Result) == e.CRC && json.Unmarshal(e.Result, r) == nil {
			results = append(results, r)
		}
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return h, results, err
}

// ownResults refuses a journal of another sweep.
func (p *Plan) ownResults(path string, from io.Reader) (heading, []*result, error) {
	h, results, err := readJournal(path, from)
	switch {
	case err != nil || h.Format == 0:
		return h, nil, err
	case h.Logic != sim.Logic:
		return h, nil, fmt.Errorf("%s was made by game logic %d and this is %d, so their runs cannot be mixed; finish it with %s, or start again in another folder",
			path, h.Logic, sim.Logic, programOf(h.Logic))
	case h.Fingerprint != p.fingerprint || !slices.Equal(h.Measures, p.measures.Names()):
		return h, nil, fmt.Errorf("%s is from another sweep (%.16s, not %s): the grid, seeds, rules, settings or version differ; give each sweep a folder of its own",
			path, h.Fingerprint, p.fingerprint)
	}
	return h, slices.DeleteFunc(results, func(r *result) bool { return !p.fits(r) }), nil
}

// programOf names one that has an earlier game logic, by its path if it is installed.
func programOf(logic int) string {
	path, err := recording.FindReplayer(logic)
	if err != nil {
		return "the version that began it"
	}
	return path + " in place of pedalvale"
}

func (p *Plan) resultsIn(path string) (heading, []*result, error) {
	file, err := os.Open(path)
	if err != nil {
		return heading{}, nil, err
	}
	defer file.Close()
	return p.ownResults(path, file)
}

// checkFolder refuses one in which the results would replace anything but this sweep's own. A shard of another sweep shows that they would.
func (p *Plan) checkFolder(dir string) error {
	for _, file := range resultFiles {
		if err := file.kind().Claim(filepath.Join(dir, file.name)); err != nil {
			return err
		}
	}
	paths, err := journalsIn(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	for _, path := range paths {
		if _, _, err := p.resultsIn(path); err != nil {
			return err
		}
	}
	return err
}

func journalsIn(dir string) (paths []string, err error) {
	entries, err := os.ReadDir(dir)
	for _, e := range entries {
		if is, _ := filepath.Match(journalNames, e.Name()); is {
			paths = append(paths, filepath.Join(dir, e.Name()))
		}
	}
	return paths, err
}

func (p *Plan) fits(r *result) bool {
	if r.Run < 0 || r.Run >= p.Runs() {
		return false
	}
	v, _ := p.run(r.Run)
	return len(r.Measures) == len(p.measures) && len(r.Firings) == 1+v.setup.Rules.Len()
}

type journal struct {
	*os.File
	lock *flock.Flock
}

// Close also releases the lock.
func (j journal) Close() error { return errors.Join(j.File.Close(), j.lock.Close()) }

func journalPath(dir string, s Shard) string {
	return filepath.Join(dir, fmt.Sprintf("shard-%d-of-%d.jsonl", s.Part, s.Of))
}

// openJournal locks a shard's file until it is closed, and returns the results that it has.
func (p *Plan) openJournal(path string, s Shard) (j journal, results []*result, err error) {
	if j.File, err = journalFile.Continue(path); err != nil {
		return j, nil, err
	}
	j.lock = system.LockOn(path)
	locked, err := j.lock.TryLock()
	// An error is no reason to stop, since some clusters' file systems have no locks.
	if err == nil && !locked {
		return j, nil, errors.Join(fmt.Errorf("%s is being written by another sweep; wait for it to end", path), j.Close())
	}
	data, err := io.ReadAll(j)
	var h heading
	if err == nil {
		h, results, err = p.ownResults(path, bytes.NewReader(data))
	}
	switch {
	case err != nil:
	case h.Format == 0:
		err = errors.Join(os.Truncate(path, 0), j.write(heading{journalFormat, sim.Logic, p.fingerprint, s, p.measures.Names()}))
	case !bytes.HasSuffix(data, []byte("\n")):
		_, err = j.WriteString("\n")
	}
	if err != nil {
		return j, nil, errors.Join(err, j.Close())
	}
	return j, results, nil
}

func (j journal) add(r *result) error {
	data, err := json.Marshal(r)
	if err != nil {
		return err
	}
	return j.write(entry{data, crc32.ChecksumIEEE(data)})
}

func (j journal) write(line any) error {
	if err := json.NewEncoder(j).Encode(line); err != nil {
		return err
	}
	return j.Sync()
}
