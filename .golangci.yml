version: "2"

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - forbidigo
    - gocognit
    - gocritic
    - misspell
    - nilerr
    - revive
    - thelper
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  settings:
    errcheck:
      # Closing what was only read, or a link that is done with, loses nothing.
      exclude-functions:
        - (*os.File).Close
        - (net.Conn).Close
        - os.RemoveAll
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^paint\.Pen\.Sized$
          msg: take a pen from the scale in package paint
    gocognit:
      min-complexity: 30
    misspell:
      ignore-rules: [cancelled]
    thelper:
      test: { begin: true }
      tb: { name: false }
      benchmark: { name: true }
    # The arrows of docs/architecture.md.
    depguard:
      rules:
        rules-use-the-standard-library-alone:
          list-mode: strict
          files: ["**/game/*.go", "!$test"]
          allow: [$gostd, flotilla/game/internal/bitboard]
        nothing-under-game-knows-the-screen:
          files: ["**/game/**"]
          deny:
            - pkg: fyne.io
            - pkg: flotilla/ui
        the-computer-sees-only-the-rules:
          list-mode: strict
          files: ["**/game/ai/**", "!$test"]
          allow: [$gostd, flotilla/game$, flotilla/game/ai, flotilla/game/internal/bitboard, flotilla/game/internal/luck]
        the-engine-and-the-arena-need-no-match:
          list-mode: strict
          files: ["**/game/engine/**", "**/game/arena/**", "!$test"]
          allow: [$gostd, flotilla/game$, flotilla/game/ai$, flotilla/game/engine$, flotilla/game/internal/bare]
        the-table-is-a-value:
          list-mode: strict
          files: ["**/game/table/**", "!$test"]
          allow: [$gostd, flotilla/game$]
        screens-get-a-snapshot:
          files: ["**/ui/internal/screens/**", "**/ui/internal/play/**", "!$test"]
          deny:
            - pkg: flotilla/game/lan
        the-log-knows-no-disk:
          list-mode: strict
          files: ["**/game/record/**", "!$test"]
          allow: [$gostd, flotilla/game$, golang.org/x/text]
        the-store-plays-nothing:
          files: ["**/game/store/**"]
          deny:
            - pkg: flotilla/game/ai
            - pkg: flotilla/game/match
            - pkg: flotilla/game/lan
        the-review-knows-no-disk:
          list-mode: strict
          files: ["**/game/review/**", "!$test"]
          allow: [$gostd, flotilla/game$, flotilla/game/ai$, flotilla/game/review, flotilla/game/internal/bare, flotilla/game/internal/luck]
        looking-back-plays-nothing:
          files: ["**/game/review/**", "**/game/history/**"]
          deny:
            - pkg: flotilla/game/match
            - pkg: flotilla/game/lan
        the-match-knows-no-network:
          files: ["**/game/match/**"]
          deny:
            - pkg: net$
            - pkg: flotilla/game/lan
        the-board-knows-no-match:
          files: ["**/ui/internal/play/board/**"]
          deny:
            - pkg: flotilla/game/
        no-screen-knows-another:
          list-mode: lax
          files: ["**/ui/internal/screens/**", "!$test"]
          allow: [flotilla/ui/internal/screens/battle/] # a screen's own parts
          deny:
            - pkg: flotilla/ui/internal/screens
            - pkg: flotilla/ui/internal/app
        only-the-app-knows-the-screens:
          files: ["**/ui/**", "!**/ui/internal/app/**", "!**/ui/internal/screens/**"]
          deny:
            - pkg: flotilla/ui/internal/screens
        the-toolkit-knows-no-game:
          list-mode: strict
          files: ["**/ui/internal/toolkit/**", "!$test"]
          allow: [$gostd, fyne.io, github.com, golang.org, flotilla/assets, flotilla/ui/internal/toolkit, flotilla/ui/internal/text, flotilla/ui/internal/sound]
        the-text-and-the-sound-know-no-game: # since the toolkit imports them
          list-mode: strict
          files: ["**/ui/internal/text/**", "**/ui/internal/sound/**", "!$test"]
          allow: [$gostd, github.com, golang.org, flotilla/assets]
        the-session-and-the-words-know-no-fyne:
          list-mode: strict
          files: ["**/ui/internal/session/**", "**/ui/internal/words/**", "**/ui/internal/route/**", "!$test"]
          allow: [$gostd, flotilla/game, flotilla/ui/internal/toolkit/system, flotilla/ui/internal/text, flotilla/ui/internal/words, flotilla/ui/web]
        the-parts-know-no-shell:
          files: ["**/ui/internal/toolkit/**", "!**/ui/internal/toolkit/shell/**"]
          deny:
            - pkg: flotilla/ui/internal/toolkit/shell
        subcommands-need-no-display:
          files: ["**/ui/cli/**", "**/ui/web/**"]
          deny:
            - pkg: fyne.io
            - pkg: flotilla/ui$

  exclusions:
    rules:
      - path: (^|/)ui/internal/play/board/ # what is written on a board follows the size of its cells
        linters: [forbidigo]

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [flotilla]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
