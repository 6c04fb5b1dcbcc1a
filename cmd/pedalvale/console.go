package main

import (
	"cmp"
	"os"
	"regexp"
	"strings"

	"github.com/alecthomas/kong"

	"pedalvale/config"
	"pedalvale/internal/base/yamlfile"
	"pedalvale/internal/mode/console"
)

type consoleFlags struct {
	Console consoleAddress `placeholder:"[ADDRESS]" help:"Serve a page for the experimenter or operator (default address: 127.0.0.1:7878)."`
}

// consoleAddress is a flag whose value may be left out.
type consoleAddress string

var likeAnAddress = regexp.MustCompile(`^(\S*:)?\d+$`)

var _ kong.MapperValue = new(consoleAddress)

func (a *consoleAddress) Decode(ctx *kong.DecodeContext) error {
	*a = "7878"
	if next := ctx.Scan.Peek(); next.Type == kong.FlagValueToken || likeAnAddress.MatchString(next.String()) {
		*a = consoleAddress(ctx.Scan.Pop().String())
	}
	return nil
}

// access has no address if there is to be no console. The token is never a flag, which any user of the computer could read.
func (f consoleFlags) access(s config.Console) (console.Access, error) {
	a := console.Access{Address: cmp.Or(string(f.Console), s.Address), Token: os.Getenv("PEDALVALE_CONSOLE_TOKEN"), Hosts: s.Hosts}
	if a.Address == "" {
		return a, nil
	}
	if likeAnAddress.MatchString(a.Address) && !strings.Contains(a.Address, ":") {
		a.Address = "127.0.0.1:" + a.Address
	}
	if a.Token == "" && s.TokenFile != "" {
		data, err := yamlfile.ReadFile(s.TokenFile)
		if err == nil {
			a.Token, err = yamlfile.Text(s.TokenFile, data)
		}
		if err != nil {
			return a, err
		}
		a.Token = strings.TrimSpace(a.Token)
	}
	return a, a.Check()
}
