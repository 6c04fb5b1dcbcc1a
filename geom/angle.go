package geom

import "math"

// Dir returns the unit vector of a heading.
func Dir(heading float64) Vec2 { return Vec2{Sin(heading), -Sin(heading + math.Pi/2)} }

// Heading returns the heading of a, from -π to π, and 0 for zero.
func (a Vec2) Heading() float64 {
	east, north := math.Abs(a.X), math.Abs(a.Z)
	if east == 0 && north == 0 {
		return 0
	}
	angle := atan(min(east, north) / max(east, north))
	if east > north {
		angle = math.Pi/2 - angle
	}
	if a.Z > 0 {
		angle = math.Pi - angle
	}
	return math.Copysign(angle, a.X)
}

// Wrap returns the same angle between -π and π.
func Wrap(angle float64) float64 {
	return float64(angle) - float64(2*math.Pi*math.Round(angle/(2*math.Pi)))
}

// Sin is good to 1e-12 for angles within a thousand turns.
func Sin(angle float64) float64 {
	x := Wrap(angle)
	if math.Abs(x) > math.Pi/2 {
		x = math.Copysign(math.Pi, x) - x
	}
	sum := 1.0
	for n := 17; n > 1; n -= 2 {
		sum = 1 - float64(sum*x*x/float64(n*(n-1)))
	}
	return float64(x * sum)
}

// atan is for 0 <= x <= 1. Halving the angle twice makes its series short.
func atan(x float64) float64 {
	for range 2 {
		x /= 1 + math.Sqrt(1+float64(x*x))
	}
	sum := 0.0
	for n := 15; n > 0; n -= 2 {
		sum = 1/float64(n) - float64(sum*x*x)
	}
	return float64(4 * x * sum)
}

// Radians converts from degrees.
func Radians(degrees float64) float64 { return float64(degrees * (math.Pi / 180)) }
