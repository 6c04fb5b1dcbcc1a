package main

import (
	"fmt"
	"slices"
	"strings"

	"pedalvale/rules"
	"pedalvale/villagers"
)

type rulesBuiltinsCommand struct {
	JSON bool `help:"Print them as JSON."`
}

// ruleWord is one of the vocabulary's.
type ruleWord struct {
	Usage string `json:"usage"`
	Kind  string `json:"kind"`
	Help  string `json:"help"`
	// Choices are the texts that its argument can be, if only some can.
	Choices []string `json:"choices,omitempty"`
}

type ruleWordList []ruleWord

func (c *rulesBuiltinsCommand) Run(g *globals) error {
	setup, err := contentFlags{}.quietSetup(g)
	if err != nil {
		return err
	}
	return printResult(c.JSON, ruleWords(villagers.Vocabulary(setup.Catalogue)))
}

func ruleWords[T any](v rules.Vocabulary[T]) (words ruleWordList) {
	for _, b := range v.Builtins {
		word := ruleWord{Usage: b.Usage(), Kind: "action", Help: b.Help}
		if b.Predicate != nil {
			word.Kind = "predicate"
		} else if b.Number != nil {
			word.Kind = "number"
		}
		for _, p := range b.Params {
			word.Choices = append(word.Choices, p.OneOf...)
		}
		words = append(words, word)
	}
	for _, s := range v.Symbols {
		word := ruleWord{Usage: s.Name, Kind: "symbol", Help: s.Help}
		if s.ReadOnly {
			word.Kind = "read-only symbol"
		}
		words = append(words, word)
	}
	return words
}

func (w ruleWord) meaning() string {
	if w.Choices == nil {
		return w.Help
	}
	return fmt.Sprintf(`%s It takes "%s".`, w.Help, strings.Join(w.Choices, `", "`))
}

// String groups the words by where they can stand, in lines that fit 80 columns.
func (l ruleWordList) String() string {
	const usageWidth, helpWidth = 21, 55
	var text strings.Builder
	for _, group := range [][2]string{
		{"predicate", "Predicates, which are true or false, for after if"}, {"number", "Numbers, to compare after if"}, {"action", "Actions, for after then"},
		{"symbol", "Symbols, which rules read and set"}, {"read-only symbol", "Symbols that the game sets"},
	} {
		fmt.Fprintf(&text, "\n%s:\n", group[1])
		for _, w := range l {
			if w.Kind != group[0] {
				continue
			}
			lines := wrapped(w.meaning(), helpWidth)
			if len(w.Usage) > usageWidth { // it has a line to itself
				lines = slices.Insert(lines, 0, "")
			}
			fmt.Fprintf(&text, "  %-*s %s\n", usageWidth, w.Usage, strings.Join(lines, "\n"+strings.Repeat(" ", usageWidth+3)))
		}
	}
	return strings.TrimSpace(text.String())
}

func wrapped(text string, width int) (lines []string) {
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+1+len(word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
