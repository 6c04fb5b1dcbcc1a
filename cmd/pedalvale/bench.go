package main

type benchCommand struct {
	Frames benchFramesCommand `cmd:"" help:"Draw a ride through a town that the autopilot builds, off screen, and time its frames."`
	Paths  benchPathsCommand  `cmd:"" help:"Time the path search on a Moving AI map, beside a plain A*."`
	Crowd  benchCrowdCommand  `cmd:"" help:"Walk crowds through three scenes, and time their avoidance."`
	Rules  benchRulesCommand  `cmd:"" help:"Time the shipped conditions, beside the expr machine."`
}
