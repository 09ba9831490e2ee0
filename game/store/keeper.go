package store

import (
	"errors"
	"slices"
	"sync"
	"time"
)

const (
	// retryPause is how often a disk that has refused something is tried again.
	retryPause = time.Second
	// checkPause is how often the files of an open match are looked at while nobody moves.
	checkPause = 5 * time.Second
)

// keeper is the one owner of all that may need writing: open matches, closed ones
// that the disk has refused, and the writes of other packages. It works on the
// goroutine of a timer, and has none while there is nothing to look after.
type keeper struct {
	retrying sync.Mutex // held for a round of retries

	notifying sync.Mutex // held while the listener is told; it guards the next two
	listener  func(error)
	lastCause string

	// mu is never held during a call to the disk, a save or the listener.
	mu     sync.Mutex
	saves  []keptSave
	writes []*pendingWrite
	timer  *time.Timer // nil unless a round is due
	due    time.Time
}

type keptSave struct {
	save    *Save
	unsaved *unsavedMatch // nil while the disk has it
}

type pendingWrite struct {
	name  string
	write func() error
	err   error // nil until it, or the one that it replaced, has failed
}

// update makes a change, and then sees to the next round and the listener.
func (k *keeper) update(change func()) {
	k.mu.Lock()
	change()
	switch {
	case k.cause() != nil:
		k.scheduleWithin(retryPause)
	case len(k.saves) > 0:
		k.scheduleWithin(checkPause)
	case len(k.writes) == 0 && k.timer != nil:
		k.timer.Stop()
		k.timer = nil
	}
	k.mu.Unlock()
	k.notify()
}

func (k *keeper) scheduleWithin(pause time.Duration) {
	due := time.Now().Add(pause)
	if k.timer != nil && !due.Before(k.due) {
		return
	}
	if k.timer != nil {
		k.timer.Stop()
	}
	k.timer, k.due = time.AfterFunc(pause, k.retryAll), due
}

// cause returns why the first unsaved thing is, or nil. The caller holds mu.
func (k *keeper) cause() error {
	for _, kept := range k.saves {
		if kept.unsaved != nil {
			return kept.unsaved.Cause
		}
	}
	for _, w := range k.writes {
		if w.err != nil {
			return w.err
		}
	}
	return nil
}

func (k *keeper) watch(listener func(error)) {
	k.notifying.Lock()
	k.listener, k.lastCause = listener, ""
	k.notifying.Unlock()
	k.notify()
}

func (k *keeper) notify() {
	k.notifying.Lock()
	defer k.notifying.Unlock()
	k.mu.Lock()
	cause := k.cause()
	k.mu.Unlock()
	if reason := reasonOf(cause); k.listener != nil && reason != k.lastCause {
		k.lastCause = reason
		k.listener(cause)
	}
}

// reasonOf leaves out which file was refused, since that differs from try to try.
func reasonOf(err error) string {
	if err == nil {
		return ""
	}
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return "because " + err.Error()
}

// retryAll is one round.
func (k *keeper) retryAll() {
	k.retrying.Lock()
	defer k.retrying.Unlock()
	k.mu.Lock()
	if k.timer != nil {
		k.timer.Stop()
		k.timer = nil
	}
	saves, writes := slices.Clone(k.saves), slices.Clone(k.writes)
	k.mu.Unlock()

	for _, kept := range saves {
		kept.save.Retry()
	}
	for _, w := range writes {
		err := w.write()
		k.update(func() { k.recordWrite(w, err) })
	}
}

// recordWrite notes how a write went, also for one that has replaced it meanwhile.
func (k *keeper) recordWrite(done *pendingWrite, err error) {
	for _, w := range k.writes {
		if w.name == done.name {
			w.err = err
		}
	}
	k.writes = slices.DeleteFunc(k.writes, func(w *pendingWrite) bool { return w == done && err == nil })
}

func (k *keeper) addWrite(name string, write func() error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	added := &pendingWrite{name: name, write: write}
	if i := slices.IndexFunc(k.writes, func(w *pendingWrite) bool { return w.name == name }); i >= 0 {
		added.err = k.writes[i].err
		k.writes[i] = added
	} else {
		k.writes = append(k.writes, added)
	}
	k.scheduleWithin(0)
}

// track looks after a save from now on, and notes whether it is unsaved.
func (k *keeper) track(save *Save, unsaved *unsavedMatch) {
	k.update(func() {
		if i := slices.IndexFunc(k.saves, func(kept keptSave) bool { return kept.save == save }); i >= 0 {
			k.saves[i].unsaved = unsaved
		} else {
			k.saves = append(k.saves, keptSave{save, unsaved})
		}
	})
}

func (k *keeper) untrack(save *Save) {
	k.update(func() { k.saves = slices.DeleteFunc(k.saves, func(kept keptSave) bool { return kept.save == save }) })
}

func (k *keeper) abandon() {
	k.retrying.Lock()
	defer k.retrying.Unlock()
	var saves []keptSave
	k.update(func() { saves, k.writes = slices.Clone(k.saves), nil })
	for _, kept := range saves {
		kept.save.abandon()
	}
}

// save returns the save of a name that is open or unsaved, or nil.
func (k *keeper) save(name string) *Save {
	k.mu.Lock()
	defer k.mu.Unlock()
	if i := slices.IndexFunc(k.saves, func(kept keptSave) bool { return kept.save.name == name }); i >= 0 {
		return k.saves[i].save
	}
	return nil
}

func (k *keeper) matches() (unsaved []unsavedMatch) {
	k.mu.Lock()
	defer k.mu.Unlock()
	for _, kept := range k.saves {
		if kept.unsaved != nil {
			unsaved = append(unsaved, *kept.unsaved)
		}
	}
	return unsaved
}

func (k *keeper) failedWrites() (failed []Unsaved) {
	k.mu.Lock()
	defer k.mu.Unlock()
	for _, w := range k.writes {
		if w.err != nil {
			failed = append(failed, Unsaved{Name: w.name, Cause: w.err})
		}
	}
	return failed
}
