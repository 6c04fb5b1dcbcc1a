package main

import (
	"encoding/json"
	"fmt"
	"os"

	"golang.org/x/term"
)

// printResult writes to standard output, as one line of JSON or for a person.
func printResult(asJSON bool, result fmt.Stringer) error {
	if asJSON {
		return json.NewEncoder(os.Stdout).Encode(result)
	}
	_, err := fmt.Println(result)
	return err
}

// showProgress returns a function that shows a share done, on a terminal only, and one that wipes it.
func showProgress(doing string) (show func(share float64), wipe func()) {
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		return func(float64) {}, func() {}
	}
	shown := -1
	return func(share float64) {
		if percent := int(100 * share); percent != shown {
			shown = percent
			fmt.Fprintf(os.Stderr, "\r%s: %d%%", doing, percent)
		}
	}, func() { fmt.Fprint(os.Stderr, "\r\x1b[K") }
}
