package assets_test

import (
	"fmt"
	"log"

	"pedalvale/assets"
	"pedalvale/world"
)

func Example() {
	catalogue, err := world.ParseCatalogue("buildings.yaml", assets.Buildings)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(catalogue.Kind("cabin").Name)
	// Output: Log cabin
}
