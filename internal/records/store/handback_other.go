//go:build !linux

package store

import "time"

// HandBack is for a kiosk's service, which only Linux has.
func HandBack(string, time.Time) error { return nil }
