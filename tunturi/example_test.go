package tunturi_test

import (
	"fmt"
	"log"

	"pedalvale/tunturi"
)

// Until an owner's tunturi.yaml is in the config folder, the dialect is the placeholder.
func ExamplePlaceholder() {
	d, err := tunturi.Placeholder()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(d, "shows a start after", d.Lag.Start, "and a stop after", d.Lag.Stop)
	// Output: tunturi (placeholder) shows a start after 3s and a stop after 6.25s
}
