package geom

// Lerp returns the number a share t of the way from a to b.
func Lerp(a, b, t float64) float64 { return a + float64((b-a)*t) }

// Clamp holds x between low and high. It compares, since min and max take several times as long over the sign of zero.
func Clamp(x, low, high float64) float64 {
	if x < low {
		x = low
	}
	if x > high {
		return high
	}
	return x
}

// Smoothstep eases from 0 at x = from to 1 at x = to. Either may be the larger.
func Smoothstep(from, to, x float64) float64 {
	t := Clamp((float64(x)-float64(from))/(float64(to)-float64(from)), 0, 1)
	return float64(t * t * (3 - float64(2*t)))
}

// Approach moves x toward goal by at most step.
func Approach(x, goal, step float64) float64 {
	return Clamp(goal, x-float64(step), x+float64(step))
}
