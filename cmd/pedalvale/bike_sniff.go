package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"pedalvale/hw/dialect"
	"pedalvale/hw/serialbike"
	"pedalvale/internal/base/system"
	"pedalvale/internal/base/usage"
	"pedalvale/tunturi"
)

type bikeSniffCommand struct {
	Port     string `required:"" placeholder:"PORT" help:"The bike's serial port."`
	To       string `placeholder:"PORT" help:"A second serial port, cabled to the computer that runs the maker's software."`
	Link     string `placeholder:"PATH" help:"Or, for software under Wine or in a virtual machine: where to put a link to a pty."`
	Out      string `required:"" placeholder:"CAPTURE" writes:"" help:"The capture to write."`
	Notes    string `placeholder:"FILE.csv" writes:"" help:"The notes to write (default: beside the capture, ending in .notes.csv)."`
	Force    bool   `help:"Replace a capture and notes that exist."`
	Baud     int    `default:"9600" placeholder:"N" help:"The line's speed (default: 9600). With --link, it follows the software's."`
	DataBits int    `default:"8" enum:"7,8" placeholder:"7|8" help:"Data bits (default: 8)."`
	Parity   string `default:"none" enum:"none,even,odd" placeholder:"none|even|odd" help:"Parity (default: none)."`
	StopBits int    `default:"1" enum:"1,2" placeholder:"1|2" help:"Stop bits (default: 1)."`
	bikeRunFlags
}

func checkBaud(baud int) error {
	if baud < 300 || baud > 1_000_000 {
		return usage.Error("--baud must be from 300 to 1000000, such as 9600")
	}
	return nil
}

func (c *bikeSniffCommand) check() error {
	same := func(a, b string) bool {
		a, _ = filepath.Abs(a)
		b, _ = filepath.Abs(b)
		return a == b
	}
	if (c.To == "") == (c.Link == "") {
		return usage.Error("give either --to PORT or --link PATH, for the maker's software")
	}
	for _, port := range []string{c.Port, c.To + c.Link} {
		if same(port, c.Out) || same(port, c.Notes) {
			return usage.Error(fmt.Sprintf("%s cannot be both a port and a file to write", port))
		}
	}
	if err := checkBaud(c.Baud); err != nil {
		return err
	}
	return c.bikeRunFlags.check()
}

func (c *bikeSniffCommand) Run(ctx context.Context) error {
	if c.Notes == "" {
		c.Notes = strings.TrimSuffix(c.Out, filepath.Ext(c.Out)) + ".notes.csv"
	}
	if err := c.check(); err != nil {
		return err
	}
	port, open := dialect.Port{Bauds: []int{c.Baud}, DataBits: c.DataBits, Parity: c.Parity, StopBits: c.StopBits}, serialbike.TapPort
	if c.Link != "" {
		open = serialbike.TapLink
	}
	files := tunturi.SniffOptions{Port: port, Capture: c.Out, Notes: c.Notes, Replace: c.Force}
	if err := files.Check(); err != nil {
		return err
	}
	tap, err := open(c.Port, c.To+c.Link, port)
	if err != nil {
		return err
	}
	// A stopped tap would keep the software from lowering the load. A run in the background just gets no answers.
	system.RefuseSuspension()
	ctx, cancel := c.limit(ctx)
	defer cancel()
	recording, err := tunturi.Sniff(ctx, tap, files, atTerminal())
	if err != nil {
		return err
	}
	return printResult(c.JSON, sniffed{c.Out, c.Notes, recording})
}

// atTerminal prompts on standard error, which --json leaves free.
func atTerminal() tunturi.Terminal { return tunturi.Terminal{Answers: os.Stdin, Prompts: os.Stderr} }

type sniffed struct {
	Capture   string `json:"capture"`
	NotesFile string `json:"notes_file"`
	tunturi.SniffTotals
}

func (s sniffed) String() string {
	return fmt.Sprintf("Recorded %d bytes to the bike, %d from it, and %d notes. Next:\n  pedalvale bike learn %s --notes %s --out mybike.yaml",
		s.BytesToBike, s.BytesFromBike, s.Notes, asWord(s.Capture), asWord(s.NotesFile))
}

// asWord quotes a path, if need be, so that a suggested command can be pasted into a shell.
func asWord(path string) string {
	if !strings.ContainsAny(path, " \t\n'\"\\$`&|;<>()*?[]{}!#") {
		return path
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}
