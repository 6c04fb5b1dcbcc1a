// Package sound plays what a game's snapshots would sound like. A Player owns
// the device, on a goroutine that nothing waits for. Under it a scape decides
// which sources sound, a mixer gives the loudest of them voices, and a jukebox streams music.
package sound
