// Package frontier holds the nodes that a search has yet to expand. The package container/heap would call through an interface for every comparison.
package frontier

// Frontier is a binary heap, with the least estimate first. Which of two equals comes first depends only on the order of the calls.
type Frontier[E float32 | float64] []candidate[E]

type candidate[E any] struct {
	estimate E
	node     int32
}

// Add adds a node.
func (f *Frontier[E]) Add(node int, estimate E) {
	heap := append(*f, candidate[E]{estimate, int32(node)})
	for i := len(heap) - 1; i > 0 && heap[i].estimate < heap[(i-1)/2].estimate; i = (i - 1) / 2 {
		heap[i], heap[(i-1)/2] = heap[(i-1)/2], heap[i]
	}
	*f = heap
}

// Take removes the node with the least estimate. There must be one.
func (f *Frontier[E]) Take() (node int) {
	heap, last := *f, len(*f)-1
	node = int(heap[0].node)
	heap[0], heap = heap[last], heap[:last]
	for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && heap[child+1].estimate < heap[child].estimate {
			child++
		}
		if heap[i].estimate <= heap[child].estimate {
			break
		}
		heap[i], heap[child] = heap[child], heap[i]
	}
	*f = heap
	return node
}
