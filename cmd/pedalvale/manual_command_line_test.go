package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

func commandLineModel() *kong.Application { return kong.Must(new(commandLine)).Model }

func commandLinePage(*testing.T) string {
	model := commandLineModel()
	var index [][]string
	var sections strings.Builder
	for _, command := range model.Leaves(true) {
		words := wordsOf(command)
		index = append(index, []string{fmt.Sprintf("[`%s`](#%s)", words, anchorOf(words)), command.Help})
		fmt.Fprintf(&sections, "\n## %s\n\n%s\n%s", words, command.Help, argumentTable(command))
	}
	return "Add `--help` to a command to see the same in a terminal.\n" +
		markdownTable([]string{"Command", "What it does"}, index) +
		"\n## Flags of every command\n" + argumentTable(model.Node) +
		sections.String()
}

func argumentTable(command *kong.Node) string {
	var rows [][]string
	for _, argument := range command.Positional {
		rows = append(rows, []string{asCode(argument.Summary()), argument.Help})
	}
	for _, flag := range command.Flags {
		if flag.Hidden {
			continue
		}
		help := flag.Help
		if flag.Required {
			help += " Required."
		}
		rows = append(rows, []string{asCode(flag.String()), help})
	}
	return markdownTable([]string{"Argument or flag", "Meaning"}, rows)
}
