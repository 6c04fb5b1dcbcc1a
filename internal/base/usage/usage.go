// Package usage marks an error as a fault in how the program was called, for which it exits with status 2.
package usage

// Error is a fault in the command line, and not in a device or a file.
type Error string

func (e Error) Error() string { return string(e) }
