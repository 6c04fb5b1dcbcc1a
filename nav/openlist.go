package nav

type candidate struct {
	estimate, cost int64
	x, z           int32
}

// before breaks ties toward the goal, which spares most of a search on open ground.
func (c candidate) before(other candidate) bool {
	return c.estimate < other.estimate || c.estimate == other.estimate && c.cost > other.cost
}

// openList is a binary heap. container/heap would allocate for every push.
type openList []candidate

func (o *openList) push(c candidate) {
	*o = append(*o, c)
	heap, i := *o, len(*o)-1
	for ; i > 0 && c.before(heap[(i-1)/2]); i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i] = c
}

func (o *openList) pop() candidate {
	heap := *o
	top, last := heap[0], heap[len(heap)-1]
	*o = heap[:len(heap)-1]
	i := 0
	for child := 1; child < len(*o); i, child = child, 2*child+1 {
		if child+1 < len(*o) && heap[child+1].before(heap[child]) {
			child++
		}
		if !heap[child].before(last) {
			break
		}
		heap[i] = heap[child]
	}
	heap[i] = last
	return top
}
