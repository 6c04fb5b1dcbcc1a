package main

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"text/tabwriter"

	"pedalvale/internal/records/written"
)

// printResult writes to standard output, as one line of JSON or for a person.
func printResult(asJSON bool, result fmt.Stringer) error {
	if asJSON {
		return json.NewEncoder(os.Stdout).Encode(result)
	}
	_, err := fmt.Println(result)
	return err
}

// table lines up rows of cells, with no newline after the last.
func table(rows [][]any) string {
	var text strings.Builder
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		for i, cell := range row {
			if i > 0 {
				fmt.Fprint(columns, "\t")
			}
			fmt.Fprint(columns, cell)
		}
		fmt.Fprintln(columns)
	}
	_ = columns.Flush() // to memory
	return strings.TrimSuffix(text.String(), "\n")
}

// noticeUnlisted takes the result of noting a file. A failure never costs the file itself, which may be a rescue from a dying disk.
func noticeUnlisted(path string, err error) {
	if err != nil {
		notice(written.Unlisted, path, err)
	}
}
