// Package faultsim has only tests. They ride the real drivers, judge, cutout, coach, governor and
// guardian through several faults at once, in simulated time, and watch the load on an emulated bike.
package faultsim
