package main

import (
	"fmt"
	"strings"

	"github.com/alecthomas/kong"
)

type manualCommand struct{}

// Run writes the page from the commands themselves, so that it cannot fall behind them.
func (manualCommand) Run(k *kong.Context) error {
	var page strings.Builder
	roff := strings.NewReplacer(`\`, `\e`, "-", `\-`, "'", `\(aq`)
	item := func(term, help string) {
		fmt.Fprintf(&page, ".TP\n\\fB%s\\fR\n\\&%s\n", roff.Replace(term), roff.Replace(help))
	}
	flags := func(of *kong.Node) {
		for _, f := range of.Flags {
			item(f.String(), f.Help)
		}
	}
	fmt.Fprintf(&page, ".TH PEDALVALE 6 \"\" \"Pedalvale %s\"\n.SH NAME\npedalvale \\- exercise\\-bike village\\-builder\n.SH SYNOPSIS\n.B pedalvale\n[\\fIcommand\\fR] [\\fIflags\\fR]\n"+
		".SH DESCRIPTION\n%s The manual is in /usr/share/doc/pedalvale.\n.SH FLAGS OF EVERY COMMAND\n", release, k.Model.Help)
	flags(k.Model.Node)
	page.WriteString(".SH COMMANDS\n")
	for _, command := range k.Model.Leaves(true) {
		fmt.Fprintf(&page, ".SS %s\n\\&%s\n", roff.Replace(wordsOf(command)), roff.Replace(command.Help))
		for _, argument := range command.Positional {
			item(argument.Summary(), argument.Help)
		}
		flags(command)
	}
	page.WriteString(".SH EXIT STATUS\n0 is success, 1 is bad input or failure, and 2 is bad usage.\n.SH FILES\n")
	item("~/.config/pedalvale/settings.yaml", "Settings.")
	item("~/.local/share/pedalvale", "Riders, villages, rides and backups.")
	item("/etc/pedalvale/settings.yaml, /var/lib/pedalvale", "The same, for the kiosk's service.")
	return printFile([]byte(page.String()))
}

// wordsOf gives a command as it is typed after the program's name.
func wordsOf(n *kong.Node) string {
	if n.Parent == nil {
		return ""
	}
	return strings.TrimSpace(wordsOf(n.Parent) + " " + n.Name)
}
