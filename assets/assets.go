// Package assets holds the content that ships inside the program. Each variable is the bytes of a file
// in this folder, which callers share and must not change. What the files say changes between versions.
package assets

import "embed"

// Dialects holds the built-in serial dialects, as dialects/NAME.yaml.
//
//go:embed dialects
var Dialects embed.FS

// Buildings is the built-in buildings file.
//
//go:embed buildings.yaml
var Buildings []byte

// Rules is the built-in rule file.
//
//go:embed rules.yaml
var Rules []byte

// RuleParts holds the files that Rules includes, as rules/NAME.yaml.
//
//go:embed rules
var RuleParts embed.FS

// Goats is the built-in rule file of the goats.
//
//go:embed goats.yaml
var Goats []byte

// Story is the built-in story file.
//
//go:embed story.yaml
var Story []byte

// Words is the built-in words file.
//
//go:embed words.yaml
var Words []byte

// Font is Nunito ExtraBold, by the Nunito Project Authors, under the SIL Open Font License in font/OFL.txt.
//
//go:embed font/Nunito-ExtraBold.ttf
var Font []byte

// PenImage is the layout of the goats' pen, as a PNG.
//
//go:embed pen/layout.png
var PenImage []byte

// PenLegend says what the colours of PenImage place.
//
//go:embed pen/legend.yaml
var PenLegend []byte

// Sounds is the built-in sound file.
//
//go:embed sounds.yaml
var Sounds []byte

// Training is the built-in file of training plans.
//
//go:embed training.yaml
var Training []byte

// Workouts holds the built-in workouts, as workouts/NAME.zwo.
//
//go:embed workouts
var Workouts embed.FS
