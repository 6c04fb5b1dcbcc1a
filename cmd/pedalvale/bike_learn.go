package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"unicode"
	"unicode/utf8"

	"pedalvale/config"
	"pedalvale/internal/base/usage"
	"pedalvale/tunturi"
)

type bikeLearnCommand struct {
	Capture string `arg:"" help:"A capture, as bike sniff writes."`
	Notes   string `required:"" placeholder:"FILE.csv" help:"What the console showed: t_s,cadence_rpm,power_w,hr_bpm,target_w."`
	Out     string `required:"" placeholder:"FILE.yaml" writes:"" help:"The dialect to write."`
	Name    string `placeholder:"NAME" help:"The bike's name (default: the file's)."`
	Baud    *int   `placeholder:"N" help:"The line's speed (default: the capture's, or else the usual ones in turn)."`
	Force   bool   `help:"Replace a dialect that was confirmed or edited."`
	JSON    bool   `help:"Print the findings as JSON."`
}

func isDialectName(name string) bool {
	return strings.TrimSpace(name) != "" && len(name) <= 60 && utf8.ValidString(name) && !strings.ContainsFunc(name, unicode.IsControl)
}

func (c *bikeLearnCommand) options() (tunturi.LearnOptions, error) {
	l := tunturi.LearnOptions{Capture: c.Capture, Notes: c.Notes, Out: c.Out, Replace: c.Force}
	if l.Name = cmp.Or(c.Name, strings.TrimSuffix(filepath.Base(c.Out), filepath.Ext(c.Out))); c.Name == "" && !isDialectName(l.Name) {
		l.Name = "my bike"
	}
	switch {
	case !config.Bike{Kind: c.Out}.IsDialectFile():
		return l, usage.Error("--out must end in .yaml, so that --bike takes it for a file")
	case !isDialectName(l.Name):
		return l, usage.Error("--name must be a few words on one line")
	case c.Baud != nil:
		l.Baud = *c.Baud
		return l, checkBaud(l.Baud)
	}
	return l, nil
}

func (c *bikeLearnCommand) Run() error {
	options, err := c.options()
	if err != nil {
		return err
	}
	findings, err := tunturi.Learn(options)
	if err != nil {
		return err
	}
	switch err := printResult(c.JSON, learned{c.Out, findings}); {
	case err != nil:
		return err
	case !findings.Written:
		return errors.New("no dialect was written. " + strings.Join(findings.Advice, " "))
	case !findings.SetsLoad:
		return fmt.Errorf("%s can read the bike but not set its load. %s", c.Out, strings.Join(findings.Advice, " "))
	}
	return nil
}

type learned struct {
	Out string `json:"out"`
	tunturi.Findings
}

// String leaves the advice to the error, where there will be one.
func (l learned) String() string {
	var lines []string
	list := func(title string, sentences []string) {
		if len(sentences) > 0 {
			lines = append(lines, title+"\n  "+strings.Join(sentences, "\n  "))
		}
	}
	list("Sure:", l.Sure)
	list("Not sure:", l.Unsure)
	if l.SetsLoad {
		list("To learn more:", l.Advice)
		list(fmt.Sprintf("Wrote %s. Before anyone rides, check its loads on the console:", l.Out),
			[]string{fmt.Sprintf("pedalvale bike check --bike %s --port PORT", asWord(l.Out))})
	}
	return cmp.Or(strings.Join(lines, "\n"), "Nothing was found.")
}
