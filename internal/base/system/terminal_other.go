//go:build !linux

package system

// DiscardTyping does nothing, since only Linux draws on a text console.
func DiscardTyping() {}
