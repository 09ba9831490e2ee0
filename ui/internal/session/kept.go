package session

import (
	"encoding/hex"
	"path"
	"path/filepath"
	"slices"
	"time"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/lan"
	"flotilla/game/store"
)

const (
	keptFormat = 1
	keptFolder = "evening"
	tableFile  = "table.json"
	chatFile   = "chat.json"

	maxKeptBytes = 8 << 20
)

// keptTable is the last table on this machine alone. Package lan keeps those on the LAN.
type keptTable struct {
	Format  int           `json:"format"`
	Rules   game.Rules    `json:"rules"`
	Players []game.Player `json:"players"`
	Score   Score         `json:"score"`
	Clock   int           `json:"clockSeconds"`
	Match   string        `json:"match,omitempty"` // the id of the one in play, which Score lacks
}

func (k keptTable) clock() time.Duration { return time.Duration(k.Clock) * time.Second }

func (k keptTable) sound() bool {
	odd := func(p game.Player) bool {
		return p.Name != game.CleanName(p.Name) || p.Level != "" && !slices.Contains(ai.Levels(), p.Level)
	}
	return k.Format == keptFormat && k.Rules.Validate() == nil && !k.Rules.Hunt && slices.Contains(lan.Clocks(), k.clock()) &&
		len(k.Players) > 0 && len(k.Players) <= k.Rules.Seats && !slices.ContainsFunc(k.Players, odd)
}

func idOf(state game.State) string { return hex.EncodeToString(state.ID[:]) }

func (s *Session) path(file string) string {
	return filepath.Join(s.config.Store.Dir(), keptFolder, file)
}

func (s *Session) write(file string, write func(path string) error) {
	to := s.path(file)
	s.config.Store.Write(path.Join(keptFolder, file), func() error { return write(to) })
}

// Wrote reports whether something that the store has not saved is a table's.
func Wrote(unsaved store.Unsaved) bool { return path.Dir(unsaved.Name) == keptFolder }

// lastTable reads the file once. From then on memory is ahead of it.
func (s *Session) lastTable() keptTable {
	if s.last == nil {
		s.last = &keptTable{}
		if kept := store.ReadJSON[keptTable](s.path(tableFile), maxKeptBytes); kept.sound() {
			s.last = &kept
		}
	}
	return *s.last
}

// keep saves a table on this machine, once a match has begun at it. It takes the place
// of another's score only once the battle has.
func (s *Session) keep() {
	fresh := s.earlier.Matches == 0 && s.State().Phase < game.Battle
	if !s.gathered || fresh && (s.match == nil || s.lastTable().Score.Matches > 0) {
		return
	}
	kept := keptTable{Format: keptFormat, Rules: s.rules, Players: s.players, Score: s.earlier, Clock: int(s.clock.Seconds())}
	if state := s.State(); state.Closed() {
		kept.Score = s.Score()
	} else if s.match != nil {
		kept.Match = idOf(state)
	}
	s.last = &kept
	s.write(tableFile, func(path string) error { return store.WriteJSON(path, kept) })
}

func (s *Session) sitAt(kept keptTable) {
	s.gathered, s.rules, s.players, s.earlier, s.clock = true, kept.Rules, kept.Players, kept.Score, kept.clock()
}

// Evening is a table that can be gone back to, between two matches.
type Evening struct {
	OnLAN   bool
	Players []game.Player // this machine's
	Matches int

	table string // its id on the LAN
}

// EveningsOnLAN lists the table on the LAN that was left open, if there is one. Unlike
// most methods it waits for the disk, and belongs on another goroutine.
func (s *Session) EveningsOnLAN() []Evening {
	kept, found := lan.Kept(s.config.Store)
	if !found {
		return nil
	}
	return []Evening{{OnLAN: true, Players: kept.Players, Matches: kept.Played, table: kept.Table}}
}

// EveningsHere is the same for this machine alone. A table that is in the middle of an
// unfinished match comes back with that match instead.
func (s *Session) EveningsHere(unfinished []store.Entry) []Evening {
	kept := s.lastTable()
	if kept.Score.Matches == 0 || slices.ContainsFunc(unfinished, func(e store.Entry) bool { return idOf(e.State) == kept.Match }) {
		return nil
	}
	return []Evening{{Players: kept.Players, Matches: kept.Score.Matches}}
}

// Return sits down at one again.
func (s *Session) Return(evening Evening) error {
	if evening.OnLAN {
		err := s.openLAN(func(config lan.Config) (lan.Table, error) { return lan.Reopen(config) })
		if err == nil {
			s.caller = &evening.Players[0]
		}
		return err
	}
	s.Leave()
	s.sitAt(s.lastTable())
	return nil
}

// Forget closes one without sitting down.
func (s *Session) Forget(evening Evening) {
	if evening.OnLAN {
		s.config.Store.ForgetTable(evening.table)
		return
	}
	s.last = &keptTable{}
	s.write(tableFile, store.RemoveFile)
}
