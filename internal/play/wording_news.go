package play

import (
	"cmp"
	"strings"

	"pedalvale/internal/content/words"
	"pedalvale/internal/sim"
	"pedalvale/terrain/lanes"
	"pedalvale/world"
)

// news returns the line that tells of an event, or nothing. It is called straight after the event's tick.
func (w *wording) news(n sim.News) string {
	return cmp.Or(w.rideNews(n), w.groupNews(n), w.townNews(n), w.storyNews(n))
}

// rideNews is [wording.news] for orders, villagers, finds, quests and the coach.
func (w *wording) rideNews(n sim.News) string {
	switch n.Topic {
	case sim.OrderRefused:
		return w.refusal(n.Refusal).Words
	case sim.RulesChanged:
		return w.Say("news.rules_changed")

	case sim.BuildingFinished:
		return w.Say("news.finished", "building", n.Building.Name)
	case sim.TakenDown:
		return w.Say("news.taken_down", "building", n.Building.Name)
	case sim.TakenBack:
		return w.Say("news.taken_back", "building", n.Building.Name)
	case sim.PutBack:
		return w.Say("news.put_back", "building", n.Building.Name)
	case sim.KeepsakeLeft:
		return w.Say("news.keepsake", "building", w.Within(n.Building.Name))
	case sim.BlueprintGained:
		return w.Say("news.blueprint", "building", n.Building.Name)
	case sim.LookedIn:
		return w.buildings.lookIn(n.ID)

	case sim.VillagerMovedIn:
		return w.Say("news.moved_in", "name", n.Name)
	case sim.VillagerMovedOut:
		return w.Say("news.moved_out", "name", n.Name)
	case sim.WoodcutterSent:
		return w.Say("news.on_the_way", "name", n.Name)
	case sim.VillagerShouted:
		return w.speech(n.Name, w.shouted(n))
	case sim.GiftGiven:
		return w.Say("news.gift", "name", n.Name, "n", n.Amount)
	case sim.SpokenTo:
		return w.greeting(n.ID)

	case sim.ZoneEntered:
		return w.zone(n.ID)
	case sim.SpotFound:
		return w.Say("news.found", "place", w.spot(n.Place))
	case sim.CurioFound:
		return w.Say("news.curio", "name", n.Curio.Name)
	case sim.CurioRead:
		return n.Curio.Note

	case sim.RequestMade:
		return w.Say("goal.request", "name", n.Name)
	case sim.QuestTaken:
		return w.speech(n.Name, w.withPlace(&n.Quest, n.Quest.Told.Ask))
	case sim.QuestDone:
		return w.withPay(w.speech(w.giver(n.Name), w.thanksFor(&n.Quest)), n.Amount)
	case sim.QuestSettled:
		return w.speech(w.giver(n.Name), w.Say("speech.settled"))
	case sim.RaceLost:
		return w.Say("news.race_lost", "name", w.giver(n.Name))

	case sim.RematchBegun:
		return w.Say("goal.race_ghost", "place", w.spot(n.Place))
	case sim.BestBeaten:
		return w.Say("news.race_best", "place", w.spot(n.Place), "seconds", words.Tenths(n.Amount))
	case sim.BestMissed:
		return w.Say("news.race_behind", "seconds", words.Tenths(n.Amount))

	case sim.KeyTaken:
		return w.Say("heist.got_key")
	case sim.CloakTaken:
		return w.Say("heist.got_cloak")
	case sim.PrizeTaken:
		return w.Say("heist.got_prize")
	case sim.GateOpened:
		return w.Say("heist.gate_opens")
	case sim.CaughtByGoats:
		return w.Say("heist.caught")

	case sim.RideDone:
		return w.Say("news.ride_done")
	case sim.WorkoutDone:
		return w.Say("news.workout_done", "name", n.Name)
	case sim.CalibrationTooShort:
		return w.Say("calibration.too_short")
	case sim.LevelFound:
		return w.Say("calibration.found", "watts", n.Amount)
	case sim.LeastLevelFound:
		return w.Say("calibration.at_least", "watts", n.Amount)
	}
	return ""
}

func (w *wording) shouted(n sim.News) string {
	climb := w.Name("places", string(lanes.Climb))
	if n.ID >= 0 {
		climb = w.segmentNames[n.ID]
	}
	return strings.NewReplacer("{rider}", w.rider(), "{climb}", climb).Replace(n.Words)
}

func (w *wording) greeting(id int) string {
	village := w.game.Village()
	person := village.Folk.Person(id)
	if person == nil {
		return ""
	}
	who := person.Name
	if person.Job != world.JobIdle {
		who = w.Say("speech.worker", "name", who, "job", w.Within(village.World.Catalogue().Job(person.Job).Title))
	}
	return w.speech(who, cmp.Or(w.remark(person), w.Say("speech.greeting")))
}

func (w *wording) thanksFor(q *sim.Quest) string {
	return cmp.Or(w.withPlace(q, q.Told.Thanks), w.Say("speech.thanks"))
}

func (w *wording) withPay(text string, paid float64) string {
	if paid > 0 {
		return w.Say("speech.paid", "words", text, "n", paid)
	}
	return text
}
