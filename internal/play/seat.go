package play

import (
	"cmp"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/content/words"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/gametime"
	"pedalvale/terrain"
	"pedalvale/world"
)

// Seat is one person's place at a game. It belongs to the game's goroutine. Nothing
// in it is part of the game's state, and it changes the game only by orders.
type Seat struct {
	// outline is the one view of a seat that is Unwatched.
	outline View

	*place
	menus     *menuFlow
	cursor    *cursor
	plans     *planBoard
	shortages *shortageBoard
	tutor     *tutor
	guide     *guide
	safety    *safety
	news      *newsFeed
	inspector *inspector
	company   *company
	journal   *journalReader
	log       rideLog

	frame Frame
	doing sim.Doing
	// pitch is the camera's, from -1, low, to 1.
	pitch     float64
	mapOpen   bool
	mapOfTown bool
	arrival   Arrival
	rungAt    int64
	delivery  Arrival
}

// place is what every part of a seat works with.
type place struct {
	setup  *Setup
	game   *sim.Game
	player *sim.Player
	words  *wording
	// own is nil unless other computers share the game. The player is then its, and ticks counts the seat's own.
	own   *sim.Own
	ticks int64
	// orders go to the game with the next input.
	orders []sim.Order
}

func (p *place) order(o sim.Order) { p.orders = append(p.orders, o) }

// now is the seat's clock, which never stands or leaps as a shared game's may.
func (p *place) now() int64 {
	if p.own != nil {
		return p.ticks
	}
	return p.game.Tick()
}

// isGuest is true in another's valley.
func (p *place) isGuest() bool { return p.player.ID != p.game.Owner() }

func (s *Setup) wordingFor(g *sim.Game) *wording {
	w := newWording(s.Words, s.Story, g)
	w.riderName = s.RiderName
	w.suggestedName = SuggestedName(w.Book, g.Village().Seed, 0)
	return w
}

// NewSeat seats someone as one of a game's players.
func NewSeat(setup Setup, g *sim.Game, id sim.PlayerID) *Seat {
	at := &place{setup: &setup, game: g, player: g.Player(id), words: setup.wordingFor(g)}
	s := &Seat{
		place: at, menus: newMenuFlow(at), cursor: &cursor{place: at}, tutor: &tutor{place: at}, guide: &guide{place: at},
		safety: &safety{place: at}, news: &newsFeed{place: at}, inspector: &inspector{place: at}, company: &company{place: at},
		plans: &planBoard{place: at}, shortages: &shortageBoard{place: at}, journal: &journalReader{place: at},
	}
	s.cursor.follow()
	s.log.before = townOf(g)
	return s
}

// Found seats the owner of a new village.
func Found(setup Setup, seed uint64, land *terrain.Land) *Seat {
	g := sim.New(setup.Sim(), seed, land)
	return NewSeat(setup, g, g.Owner())
}

// Game returns the one that the seat is at.
func (s *Seat) Game() *sim.Game { return s.game }

// Step plays one tick of a game that has no other seat.
func (s *Seat) Step(f Frame) { Step(s.game, Turn{s, f}) }

// take turns a frame into the player's input.
func (s *Seat) take(f Frame) sim.Input {
	if !f.Bike.Live {
		f.Bike.Reading = hw.Reading{}
	}
	s.frame = f
	s.passOn(f.Changes)
	if s.menus.isTimed() {
		s.log.tick(s.place)
	}
	s.safety.watch(f)
	s.doing = s.takeMenus(f)

	c := f.Controls
	if s.doing != sim.Resting {
		s.log.noteHighest(f.Bike.Reading)
	}
	switch s.doing {
	case sim.Playing:
		s.takePresses(c)
	case sim.Cycling:
		s.mapOpen = false
	}
	input := sim.Input{
		Player: s.player.ID, Doing: s.doing, Steer: c.Steer, Forward: c.Forward, Brake: c.Brake, Shift: shiftIn(c),
		Reading: f.Bike.Reading, Eased: s.safety.isEased(), Practice: f.Practice,
		Ceiling: s.safety.limits().Ceiling, Assist: f.Constraints.Assist, WantsPartner: f.Constraints.Partner, Orders: s.orders,
	}
	s.orders = nil
	return input
}

func (s *Seat) passOn(changes Changes) {
	if changes.Profile != nil {
		s.order(sim.SetProfile{Profile: *changes.Profile})
	}
	if changes.Plan != nil {
		s.menus.follow(*changes.Plan)
	}
	if changes.Past != nil {
		s.order(*changes.Past)
	}
	if changes.Wear != nil {
		s.order(*changes.Wear)
	}
	if changes.TownName != nil {
		s.order(sim.NameTown{Name: *changes.TownName})
	}
	if changes.Rematch != nil {
		s.order(sim.Rematch{Finish: *changes.Rematch})
	}
}

// takeMenus opens, works and closes the menus. The tick that leaves one is not played, so that the press does nothing more.
func (s *Seat) takeMenus(f Frame) sim.Doing {
	wasRiding := s.menus.isRiding()
	cancelIsTaken := s.player.Stance == sim.Planning || s.mapOpen || s.player.CanDecline()
	s.menus.today = f.Constraints.Today
	s.menus.isStranded = f.Constraints.Stranded
	s.menus.take(f.Controls, s.troubleIn(f), cancelIsTaken)
	switch {
	case !wasRiding || !s.menus.isRiding():
		return sim.Resting
	case f.Constraints.Plain:
		return sim.Cycling
	}
	return sim.Playing
}

// troubleIn says why a rider cannot safely go on, if they cannot.
func (s *Seat) troubleIn(f Frame) Cause {
	switch {
	case f.Constraints.Wait.Holds:
		return f.Constraints.Wait
	case !f.Bike.Live:
		return Because(cmp.Or(words.Capital(f.Bike.Problem), s.words.Say("menu.no_bike")))
	case f.Controls.Stalled:
		return Because(s.words.Say("menu.stalled"))
	case f.Controls.Lost:
		return Because(s.words.Say("menu.no_pad"))
	}
	return Cause{}
}

// takePresses is for a tick that is played.
func (s *Seat) takePresses(c hw.Controls) {
	const pitchRate = 1.2 // of the camera's half range, each second
	switch stance := s.player.Stance; {
	case stance == sim.Planning:
		s.cursor.take(c)
		return
	case c.Pressed.Has(hw.Cancel) && !s.mapOpen:
		s.order(sim.Decline{})
	case s.player.Laying != nil && (c.Pressed.Has(hw.Action) || c.Pressed.Has(hw.Build)):
		s.order(sim.FinishRoad{})
	case c.Pressed.Has(hw.Build):
		s.order(sim.StartPlanning{})
	case c.Pressed.Has(hw.Action) && s.game.CanLure(s.player.ID):
		s.ring()
	case s.plans.take(c.Pressed):
	case c.Pressed.Has(hw.Action) && stance == sim.Prompted:
		s.order(sim.Act{})
	case c.Pressed.Has(hw.Action):
		s.ring()
	}
	s.pitch = geom.Clamp(s.pitch+float64(c.Pitch*(pitchRate*gametime.TickSeconds)), -1, 1)
	s.workMap(c.Pressed)
}

func (s *Seat) ring() {
	s.rungAt = s.now() + 1
	s.order(sim.Ring{})
}

// workMap opens the map at the town for a rider who is in it. Next and previous change between that and the valley, unless plans have them.
func (s *Seat) workMap(pressed hw.Presses) {
	switch {
	case pressed.Has(hw.Map):
		s.mapOpen = !s.mapOpen
		s.mapOfTown = s.isInTown()
	case pressed.Has(hw.Cancel):
		s.mapOpen = false
	case len(s.player.Choice.Plans) > 0:
	case pressed.Has(hw.Next), pressed.Has(hw.Previous):
		s.mapOfTown = !s.mapOfTown
	}
}

func shiftIn(c hw.Controls) (steps int) {
	if c.Pressed.Has(hw.GearUp) {
		steps++
	}
	if c.Pressed.Has(hw.GearDown) {
		steps--
	}
	return steps
}

// settle takes in what came of a tick.
func (s *Seat) settle() {
	s.hear(s.game.Events())
	s.followCursor()
	s.endTick()
}

func (s *Seat) hear(events []sim.Event) {
	for _, e := range events {
		s.news.hear(e)
		if e.Player == s.player.ID {
			s.heed(e)
		}
	}
}

func (s *Seat) followCursor() {
	if wasRaised := s.cursor.follow(); wasRaised {
		s.mapOpen = false
	}
}

func (s *Seat) endTick() {
	if s.doing != sim.Resting {
		s.safety.heedCoach()
	}
	if s.doing != sim.Playing {
		return
	}
	s.guide.leadOn()
	s.company.keepUp()
	if !s.isGuest() { // whose lessons would be forgotten with the ride
		s.tutor.teach(s.frame.Controls.Pressed)
	}
}

// heed acts on one of the rider's own events.
func (s *Seat) heed(e sim.Event) {
	switch e.News.Topic {
	case sim.ArrivedAt:
		s.arrival = Arrival{Name: words.Capital(s.words.spot(e.At)), At: e.At, Tick: s.now()}
	case sim.CartDelivered:
		if site := s.game.Village().World.Structure(s.player.Haul.Raising); site != nil && !site.Finished && site.Kind.Form == world.Building {
			s.delivery = Arrival{Name: site.Kind.Name, At: site.At, Tick: s.now()}
		}
	case sim.SegmentDone:
		s.log.passes = append(s.log.passes, s.company.finish())
	case sim.RideDone:
		s.menus.openSummary()
	}
}

// RideWith gives the seat the best times on the segments that are known of, as ghosts. They change views, and never the game.
func (s *Seat) RideWith(ghosts []Ghost) { s.company.ghosts = ghosts }

// Limits returns what the governor must hold this seat's rider to.
func (s *Seat) Limits() hw.Limits { return s.safety.limits() }

// Prospect says what the rider can look forward to, and how near it is.
func (s *Seat) Prospect() string { return s.words.prospect(s.game.Prospect(s.player.ID)) }

// Watch changes what views hold, and never the game's state.
func (s *Seat) Watch(w Watch) { s.inspector.watch(w) }

// prompt is empty while plans have the action button.
func (s *Seat) prompt() Prompt {
	switch {
	case s.player.Laying != nil:
		return Prompt{Text: s.words.Say("prompt.finish_road"), At: s.player.At}
	case s.game.CanLure(s.player.ID):
		return Prompt{Text: s.words.Say("together.lure"), At: s.player.At}
	case len(s.player.Choice.Plans) > 0:
		return Prompt{}
	}
	return s.words.prompt(s.game.Prompt(s.player.ID))
}
