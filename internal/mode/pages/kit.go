package pages

import (
	"context"
	"sync/atomic"

	"pedalvale/hw"
	"pedalvale/internal/play/menus"
)

// Kit is what another package needs to add its own pages to these.
type Kit struct {
	*menus.Stack
	pages *Pages
}

// Kit returns it.
func (p *Pages) Kit() Kit { return Kit{&p.stack, p} }

// Say returns a phrase of the words file.
func (k Kit) Say(key string, blanks ...any) string { return k.pages.Words.Say(key, blanks...) }

// Sentence makes one of an error.
func (k Kit) Sentence(err error) string { return k.pages.sentence(err.Error()) }

// Both joins two sentences.
func (k Kit) Both(first, second string) string { return k.pages.both(first, second) }

// Link returns a line that opens a page.
func (k Kit) Link(sign menus.Sign, label, value string, to menus.Page) menus.Line {
	return k.pages.link(sign, label, value, to)
}

// BackLine returns the line that ends a page.
func (k Kit) BackLine() menus.Line { return k.pages.backLine() }

// BikeLine returns a line that opens the choice of bike.
func (k Kit) BikeLine() menus.Line {
	return k.Link(menus.Bike, k.Say("bike.bike"), k.pages.bikeInBrief(), k.pages.bikes)
}

// VolumeLine returns the slider of the sound's volume.
func (k Kit) VolumeLine() menus.Line { return k.pages.volumeLine() }

// Job is slow work, which is done off the game's goroutine. It may tell how far it has come.
// What it returns is called on the game's goroutine, once the page of its progress has closed.
type Job func(ctx context.Context, tell func(progress string)) (then func())

// Run shows a page until a job has ended. No press leaves it, and cancel asks the job to stop.
func (k Kit) Run(title, note string, job Job) {
	p := k.pages
	ctx, stop := context.WithCancel(context.Background())
	p.stopJob = stop
	var progress atomic.Pointer[string]
	progress.Store(new(p.say("page.working")))
	ended := make(chan func(), 1)
	p.jobs.Go(func() { ended <- job(ctx, func(text string) { progress.Store(&text) }) })
	p.stack.Push(func() menus.Content {
		line := menus.Line{Sign: menus.Time, Form: menus.View, Key: ".", Label: *progress.Load()}
		return menus.Content{Sign: menus.Time, Title: title, Note: note, Deaf: true, Lines: []menus.Line{line}}
	})
	p.listener = func(c hw.Controls) {
		if c.Pressed.Has(hw.Cancel) {
			stop()
		}
		select {
		case then := <-ended:
			stop()
			p.listener = nil
			p.stack.Back()
			then()
		default:
		}
	}
}

// IsBusy reports whether a page waits for a job.
func (k Kit) IsBusy() bool { return k.pages.listener != nil }

// EndJob stops the job that is running, if one is, and waits for it. Call it before closing anything that a job may use.
func (k Kit) EndJob() {
	if k.pages.stopJob != nil {
		k.pages.stopJob()
	}
	k.pages.jobs.Wait()
}
