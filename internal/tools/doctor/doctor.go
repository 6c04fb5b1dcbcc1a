// Package doctor checks what the game needs of a computer, and says how to
// mend what is wrong. It changes nothing, and sends nothing to any bike.
package doctor

import (
	"fmt"
	"slices"
	"strings"
)

// Verdict is how a check came out.
type Verdict string

// A Warning is something that the game can do without. A Failure stops it, or keeps a bike from it.
const (
	OK      Verdict = "ok"
	Warning Verdict = "warning"
	Failure Verdict = "failure"
)

// Finding is the outcome of one check. Mend is empty only if the Verdict is OK.
type Finding struct {
	Check   string  `json:"check"`
	Verdict Verdict `json:"status"`
	Found   string  `json:"found"`
	Mend    string  `json:"mend,omitempty"`
}

// fromError splits an error of the form "what is wrong; what to do".
func fromError(check string, verdict Verdict, err error, ifNoAdvice string) Finding {
	found, mend, advises := strings.Cut(err.Error(), "; ")
	if !advises || strings.Contains(err.Error(), "\n") {
		found, mend = err.Error(), ifNoAdvice
	}
	return Finding{check, verdict, found, mend}
}

// Report is every finding.
type Report struct {
	OK       bool      `json:"ok"`
	Findings []Finding `json:"checks"`
}

// NewReport is OK unless something failed.
func NewReport(findings ...[]Finding) Report {
	all := slices.Concat(findings...)
	return Report{!slices.ContainsFunc(all, func(f Finding) bool { return f.Verdict == Failure }), all}
}

func (r Report) String() string {
	const indent = "\n                     "
	var lines []string
	for _, f := range r.Findings {
		line := fmt.Sprintf("%-9s%-12s%s", f.Verdict, f.Check, strings.ReplaceAll(f.Found, "\n", indent))
		if f.Mend != "" {
			line += indent + "To mend: " + f.Mend
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

// Settings reports on the reading of the settings and the files that they name.
func Settings(err error) []Finding {
	if err != nil {
		return []Finding{{"settings", Failure, err.Error(), "correct the file at the place shown; `pedalvale config defaults` explains every key"}}
	}
	return []Finding{{"settings", OK, "the settings, rules, buildings and dialects have no errors", ""}}
}
