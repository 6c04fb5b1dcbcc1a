//go:build cgo

package sound

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"

	"pedalvale/internal/output/sound/clip"
	"pedalvale/internal/output/sound/openal"
	"pedalvale/internal/output/sound/synth"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
)

// Music is queued in pieces, enough to outlast a stall of most of a second.
const pieces, piecesPerSecond = 8, 10

// jukebox streams the rider's tracks in a shuffled round, or else the game's own music.
type jukebox struct {
	voice   openal.Voice
	free    []openal.Buffer
	samples []int16
	// queued is the format of the pieces that wait.
	queued clip.Format
	gain   float64

	own  *synth.Music
	dice *rand.Rand
	skip func(error)
	// waiting has the tracks left in this round, and played those that have given sound in it.
	waiting, played []string
	track           *clip.File
	// unheard is the track's path until it gives sound.
	unheard string
}

func newJukebox(device *openal.Device, folder string, dice *rand.Rand, skip func(error)) *jukebox {
	j := &jukebox{voice: device.NewVoice(), own: synth.NewMusic(dice.Uint64()), dice: dice, skip: skip}
	for range pieces {
		j.free = append(j.free, device.NewBuffer())
	}
	if folder != "" {
		var err error
		if j.played, err = Tracks(folder); err != nil {
			skip(err)
		}
	}
	return j
}

// effortOf is little more above the rider's zone than in it, so that the music does not egg them on.
func effortOf(now *play.View) float64 {
	if now == nil || !isRiding(now) && now.State != play.InsertBuilding {
		return 0
	}
	return map[sim.Effort]float64{sim.Easy: 0.5, sim.Pedalling: 0.7, sim.InZone: 0.9, sim.Hard: 1}[now.Me().Effort]
}

// update pauses the music while its volume is 0.
func (j *jukebox) update(now *play.View, volume, seconds float64) {
	const ownGain, recordedGain = 0.6, 0.35 // records are mastered far louder than the valley
	gain := ownGain
	j.own.Effort = effortOf(now)
	if j.hasTracks() {
		gain = recordedGain
	}
	j.gain = follow(j.gain, gain*volume, lag/2, seconds)
	j.voice.Place(openal.Placing{Gain: j.gain, Pitch: 1})
	if j.gain == 0 {
		j.voice.Pause()
		return
	}
	// This is asked first: a voice that ran out after the unqueueing would play its old pieces again.
	playing := j.voice.Playing()
	for buffer, ok := j.voice.Unqueue(); ok; buffer, ok = j.voice.Unqueue() {
		j.free = append(j.free, buffer)
	}
	for tries := 0; tries < pieces && len(j.free) > 0; tries++ {
		j.queuePiece()
	}
	if !playing && len(j.free) < pieces {
		j.voice.Play()
	}
}

func (j *jukebox) hasTracks() bool { return j.track != nil || len(j.waiting)+len(j.played) > 0 }

func (j *jukebox) queuePiece() {
	var stream clip.Stream = j.own
	if j.hasTracks() {
		if j.track == nil && !j.openNext() {
			return
		}
		stream = j.track
	}
	if format := stream.Format(); format != j.queued {
		if len(j.free) < pieces { // a queue cannot mix formats
			return
		}
		j.queued = format
		j.samples = make([]int16, format.Rate/piecesPerSecond*format.Channels)
	}
	n, err := stream.Read(j.samples)
	if n > 0 {
		buffer := j.free[len(j.free)-1]
		j.free = j.free[:len(j.free)-1]
		buffer.Fill(j.samples[:n], j.queued.Channels, j.queued.Rate)
		j.voice.Queue(buffer)
		if j.unheard != "" {
			j.played = append(j.played, j.unheard)
			j.unheard = ""
		}
	}
	if err != nil {
		j.endTrack(err)
	}
}

func (j *jukebox) openNext() bool {
	if len(j.waiting) == 0 {
		j.waiting = j.played
		j.played = nil
		j.dice.Shuffle(len(j.waiting), func(a, b int) { j.waiting[a], j.waiting[b] = j.waiting[b], j.waiting[a] })
	}
	path := j.waiting[0]
	j.waiting = j.waiting[1:]
	track, err := clip.Open(path)
	if err != nil {
		j.skip(fmt.Errorf("skipped %w", err))
		return false
	}
	j.track = track
	j.unheard = path
	return true
}

func (j *jukebox) endTrack(why error) {
	if !errors.Is(why, io.EOF) {
		j.skip(fmt.Errorf("skipped the rest of %w", why))
	} else if j.unheard != "" {
		j.skip(fmt.Errorf("skipped %s: %w", j.unheard, clip.ErrEmpty))
	}
	j.close()
}

func (j *jukebox) close() {
	if j.track != nil {
		j.track.Close()
	}
	j.track = nil
	j.unheard = ""
}
