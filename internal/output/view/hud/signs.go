package hud

import (
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play/menus"
)

var signIcons = map[menus.Sign]canvas.Icon{
	menus.Ride: canvas.Play, menus.NewValley: canvas.Mountain, menus.NextValley: canvas.Signpost, menus.Finish: canvas.Flag,
	menus.Quit: canvas.Power, menus.Back: canvas.Return, menus.Reset: canvas.Turning, menus.Bike: canvas.Bicycle,
	menus.Pulse: canvas.Heart, menus.Level: canvas.Cog, menus.Power: canvas.Bolt, menus.Pad: canvas.Gamepad,
	menus.Settings: canvas.Sliders, menus.Units: canvas.Ruler, menus.Text: canvas.Letters, menus.Figures: canvas.Eye,
	menus.Motion: canvas.Waves, menus.Screen: canvas.Corners, menus.Quality: canvas.Star, menus.Volume: canvas.Speaker,
	menus.Music: canvas.Notes, menus.Rumble: canvas.Shake, menus.Rider: canvas.Person, menus.Training: canvas.Stopwatch,
	menus.History: canvas.Bars, menus.Chosen: canvas.Tick, menus.Add: canvas.Plus, menus.Delete: canvas.Bin,
	menus.Warning: canvas.Warning, menus.Weight: canvas.Weight, menus.Calendar: canvas.Calendar, menus.Ceiling: canvas.Ceiling,
	menus.Floor: canvas.Floor, menus.Zone: canvas.Target, menus.Ghost: canvas.Ghost, menus.Best: canvas.Cup,
	menus.Time: canvas.Clock, menus.Calories: canvas.Flame, menus.Steer: canvas.Arrow, menus.Curio: canvas.Diamond,
	menus.Cadence: canvas.Turning, menus.Town: canvas.House, menus.Appliance: canvas.Cog, menus.Stick: canvas.Chest,
	menus.Together: canvas.Bicycle,
}

// emblemFor gives a figure the colour that it has everywhere.
func emblemFor(sign menus.Sign) emblem {
	colour := palette.Teal
	switch sign {
	case menus.Bike, menus.Calories, menus.Pulse, menus.Ceiling:
		colour = palette.Red
	case menus.Time, menus.Floor:
		colour = palette.Blue
	case menus.NewValley, menus.Zone, menus.Chosen:
		colour = palette.Green
	case menus.Power, menus.Best:
		colour = palette.Orange
	}
	return emblem{signIcons[sign], colour}
}
