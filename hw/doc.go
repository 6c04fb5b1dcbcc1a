// Package hw describes what a rider touches, and talks to no device itself.
//
// A [Bike] gives a [Status] and takes a [Load]. The packages below this one drive
// serial, Bluetooth and built-in bikes. Every load should come from a [Governor],
// which holds a [Demand] to one rider's [Limits]: in each tick, read the status,
// step the governor, and set the load that it returns.
//
// [Controls] are what the rider's hands do in a tick, and [Bindings] say which
// keys and buttons work each [Control].
package hw
