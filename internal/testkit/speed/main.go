//go:build linux

// Command speed compares the program with the first release's, at the work that people wait for. `make speed` runs it.
// The two take turns, since a shared machine's speed drifts, and each figure is the median of its rounds.
//
// Usage, at the top of the source tree: speed RELEASED PROGRAM ROUNDS [WORK...]
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"text/tabwriter"
)

// releasedCommit has the content files that both programs play a playtest with.
const releasedCommit = "c0d27f5"

// work is a command, and the figures to take from it: keys of its JSON, or processorSeconds or peakMegabytes.
type work struct {
	name    string
	args    string
	figures []string
}

const processorSeconds, peakMegabytes = "processor_s", "peak_mb"

var works = []work{
	{"frames", "bench frames --quality low --size 1280x720", []string{"frame_ms_p50", "frame_ms_p99"}},
	{"1000", "simulate --villagers 1000 --for 1m", []string{"tick_ms_p50"}},
	{"10000", "simulate --villagers 10000 --for 1m", []string{"tick_ms_p50", "realtime_factor", peakMegabytes}},
	{"playtest", "playtest --rides 4 --rules rules.yaml --buildings buildings.yaml --story story.yaml", []string{processorSeconds}},
}

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "speed:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) < 3 {
		return errors.New("usage: speed RELEASED PROGRAM ROUNDS [WORK...]")
	}
	rounds, err := strconv.Atoi(args[2])
	if err != nil || rounds < 1 {
		return fmt.Errorf("the rounds must be a number from 1 up, not %q", args[2])
	}
	dir, err := os.MkdirTemp("", "speed")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	unpack := exec.Command("sh", "-c", `git archive "$0:assets" | tar -x -C "$1"`, releasedCommit, dir)
	if said, err := unpack.CombinedOutput(); err != nil {
		return fmt.Errorf("cannot unpack the content of %s: %s", releasedCommit, said)
	}

	table := tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', 0)
	fmt.Fprintln(table, "Work\tFigure\tReleased\tNow\tNow over released")
	for _, w := range works {
		if len(args) > 3 && !slices.Contains(args[3:], w.name) {
			continue
		}
		medians, err := w.compare(args[:2], dir, rounds)
		if err != nil {
			return err
		}
		for _, figure := range w.figures {
			was, is := medians[0][figure], medians[1][figure]
			fmt.Fprintf(table, "%s\t%s\t%.3g\t%.3g\t%.2f\n", w.name, figure, was, is, is/was)
		}
	}
	return table.Flush()
}

// compare returns the median of each figure, for each program.
func (w work) compare(programs []string, dir string, rounds int) ([]map[string]float64, error) {
	runs := make([][]map[string]float64, len(programs))
	for round := range rounds {
		fmt.Fprintf(os.Stderr, "%s: round %d of %d\n", w.name, round+1, rounds)
		for i, program := range programs {
			figures, err := w.measure(program, dir)
			if err != nil {
				return nil, fmt.Errorf("%s %s: %w", program, w.args, err)
			}
			runs[i] = append(runs[i], figures)
		}
	}
	medians := make([]map[string]float64, len(programs))
	for i := range programs {
		medians[i] = map[string]float64{}
		for _, figure := range w.figures {
			var values []float64
			for _, figures := range runs[i] {
				values = append(values, figures[figure])
			}
			slices.Sort(values)
			medians[i][figure] = (values[(rounds-1)/2] + values[rounds/2]) / 2
		}
	}
	return medians, nil
}

func (w work) measure(program, dir string) (map[string]float64, error) {
	program, err := filepath.Abs(program)
	if err != nil {
		return nil, err
	}
	command := exec.Command(program, append(strings.Fields(w.args), "--json", "--config", os.DevNull, "--data", "data")...)
	command.Dir = dir
	printed, err := command.Output()
	if err != nil {
		return nil, err
	}
	var report map[string]any
	if err := json.Unmarshal(printed, &report); err != nil {
		return nil, err
	}
	state := command.ProcessState
	report[processorSeconds] = (state.UserTime() + state.SystemTime()).Seconds()
	if usage, is := state.SysUsage().(*syscall.Rusage); is {
		report[peakMegabytes] = float64(usage.Maxrss) * 1024 / 1e6
	}
	figures := map[string]float64{}
	for _, figure := range w.figures {
		value, is := report[figure].(float64)
		if !is {
			return nil, fmt.Errorf("it reports no %s", figure)
		}
		figures[figure] = value
	}
	return figures, nil
}
