// Package scene turns snapshots into the list of meshes that a picture needs.
package scene

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/content/words"
	"pedalvale/internal/output/view/camera"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/model"
	"pedalvale/internal/play"
	"pedalvale/internal/sim/gametime"
)

// Stage holds the models, and what is carried from one frame to the next.
type Stage struct {
	// Calm leaves out what sways, pulses, shakes or flies past, and steadies the camera.
	Calm bool
	// HideTrail leaves out the arrows that lead to the goal.
	HideTrail bool
	// Units are those of the distances on signs.
	Units words.Units

	trees    model.Trees
	nature   model.Nature
	props    model.Props
	air      model.Air
	body     model.Body
	bicycle  model.Bicycle
	pen      model.Pen
	roadside model.Roadside
	signs    model.Signs
	garden   model.Garden
	finery   model.Finery
	carts    model.Carts
	costumes model.Costumes
	festive  model.Festive

	letterer letterer

	goods, pickups, prizes, looseThings model.Things
	curios, kit                         model.Things
	tools                               map[string]*mesh.Mesh

	valley     *valley
	rig        camera.Rig
	cyclists   []cyclist
	companions []companion
	// trailers has the middle of the axle of each rider's cart.
	trailers []geom.Vec2
	// fading has the opacity of each building that is near the camera, by its ID.
	fading map[int]float64

	// The rest is about the frame in hand.
	before, now    *play.View
	blend, elapsed float64
	quality        drawing.Quality
	outlook        camera.Outlook
	screen         mesh.Pose // turns -Z to where the camera looks
	view           camera.Frustum
	sunView        camera.Frustum
	out            drawing.Scene
	// raised has the IDs of the houses with a second storey.
	raised map[int]bool
}

// NewStage builds the models that every valley needs.
func NewStage() *Stage {
	lettering := newLetterer()
	return &Stage{
		trees: model.NewTrees(), nature: model.NewNature(), props: model.NewProps(), body: model.NewBody(), bicycle: model.NewBicycle(),
		pen: model.NewPen(), goods: model.NewGoods(), pickups: model.NewPickups(), looseThings: model.NewLooseThings(), tools: model.NewTools(),
		air: model.NewAir(), prizes: model.NewPrizes(), raised: map[int]bool{}, fading: make(map[int]float64, 32),
		roadside: model.NewRoadside(), signs: model.NewSigns(), letterer: lettering,
		garden: model.NewGarden(), finery: model.NewFinery(), carts: model.NewCarts(),
		costumes: model.NewCostumes(), festive: model.NewFestive(), curios: model.NewCurios(), kit: model.NewKit(),
		out: drawing.Scene{Chart: newChart(), Lettering: lettering.texture},
	}
}

// longestGap is the most seconds between frames that motion is carried across.
const longestGap = 0.75

// Compose returns the scene a share blend of the way between two snapshots,
// for a screen of some width over height. It is good until the next call.
func (s *Stage) Compose(before, now *play.View, blend, aspect float64, quality drawing.Quality) *drawing.Scene {
	if !sameValley(before, now) || before.Tick > now.Tick || seconds(now.Tick-before.Tick) > longestGap {
		before = now
	}
	s.before, s.now, s.blend, s.quality = before, now, geom.Clamp(blend, 0, 1), quality
	moment := geom.Lerp(seconds(before.Tick), seconds(now.Tick), s.blend)
	elapsed := moment - s.outlook.Seconds
	if fresh := s.updateValley(); fresh || math.Abs(elapsed) > longestGap {
		s.rig, s.cyclists = camera.Rig{}, s.cyclists[:0]
		s.companions = s.companions[:0]
		s.trailers = s.trailers[:0]
		clear(s.fading)
	}
	s.elapsed = max(0, elapsed)

	rider := s.rider(int(now.Player))
	pitch := geom.Lerp(before.Pitch, now.Pitch, s.blend)
	s.rig.Calm = s.Calm
	s.outlook = camera.Outlook{Camera: s.rig.Aim(now, rider, pitch, moment, s.elapsed), Rider: rider, Seconds: moment}
	s.out.Clear()
	s.out.Eye, s.out.Seconds = s.outlook.Eye, float32(math.Mod(moment, drawing.Period))
	s.out.ToClip, s.out.FromClip = s.outlook.Matrices(aspect)
	s.view = camera.FrustumOf(s.out.ToClip)
	sight := s.outlook.Focus.Sub(s.outlook.Eye)
	s.screen = mesh.At(0, 0, 0).Turn(s.outlook.Heading).Pitch(math.Atan2(float64(sight[1]), mesh.Under(sight).Len()))
	s.out.Light = lightAt(now.Hour, now.Land.Places().StartHeading, now.Weather)
	s.out.Light.ClearAir += max(0, -sight[1]) // so that a view from high above is not washed out
	s.out.Light.Headlamp = mesh.Above(rider.At.Add(geom.Dir(rider.Heading).Scale(3)), rider.Height+3*rider.Grade+0.5)
	s.out.Shallows, s.out.Deeps = s.valley.look.Water.Shallows, s.valley.look.Water.Deeps
	s.layShadowMap()

	s.addRiders()
	s.addCompanions()
	s.addFlock(before.Villagers, now.Villagers, (*Stage).addVillager)
	s.addFlock(before.Goats, now.Goats, (*Stage).addGoat)
	s.addCarts()
	s.addStructures()
	s.addTown()
	s.addRibbons()
	s.addFestival()
	s.updateChart()
	s.addLooseThings()
	s.addSpots()
	s.addPen()
	s.addBridges()
	s.addWaymarks()
	s.addPaving()
	s.addLand()
	s.addTreeShadows()
	s.addCover()
	s.addHeavens()
	s.addClouds()
	s.addMarkers()
	s.addCursor()
	s.addEffects()
	s.addWaterfall()
	s.addWildlife()
	s.addWeather()
	s.out.Finish()
	return &s.out
}

// Outlook returns the moment and the camera of the last scene.
func (s *Stage) Outlook() camera.Outlook { return s.outlook }

func seconds(ticks int64) float64 { return float64(ticks) / gametime.TicksPerSecond }

func (s *Stage) blendAngle(before, now float64) float64 {
	return before + geom.Wrap(now-before)*s.blend
}

func (s *Stage) isRiding() bool { return s.now.State == play.Standard || s.now.State == play.Action }

func (s *Stage) inMenu() bool { return !s.isRiding() && s.now.State != play.InsertBuilding }

// fromEye returns the distance to the camera.
func (s *Stage) fromEye(at mesh.Vec) float64 { return float64(at.Sub(s.outlook.Eye).Len()) }

// remoteness decides how much detail a thing has. It is the distance to the camera, or to what that looks at if it is nearer.
func (s *Stage) remoteness(at mesh.Vec) float64 {
	return min(s.fromEye(at), float64(at.Sub(s.outlook.Focus).Len()))
}

// onGround returns the pose that stands on the land at a spot.
func (s *Stage) onGround(at geom.Vec2) mesh.Pose { return mesh.At(at.X, s.now.Land.Height(at), at.Z) }

// wave swings between -1 and 1, so many times a second.
func (s *Stage) wave(perSecond, offset float64) float64 {
	return math.Sin(2 * math.Pi * (s.outlook.Seconds*perSecond + offset))
}

// pulse is a wave that only draws the eye, and so is still in a calm scene.
func (s *Stage) pulse(perSecond, offset float64) float64 {
	if s.Calm {
		return 0
	}
	return s.wave(perSecond, offset)
}

// spun is the share of a turn that a marker has made, which is none in a calm scene.
func (s *Stage) spun(perSecond float64) float64 {
	if s.Calm {
		return 0
	}
	return math.Mod(perSecond*s.outlook.Seconds, 1)
}
