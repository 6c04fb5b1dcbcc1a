package main

import (
	"github.com/alecthomas/kong"
	"github.com/posener/complete"
	"github.com/willabides/kongplete"
)

type completionCommand struct {
	Shell string `arg:"" enum:"bash,zsh,fish" help:"bash, zsh or fish."`
}

// Each script asks `pedalvale complete` with the line before the cursor, and offers files if that has nothing.
var completionScripts = map[string]string{
	"bash": `complete -o default -C 'pedalvale complete --' pedalvale
`,
	"zsh": `#compdef pedalvale
compset -P '--*='
compadd -- ${(f)"$(COMP_LINE="${words[1,CURRENT]}" pedalvale complete)"} || _files
`,
	"fish": `complete -c pedalvale -a '(COMP_LINE=(commandline -pc) pedalvale complete)'
`,
}

func (c *completionCommand) Run() error { return printFile([]byte(completionScripts[c.Shell])) }

type completeCommand struct {
	// Words are added by bash, and say nothing that COMP_LINE does not.
	Words []string `arg:"" optional:"" sep:"none"`
}

// Run prints what could stand for the last word of COMP_LINE: a command, a flag, or one of its values.
func (c *completeCommand) Run(k *kong.Context) error {
	commands, err := kongplete.Command(k.Kong)
	if err != nil {
		return err
	}
	commands.Flags = commands.Sub[k.Model.DefaultCmd.Name].GlobalFlags // kongplete knows nothing of a default command
	complete.New(k.Model.Name, commands).Complete()
	return nil
}
