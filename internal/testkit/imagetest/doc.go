// Package imagetest boots the appliance's image in QEMU, with no network, and uses it as an operator and a visitor would.
// Its tests skip unless `make test-image` runs them. docs/developers/image.md says how they work.
package imagetest
