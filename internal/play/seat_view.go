package play

// View returns what this seat's rider is to see, hear and feel.
func (s *Seat) View() *View {
	if s.setup.Unwatched {
		s.game.Outline(&s.outline.Snapshot)
		s.describeRide(&s.outline)
		s.outline.Quests = questsOf(s.game, s.player.ID, progressOf)
		return &s.outline
	}
	v := &View{Snapshot: s.game.Snapshot()}
	s.describeRide(v)
	s.describeSights(v)
	s.describeState(v)
	return v
}

// describeRide adds what the bike's load and a bot's controls depend on.
func (s *Seat) describeRide(v *View) {
	p := s.player
	v.Player = p.ID
	v.State = s.menus.state()
	v.Constraints = s.frame.Constraints
	if s.own != nil {
		v.Tick = s.ticks
		v.Riders[p.ID] = s.own.Describe()
	}
	v.Goal = Goal{Aim: p.Goal.Aim, At: p.Goal.At}
	v.Trail = s.guide.points
	v.Ride = s.log.ride(s.seatContext)
	v.Coach = p.Coach.Status
	v.Events = s.news.lend()
	v.Request = s.menus.request
	if v.Request == Travel {
		v.Destination = s.menus.destination
		v.Luggage = new(s.game.Luggage())
	}
	v.Asked = p.Planned()
	v.Demand = s.safety.demand(s.menus.isRiding())
	v.Eased = s.safety.whyEased()
	v.CanResume = s.safety.canResume()
}

// describeSights adds what is only seen or heard.
func (s *Seat) describeSights(v *View) {
	v.Words = s.setup.Words
	v.SpotNames = s.words.spotNames
	v.SegmentNames = s.words.segmentNames
	v.Zone = s.words.zone(s.player.Senses.Zone)
	v.TownName = s.words.townName()
	v.Pitch = s.viewpoint.pitch
	v.MapOpen = s.viewpoint.mapOpen
	v.MapOfTown = s.viewpoint.mapOpen && s.viewpoint.mapOfTown
	v.Goal = s.words.goal(s.player.Goal)
	v.Goal.Away = s.guide.metresToGoal()
	v.Quests = questsOf(s.game, s.player.ID, s.words.quest)
	v.Lesson = s.tutor.shown()
	v.Rival = rivalOf(s.seatContext)
	v.Inspection = s.inspector.inspect()
	v.Group = s.describeGroup(v.Riders)
	v.Weather = WeatherAt(s.setup.Settings.Valley.Weather, v.Seed, v.VillageTime)
	v.RungAt = s.rungAt
	v.Shortages = s.shortages.describe()
	v.Attempt = s.company.attempt()
	v.Companions = s.company.companions(v)
	v.Arrival = s.arrivals.whileItLasts(s.arrivals.atLandmark)
	v.Delivery = s.arrivals.whileItLasts(s.arrivals.atSite)
}

// describeState adds what belongs to riding, to building or to the menus, whichever the rider is in.
func (s *Seat) describeState(v *View) {
	switch v.State {
	case Standard, Action:
		v.Plans = s.plans.describe()
		v.Prompt = s.prompt()
	case InsertBuilding:
		v.Cursor = s.cursor.describe()
	default:
		v.Menu = s.menus.stack.Menu()
		v.Door = v.Menu.Items[v.Menu.Chosen].Sign
		v.Races = racesOf(s.seatContext, s.frame.Practice)
		v.Curios = curiosOf(s.seatContext)
		v.Acquaintances = acquaintancesOf(s.seatContext)
		v.Gifts = s.game.Gifts()
		v.Journal = s.journal.read()
		v.Shapes = s.game.Shapes()
		v.Prospect = s.Prospect()
	}
}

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
