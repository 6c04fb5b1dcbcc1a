package play

import (
	"time"

	"pedalvale/geom"
)

// Weather is seen and heard, and changes nothing in the game. Each part is from 0 to 1.
type Weather struct{ Cloud, Rain, Snow, Wind float64 }

var (
	fair     = Weather{Cloud: 0.25, Wind: 0.25}
	overcast = Weather{Cloud: 0.7, Wind: 0.55}
	rainy    = Weather{Cloud: 1, Rain: 1, Wind: 0.7}
	snowy    = Weather{Cloud: 0.85, Snow: 1, Wind: 0.35}
)

// WeatherAt holds one of the setting's fixed skies, or else turns from spell to spell.
func WeatherAt(setting string, seed uint64, villageTime time.Duration) Weather {
	if fixed, is := map[string]Weather{"fair": fair, "rain": rainy, "snow": snowy}[setting]; is {
		return fixed
	}
	const spell, turning = 4 * time.Minute, 40 * time.Second
	n, share := int(villageTime/spell), min(1, float64(villageTime%spell)/float64(turning))
	from, to := spellOf(seed, n-1), spellOf(seed, n)
	return Weather{
		Cloud: geom.Lerp(from.Cloud, to.Cloud, share), Rain: geom.Lerp(from.Rain, to.Rain, share),
		Snow: geom.Lerp(from.Snow, to.Snow, share), Wind: geom.Lerp(from.Wind, to.Wind, share),
	}
}

func spellOf(seed uint64, n int) Weather {
	const fairAtFirst, skyDice = 3, -77
	switch roll := geom.Chance(seed, skyDice, n); {
	case n < fairAtFirst || roll < 0.66:
		return fair
	case roll < 0.82:
		return overcast
	case roll < 0.95:
		return rainy
	}
	return snowy
}
