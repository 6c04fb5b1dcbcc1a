// Package examples holds the worked examples that the program can write out.
package examples

import "embed"

// Studies has the example studies, each in a folder.
//
//go:embed study six-weeks
var Studies embed.FS
