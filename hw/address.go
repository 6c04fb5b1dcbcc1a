package hw

import "regexp"

var addressPattern = regexp.MustCompile(`^[[:xdigit:]]{2}(:[[:xdigit:]]{2}){5}$`)

// IsBluetoothAddress reports whether text is a Bluetooth address, in either letter case.
func IsBluetoothAddress(text string) bool { return addressPattern.MatchString(text) }
