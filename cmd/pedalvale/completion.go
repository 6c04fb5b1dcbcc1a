package main

import (
	"cmp"
	"strings"

	"github.com/alecthomas/kong"
)

type completionCommand struct {
	Shell string `arg:"" enum:"bash,zsh,fish" help:"bash, zsh or fish."`
}

// Each script asks `pedalvale complete` with the words before the cursor, and offers files if that has nothing.
var completionScripts = map[string]string{
	"bash": `_pedalvale() {
	local word=${COMP_WORDS[COMP_CWORD]}
	mapfile -t COMPREPLY < <(compgen -W "$(pedalvale complete -- "${COMP_WORDS[@]:1:COMP_CWORD-1}" "$word")" -- "$word")
}
complete -o default -F _pedalvale pedalvale
`,
	"zsh": `#compdef pedalvale
compset -P '--*='
compadd -- ${(f)"$(pedalvale complete -- "${(@)words[2,CURRENT]}")"} || _files
`,
	"fish": `complete -c pedalvale -a '(pedalvale complete -- (commandline -opc)[2..] (commandline -ct | string collect -a))'
`,
}

func (c *completionCommand) Run() error { return printFile([]byte(completionScripts[c.Shell])) }

type completeCommand struct {
	Words []string `arg:"" optional:"" sep:"none"`
}

// Run prints what could stand for the last of the words: a command, a flag, or one of a flag's values.
func (c *completeCommand) Run(k *kong.Context) error {
	words, at := []string{""}, k.Model.Node
	for _, word := range c.Words {
		// zsh and fish give --flag=value as one word, and bash as three.
		if flag, value, joined := strings.Cut(word, "="); joined && strings.HasPrefix(flag, "--") {
			words = append(words, flag, value)
		} else if word != "=" {
			words = append(words, word)
		}
	}
	before, last := words[:len(words)-1], words[len(words)-1]
	for _, word := range before {
		for _, child := range at.Children {
			if child.Name == word {
				at = child
			}
		}
	}
	var offers []string
	for _, child := range at.Children {
		if !child.Hidden {
			offers = append(offers, child.Name)
		}
	}
	for _, group := range cmp.Or(at.DefaultCmd, at).AllFlags(true) {
		for _, f := range group {
			if len(before) > 0 && before[len(before)-1] == "--"+f.Name && !f.IsBool() {
				return printFile([]byte(strings.ReplaceAll(f.Enum, ",", "\n")))
			} else if strings.HasPrefix(last, "-") {
				offers = append(offers, "--"+f.Name)
			}
		}
	}
	return printFile([]byte(strings.Join(offers, "\n")))
}
