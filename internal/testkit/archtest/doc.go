// Package archtest has only tests, which hold the source tree to docs/architecture.md.
package archtest
