package kiosk

import (
	"context"
	"sync"
)

// queue passes work to one goroutine. Adding to it never waits.
type queue[T any] struct {
	mutex sync.Mutex
	items []T
	bell  chan struct{}
}

func newQueue[T any]() *queue[T] { return &queue[T]{bell: make(chan struct{}, 1)} }

func (q *queue[T]) add(item T) {
	q.mutex.Lock()
	q.items = append(q.items, item)
	q.mutex.Unlock()
	q.wake()
}

// wake ends a wait, with or without new work.
func (q *queue[T]) wake() {
	select {
	case q.bell <- struct{}{}:
	default:
	}
}

// woken reports whether wait would return at once.
func (q *queue[T]) woken() bool { return len(q.bell) > 0 }

// wait sleeps until woken. It returns false once the context has ended.
func (q *queue[T]) wait(ctx context.Context) bool {
	select {
	case <-q.bell:
		return ctx.Err() == nil
	case <-ctx.Done():
		return false
	}
}

// take returns all the work that has been added so far.
func (q *queue[T]) take() (items []T) {
	if q.woken() {
		<-q.bell
	}
	q.mutex.Lock()
	defer q.mutex.Unlock()
	items, q.items = q.items, nil
	return items
}
