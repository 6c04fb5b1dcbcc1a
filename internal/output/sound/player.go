package sound

import (
	"sync"
	"time"

	"pedalvale/config"
	"pedalvale/internal/content/soundfile"
	"pedalvale/internal/play"
)

// Player plays a game's sound. Its methods are for any goroutine, and only Close waits.
type Player struct {
	mu     sync.Mutex
	wishes wishes
	closed bool
	// done is nil until Start.
	quit, done chan struct{}
}

// wishes is all that the rest of the program tells the device's goroutine.
type wishes struct {
	config.Sound
	snapshot *play.View
}

// NewPlayer returns one that is silent until Start.
func NewPlayer(settings config.Sound) *Player {
	return &Player{wishes: wishes{Sound: settings}, quit: make(chan struct{})}
}

// Start may be called once. The device is opened at the first snapshot, and again whenever
// it has gone. Notice is told once of each thing that cannot be heard, from another goroutine.
func (p *Player) Start(file *soundfile.File, notice func(format string, args ...any)) {
	var said sync.Map
	tell := func(err error) {
		if _, again := said.LoadOrStore(err.Error(), true); !again {
			notice("%v", err)
		}
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.done = make(chan struct{})
	go func() {
		defer close(p.done)
		p.serve(file, tell)
	}()
}

func (p *Player) change(edit func(*wishes)) wishes {
	p.mu.Lock()
	defer p.mu.Unlock()
	edit(&p.wishes)
	return p.wishes
}

// Show gives the latest snapshot, or nil while there is no valley.
func (p *Player) Show(now *play.View) { p.change(func(w *wishes) { w.snapshot = now }) }

// SetVolume sets the volume of everything, from 0 to 1. At 0 the device is closed.
func (p *Player) SetVolume(volume float64) { p.change(func(w *wishes) { w.Volume = volume }) }

// SetMusic sets the music's share of the volume, from 0 to 1. At 0 it pauses.
func (p *Player) SetMusic(volume float64) { p.change(func(w *wishes) { w.Music = volume }) }

// Close fades the sound out. It does not wait long for a device that has stopped answering, and may be called twice.
func (p *Player) Close() {
	const patience = time.Second
	p.mu.Lock()
	done, again := p.done, p.closed
	p.closed = true
	p.mu.Unlock()
	if again {
		return
	}
	close(p.quit)
	if done == nil {
		return
	}
	select {
	case <-done:
	case <-time.After(patience):
	}
}
