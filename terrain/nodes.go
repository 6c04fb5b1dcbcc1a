package terrain

import (
	"cmp"
	"math"
	"slices"

	"pedalvale/geom"
)

// Measures of a clump of forest, in metres.
const (
	clumpRadius = 60.0
	nodeSpacing = 90.0
)

// thinnest is the least density that counts as part of a clump.
const thinnest = 0.4

// NearestForestNode returns the forest node nearest to p. Every land has one.
func (l *Land) NearestForestNode(p geom.Vec2) geom.Vec2 {
	return slices.MinFunc(l.places.ForestNodes, func(a, b geom.Vec2) int { return cmp.Compare(a.Dist(p), b.Dist(p)) })
}

type sample struct {
	at      geom.Vec2
	density float64
}

// findForestNodes runs k-means on the forest's density, with a mean started in each of some known clumps.
// The first of those is the grove by the start.
func (l *Land) findForestNodes(seed uint64, clumps []geom.Vec2, walks *Walks) []geom.Vec2 {
	const (
		stride       = 4        // cells between samples
		areaPerClump = 22_000.0 // square metres of forest
	)
	grove := clumps[0]
	var samples []sample
	for z := 0; z < l.size; z += stride {
		for x := 0; x < l.size; x += stride {
			if c := (geom.Cell{X: x, Z: z}); l.Forest(c) >= thinnest && walks.direct(c) {
				samples = append(samples, sample{c.Centre(), l.Forest(c)})
			}
		}
	}
	k := 2 + int(float64(len(samples))*(stride*stride*geom.CellSize*geom.CellSize/areaPerClump))
	means := kMeans(samples, spreadMeans(samples, clumps, k, clumpRadius, seed), clumpRadius)

	// A grove at the edge of a wide forest loses its mean to the depths, but the first node must be near.
	const drift = 15.0
	if start := l.places.Start; start.Dist(means[0]) > start.Dist(grove)+drift {
		means[0] = grove
	}

	var nodes []geom.Vec2
	for _, mean := range means {
		// The mean of a bent clump can lie outside it, so the node takes the nearest sample.
		node := grove
		if len(samples) > 0 {
			node = slices.MinFunc(samples, func(a, b sample) int { return cmp.Compare(a.at.Dist(mean), b.at.Dist(mean)) }).at
		}
		if !slices.ContainsFunc(nodes, func(other geom.Vec2) bool { return other.Within(nodeSpacing, node) }) {
			nodes = append(nodes, node)
		}
	}
	nearestFirst(walks, nodes, itself)
	return nodes
}

// spreadMeans makes the starting means up to k as k-means++ does: each the likelier for being far from those before.
func spreadMeans(samples []sample, first []geom.Vec2, k int, radius float64, seed uint64) []geom.Vec2 {
	means := slices.Clone(first)
	odds := slices.Repeat([]float64{math.Inf(1)}, len(samples))
	for weighed := 0; len(means) < min(k, len(samples)); weighed++ {
		total := 0.0
		for i, s := range samples {
			// Samples in a clump that already has a mean get no second one.
			beyond := max(0, s.at.Dist(means[weighed])-radius)
			odds[i] = min(odds[i], float64(beyond*beyond*s.density))
			total += odds[i]
		}
		if weighed < len(means)-1 {
			continue
		}
		if total == 0 {
			break
		}
		pick, left := 0, float64(total*geom.Chance(seed^0xf0de, len(means), 0))
		for ; pick < len(samples)-1 && left >= odds[pick]; pick++ {
			left -= odds[pick]
		}
		means = append(means, samples[pick].at)
	}
	return means
}

// kMeans moves each mean to the weighted centre of the samples nearest to it.
// Samples beyond radius of every mean count for none, so that a mean
// settles in one clump and not on the bare ground between two.
func kMeans(samples []sample, means []geom.Vec2, radius float64) []geom.Vec2 {
	const rounds = 12
	for range rounds {
		sums := make([]sample, len(means))
		for _, s := range samples {
			nearest, reach := -1, radius
			for i, mean := range means {
				if mean.Within(reach, s.at) {
					nearest, reach = i, mean.Dist(s.at)
				}
			}
			if nearest >= 0 {
				sums[nearest] = sample{sums[nearest].at.Add(s.at.Scale(s.density)), sums[nearest].density + s.density}
			}
		}
		for i, sum := range sums {
			if sum.density > 0 {
				means[i] = sum.at.Scale(1 / sum.density)
			}
		}
	}
	return means
}
