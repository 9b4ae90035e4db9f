version: "2"
linters:
  default: standard
  enable: [depguard, errorlint, misspell, unconvert]
  settings:
    misspell:
      locale: UK
      mode: restricted
      ignore-rules: [color, center, gray, normalized, license, program, programs]
    errcheck:
      exclude-functions: ["os.RemoveAll"]
    depguard:
      rules:
        engine:
          files: ["**/engine/**", "!**/enginetest/**"]
          deny:
            - { pkg: digitalsalon/kiosk, desc: imports point from the kiosk to the engine }
            - { pkg: digitalsalon/provisioning, desc: imports point from provisioning to the engine }
            - { pkg: digitalsalon/store, desc: the engine declares the storage that it needs }
            - { pkg: github.com/hajimehoshi/ebiten, desc: the engine has no window }
            - { pkg: go.etcd.io/bbolt, desc: the engine has no database }
            - { pkg: net/http, desc: the engine has no sockets }
        look:
          files: ["**/engine/look/**", "!$test"]
          list-mode: strict
          allow: [$gostd, digitalsalon/engine/geom, digitalsalon/engine/hair, digitalsalon/engine/head, github.com/pelletier/go-toml/v2]
        store:
          files: ["**/store/**"]
          deny:
            - { pkg: digitalsalon/kiosk, desc: imports point from the kiosk to the store }
            - { pkg: digitalsalon/provisioning, desc: imports point from provisioning to the store }
        kiosk:
          files: ["**/kiosk/**"]
          deny:
            - { pkg: digitalsalon/provisioning, desc: cmd passes in what the kiosk needs }
        provisioning:
          files: ["**/provisioning/**"]
          deny:
            - { pkg: digitalsalon/kiosk, desc: cmd passes in what provisioning needs }
        config:
          files: ["**/provisioning/config/**"]
          deny:
            - { pkg: digitalsalon/, desc: config imports nothing of ours }
  exclusions:
    presets: [std-error-handling]
    paths: [node_modules]
formatters:
  enable: [gofmt]
