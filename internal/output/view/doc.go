// Package view draws snapshots of the game in a window, or off screen.
//
// Packages scene and hud turn a snapshot into a [drawing.Scene] and a
// [drawing.Overlay] with no help from GL, and package gles draws those.
package view
