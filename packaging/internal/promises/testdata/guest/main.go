// Guest seats a computer that stays at a table, as a window does, and never asks for a
// rematch. It is run against the packages of a release, and prints what it is told.
//
//	guest ADDRESS DIR
package main

import (
	"fmt"
	"log"
	"os"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/lan"
	"flotilla/game/match"
	"flotilla/game/store"
)

func main() {
	ended := make(chan error, 1)
	guest, err := lan.Join(lan.Config{Store: store.New(os.Args[2]), Events: lan.Events{
		Status: func(status lan.Status) {
			if status.Ended && len(ended) == 0 {
				ended <- status.Problem
			}
		},
		Opened: func(*match.Match, match.Update) { fmt.Println("opened") },
		Update: func(match.Update) {},
		Chat:   func(_ game.Seat, text string) { fmt.Println("chat:", text) },
		Note:   func(err error) { fmt.Println("note:", err) },
	}}, os.Args[1], game.Player{Name: "Old", Level: ai.Easy})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("ended:", <-ended)
	guest.Leave()
}
