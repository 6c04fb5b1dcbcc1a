// Package shape has only tests, which hold the source tree to docs/architecture.md.
package shape
