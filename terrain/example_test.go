package terrain_test

import (
	"fmt"
	"log"

	"pedalvale/terrain"
)

func ExampleValley() {
	land, err := terrain.Valley(1, 257)
	if err != nil {
		log.Fatal(err)
	}
	places := land.Places()
	walk, _ := land.Walks().To(places.ForestNodes[0].Cell())
	fmt.Printf("%.0f m across; the first forest is a walk of %.0f m\n", land.Extent(), walk)
	// Output: 512 m across; the first forest is a walk of 82 m
}
