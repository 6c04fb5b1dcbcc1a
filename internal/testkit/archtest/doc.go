// Package archtest has only tests, which hold the source tree to docs/developers/architecture.md.
package archtest
