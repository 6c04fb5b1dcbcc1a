package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"pedalvale/internal/base/yamlfile"
	"pedalvale/rules"
)

type rulesTraceCommand struct {
	ruleFileArgument
	paramFlag
	Facts string `required:"" placeholder:"FILE" help:"A YAML list with an entry for each step: the predicates that hold."`
	JSON  bool   `help:"Print a JSON object a step."`
}

func (c *rulesTraceCommand) Run(g *globals) error {
	set, err := c.load(g, c.paramFlag)
	if err != nil {
		return err
	}
	facts, err := yamlfile.ReadFile(c.Facts)
	if err != nil {
		return err
	}
	trace, err := set.Trace(c.Facts, facts)
	if err != nil {
		return err
	}
	noticeUnknownNumbers(trace)
	write := writeTraceTable
	if c.JSON {
		write = writeTraceJSON
	}
	out := bufio.NewWriter(os.Stdout)
	if err := write(out, trace); err != nil {
		return err
	}
	return out.Flush()
}

func noticeUnknownNumbers(trace []rules.TraceStep) {
	told := map[string]bool{}
	for i, step := range trace {
		for _, number := range step.Unknown {
			if !told[number] {
				told[number] = true
				notice("at step %d no fact has given %s, so it is not above, below or equal to anything; add one like `%[2]s: 1`", i+1, number)
			}
		}
	}
}

func writeTraceJSON(out io.Writer, trace []rules.TraceStep) error {
	lines := json.NewEncoder(out)
	lines.SetEscapeHTML(false)
	for _, step := range trace {
		if err := lines.Encode(step); err != nil {
			return err
		}
	}
	return nil
}

func writeTraceTable(out io.Writer, trace []rules.TraceStep) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	list := func(words []string) string { return cmp.Or(strings.Join(words, ", "), "-") }
	fmt.Fprintln(table, "STEP\tRULE\tSYMBOLS\tACTIONS")
	for i, step := range trace {
		fired := "-"
		if step.Rule > 0 {
			// A name may run over several lines, and a row may not.
			fired = strings.Join(strings.Fields(strconv.Itoa(step.Rule)+" "+step.Name), " ")
		}
		fmt.Fprintf(table, "%d\t%s\t%s\t%s\n", i+1, fired, list(slices.Concat(step.Symbols, step.Kept.List())), list(step.Actions))
	}
	return table.Flush()
}
