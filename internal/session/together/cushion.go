package together

// cushion is a queue that is filled over the network and emptied once a tick. It grows by itself whenever something comes
// late, and gives back what has not been needed for a while, so it settles at the depth that the link's jitter calls for.
type cushion[T any] struct {
	waiting []T
	// next is the number of the one that it will take in.
	next int64
	// least is the fewest that have been left over in the ticks of this spell, and surplus what the last spell could spare.
	least, ticks, surplus int
}

// offer passes over a copy, and over one that has overtaken another. Each also comes in order, sooner or later.
func (c *cushion[T]) offer(number int64, item T) (isNew bool) {
	if number != c.next {
		return false
	}
	c.waiting = append(c.waiting, item)
	c.next++
	return true
}

// take returns those for one tick: usually one, none if it is late, and more to catch up.
func (c *cushion[T]) take() []T {
	const spell, spare, farBehind, mostAtOnce = 4 * second, 1, second / 2, 8
	n := 1
	switch {
	case len(c.waiting) > farBehind:
		n = min(mostAtOnce, len(c.waiting)-farBehind/2)
		c.surplus = 0
	case c.surplus > 0 && len(c.waiting) > 1+spare && c.ticks%4 == 0:
		n = 2
		c.surplus--
	}
	if c.ticks == 0 {
		c.least = len(c.waiting)
	}
	c.least = min(c.least, len(c.waiting)-n)
	c.ticks++
	if c.ticks == spell {
		c.ticks = 0
		c.surplus = c.least - spare
	}
	n = min(n, len(c.waiting))
	taken := c.waiting[:n]
	c.waiting = c.waiting[n:]
	return taken
}
