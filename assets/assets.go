// Package assets holds the content that ships inside the program.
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
