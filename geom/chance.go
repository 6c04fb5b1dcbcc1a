package geom

// Chance returns a number from 0 up to 1 that depends on its arguments alone,
// so that it can be drawn in any order, on any thread.
func Chance(seed uint64, a, b int) float64 {
	return float64(float64(scramble(scramble(seed+uint64(a)*0x9e3779b97f4a7c15)+uint64(b)*0xd1b54a32d192ed03)>>11) / (1 << 53))
}

// scramble is the finishing step of SplitMix64.
func scramble(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
