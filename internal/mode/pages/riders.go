package pages

import (
	"errors"
	"slices"
	"strings"

	"pedalvale/config"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/records/store"
)

func (p *Pages) nameOf(r *store.Rider) string {
	if r.IsGuest() {
		return p.say("riders.guest")
	}
	return r.Name
}

// named reads everyone but the guest, and but the bot unless that is who rides.
func (p *Pages) named() ([]*store.Rider, error) {
	all, err := p.session.Data.Riders()
	return slices.DeleteFunc(all, func(r *store.Rider) bool {
		return r.IsGuest() || strings.EqualFold(r.Name, store.Bot) && !r.Is(p.session.Riders.Current())
	}), err
}

func (p *Pages) riders() menus.Page {
	list := p.keptUntilChanged(p.named)
	return func() menus.Content {
		riders, err := list()
		var lines []menus.Line
		for _, r := range riders {
			lines = append(lines, p.riderLine(r.Name, r.Is(p.session.Riders.Current()), func() (*store.Rider, error) { return r, nil }))
		}
		guest := p.riderLine(p.say("riders.guest"), p.session.Riders.Current().IsGuest(), func() (*store.Rider, error) { return p.session.Data.Rider(store.Guest) })
		guest.Key = store.Guest
		guest.About = p.say("riders.guest_about")
		lines = append(lines, guest,
			menus.Line{Sign: menus.Add, Form: menus.Link, Label: p.say("riders.new"), Choose: func() { p.stack.Push(p.typing(p.say("riders.new"), "", store.LongestName, p.addRider)) }},
			p.link(menus.Settings, p.say("riders.figures"), p.nameOf(p.session.Riders.Current()), p.profile),
		)
		if len(riders) > 0 {
			lines = append(lines, p.link(menus.Delete, p.say("riders.delete"), "", p.deleting(riders)))
		}
		shown := menus.Content{Sign: menus.Rider, Title: p.say("riders.title"), Note: p.say("riders.about"), Lines: append(lines, p.backLine())}
		if err != nil {
			shown.Note = p.sentence(err.Error())
		}
		return shown
	}
}

// keptUntilChanged reads the riders once, and again only after a page has changed them.
func (p *Pages) keptUntilChanged(read func() ([]*store.Rider, error)) func() ([]*store.Rider, error) {
	riders, err := read()
	seen := p.riderChanges
	return func() ([]*store.Rider, error) {
		if seen != p.riderChanges {
			seen = p.riderChanges
			riders, err = read()
		}
		return riders, err
	}
}

func (p *Pages) riderLine(name string, riding bool, find func() (*store.Rider, error)) menus.Line {
	line := menus.Line{Key: "=" + name, Sign: menus.Rider, Label: name, Choose: func() {
		r, err := find()
		if err == nil {
			err = p.session.Riders.Choose(r)
		}
		p.closeOr(err)
	}}
	if riding {
		line.Sign = menus.Chosen
		line.Value = p.say("riders.riding")
	}
	return line
}

// addRider goes on to the new rider's figures, once their valley has opened.
func (p *Pages) addRider(name string) {
	var r *store.Rider
	addAndChoose := func() (err error) {
		r, err = p.session.Data.AddRider(name, new(config.Rider))
		if err != nil {
			return err
		}
		return p.session.Riders.Choose(r)
	}
	if p.underName(name, addAndChoose) {
		p.stack.BackTo(0)
		p.stack.Push(p.profile)
		p.stack.Tell(p.say("riders.welcome", "name", r.Name))
	}
}

func (p *Pages) rename(name string) {
	if p.underName(name, func() error { return p.session.Riders.Current().Rename(name) }) {
		p.stack.Back()
	}
}

// underName stores a name if it can be a rider's, and else tells why not.
func (p *Pages) underName(name string, keep func() error) (kept bool) {
	err := store.ErrNameTaken
	if name == "" {
		p.stack.Tell(p.say("typing.empty"))
		return false
	} else if !store.IsGuest(name) && !strings.EqualFold(name, store.Bot) && !strings.EqualFold(name, p.say("riders.guest")) {
		err = keep()
	}
	p.riderChanges++
	if errors.Is(err, store.ErrNameTaken) {
		p.stack.Tell(p.say("typing.taken", "name", name))
	} else if err != nil {
		p.tellOf(err)
	}
	return err == nil
}

func (p *Pages) deleting(riders []*store.Rider) menus.Page {
	return func() menus.Content {
		var lines []menus.Line
		for _, r := range riders {
			line := p.link(menus.Rider, r.Name, "", p.confirmDeleting(r))
			line.Key = "=" + r.Name
			lines = append(lines, line)
		}
		return menus.Content{Sign: menus.Delete, Title: p.say("riders.delete"), Note: p.say("riders.delete_which"), Lines: append(lines, p.backLine())}
	}
}

// confirmDeleting opens on keeping, so that no run of presses of one button deletes anyone.
func (p *Pages) confirmDeleting(r *store.Rider) menus.Page {
	remove := func() {
		riding := r.Is(p.session.Riders.Current())
		if err := p.session.Riders.Delete(r); err != nil || riding {
			p.closeOr(err)
			return
		}
		p.riderChanges++
		p.stack.BackTo(1)
		p.stack.Tell(p.say("riders.deleted", "name", r.Name))
	}
	return func() menus.Content {
		return menus.Content{Sign: menus.Delete, Title: p.say("riders.delete_ask", "name", r.Name), Note: p.say("riders.delete_about"), Lines: []menus.Line{
			{Sign: menus.Back, Label: p.say("riders.keep"), Choose: p.stack.Back},
			{Sign: menus.Delete, Label: p.say("riders.delete_for_good"), Choose: remove},
		}}
	}
}
