package mapfile_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"log"

	"pedalvale/terrain/mapfile"
)

func ExampleReadLayout() {
	picture := image.NewNRGBA(image.Rect(0, 0, 8, 8))
	picture.Set(2, 5, color.NRGBA{R: 255, A: 255})
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		log.Fatal(err)
	}
	layout, err := mapfile.ReadLayout("yard.png", file.Bytes(), "yard.yaml", []byte("legend: [{colour: red, kind: pickup, name: key}]"))
	if err != nil {
		log.Fatal(err)
	}
	for _, f := range layout.Fixtures {
		fmt.Println(f.Kind, f.Name, f.Cell)
	}
	// Output: pickup key {2 5}
}
