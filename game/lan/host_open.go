package lan

import (
	"crypto/ed25519"
	"slices"

	"golang.org/x/time/rate"

	"flotilla/game"
	"flotilla/game/match"
	"flotilla/game/store"
	"flotilla/game/table"
)

// NewHost opens a table with this machine's players in the first seats. In the role
// [table.Host] it listens, and in the role [table.Shared] it opens no socket.
func NewHost(config Config, role table.Role, rules game.Rules, players []game.Player) (*Host, error) {
	key := match.NewKey()
	t, err := table.New(keyOf(key), rules, peopleOf(config.Store, players)...)
	if err == nil {
		err = table.Playable(rules)
	}
	if err != nil {
		return nil, err
	}
	return openHost(config, role, key, t, "", nil)
}

// peopleOf gives the first person among some players the key of the one who is playing.
func peopleOf(s *store.Store, players []game.Player) (people []table.Add) {
	own := ownKey(s)
	for _, player := range players {
		people = append(people, table.Add{Player: player})
		if player.Level == "" {
			people[len(people)-1].Key, own = own, ""
		}
	}
	return people
}

// NewSolo opens a table with a match already begun, whose seats are all on this machine.
func NewSolo(config Config, plan match.Plan) (*Host, error) {
	plan.HostKey = match.NewKey()
	t, err := table.New(keyOf(plan.HostKey), plan.Rules, peopleOf(config.Store, plan.Players)...)
	if err == nil {
		t, err = t.Apply(t.Host, table.Start{})
	}
	if err != nil {
		return nil, err
	}
	return openHost(config, table.Solo, plan.HostKey, t, "", func(h *Host) error { return h.begin(t, starting(h.withKeys(plan, t))) })
}

// openHost starts the owner of a table. Unless it is nil, begin opens the table's match.
func openHost(config Config, role table.Role, key ed25519.PrivateKey, t table.Table, lastAddress string, begin func(*Host) error) (*Host, error) {
	h := &Host{role: role, key: key, table: t, copies: map[table.Key][]string{}, chatLimits: map[table.Key]*rate.Limiter{}}
	h.init(config, h.reconcile)
	var err error
	h.look(func() {
		h.file = h.newTableFile()
		if role == table.Host {
			err = h.listen(lastAddress)
		}
		if err == nil && begin != nil {
			err = begin(h)
		}
		if err != nil {
			return
		}
		if role == table.Host {
			h.list(h.view(t.Host))
			h.serve()
		}
		h.reconcile()
	})
	if err != nil {
		if h.listener != nil {
			_ = h.listener.Close()
		}
		h.stop(false, func() {})
		return nil, err
	}
	return h, nil
}

func roleAt(kept store.Table) table.Role {
	if kept.Role == store.Host {
		return table.Host
	}
	return table.Shared
}

// reopenHost looks for a match too, since one may have begun after the table was written.
// With none, the table gathers again. Guests who come back are known by their keys.
func reopenHost(config Config, kept store.Table) (*Host, error) {
	for _, entry := range unfinishedAt(config.Store, kept.Host, store.Host) {
		save, err := config.Store.Open(entry.Name)
		if err != nil {
			return nil, err
		}
		switch id := table.MatchID(entry.State); {
		case slices.Contains(slices.Concat(kept.CalledOff, kept.Abandoned), id) && entry.State.Phase == game.Joining:
			save.Discard()
		case slices.Contains(kept.Counted, id) && id != kept.Match: // the table had left it behind
			save.Close()
		default:
			return resumeHost(config, save)
		}
	}
	return openHost(config, roleAt(kept), kept.Key(), withLastResult(config.Store, kept.Table).Reopened(), kept.Address, nil)
}

// resumeHost takes up a match, and its table if that was kept.
func resumeHost(config Config, save *store.Save) (*Host, error) {
	state, link := save.Log().State(), save.Link()
	role, key := table.Solo, save.HostKey()
	if config.Store.HostedElsewhere(key) { // a second table with its key would overwrite its score
		save.Suspend()
		return nil, store.ErrOpenElsewhere
	}
	t := table.Table{Host: keyOf(key)}
	tables, _ := config.Store.Tables()
	if i := slices.IndexFunc(tables, func(kept store.Table) bool { return kept.Role != store.Guest && isAt(kept, state) }); i >= 0 {
		role, key, t = roleAt(tables[i]), tables[i].Key(), withLastResult(config.Store, tables[i].Table)
		if isOthers(config.Store, tables[i]) { // or the next match would be signed in the owner's name
			t = takenOver(config.Store, t)
		}
	}
	if link.Hosts() {
		role = table.Host
	}
	var players []table.Add
	for _, secret := range save.Secrets() {
		local := table.Add{Key: keyOf(secret.Key), Player: secret.Player, Phone: slices.Contains(link.Phones, secret.Seat)}
		signs := func(p table.Person) bool { return p.Local && secretFor(config.Store, key, p.Key).Equal(secret.Key) }
		if known := t.People.Where(signs); len(known) > 0 {
			local.Key, local.Player = known[0].Key, known[0].Player
		} else if secret.PublicKey() == state.Host { // as it was before there were people
			local.Key = peopleOf(config.Store, []game.Player{secret.Player})[0].Key
		} else if role == table.Solo && secret.Player.Level == "" && isOrphan(config.Store, save, secret) {
			local.Key, local.Player.Name = ownKey(config.Store), config.Store.Me().Name
		}
		players = append(players, local)
	}
	if len(t.People) == 0 && len(players) == len(link.Phones) { // a host who does not play has lost the table's file
		own := ownKey(config.Store)
		t, _ = table.New(t.Host, state.Rules, table.Add{Key: own, Player: game.Player{Name: config.Store.Me().Name}}) // the log has shown the rules to be sound
		t.People[0].Resting = true
	}
	t, taken := t.Resuming(state, players), false
	h, err := openHost(config, role, key, t, link.Address, func(h *Host) error {
		taken = true
		err := h.begin(t, resuming(save))
		for i := range state.Rules.Seats - len(players) {
			h.logs[len(players)+i] = guestLog{unheard: true}
			if i < len(link.Acked) {
				h.logs[len(players)+i].acked = link.Acked[i]
			}
		}
		return err
	})
	if !taken {
		save.Suspend()
	}
	return h, err
}

// takenOver has the person who is playing stand in for a table's owner, as far as there is room.
func takenOver(s *store.Store, t table.Table) table.Table {
	owner, own := t.People.Owner(), ownKey(s)
	for _, command := range []table.Command{
		table.SitOut{Key: owner.Key, Out: true}, table.Add{Key: own, Player: game.Player{Name: s.Me().Name}}, table.SitOut{Key: own, Out: owner.Resting},
	} {
		t, _ = t.Apply(t.Host, command)
	}
	return t
}

// isOrphan reports whether the one person of a save is no longer known here. Whoever takes
// the match up plays the next under their own key.
func isOrphan(s *store.Store, save *store.Save, secret store.Secret) bool {
	return store.SeatOf(save.Name()) == secret.Seat && secretOf(s, keyOf(secret.Key)) == nil
}
