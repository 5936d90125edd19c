packages:
  - packages/*
  - skills/*/*
  - tools/*

catalog:
  esbuild: ^0.28.0
  typescript: ^7.1.0
  vitest: ^4.1.0

catalogs:
  # npm cannot install this workspace. It stops at the first range that it cannot read, before any script could
  # explain, and prints that range. So the root's first dependency uses a catalogue whose name is the hint.
  run-npm-start-instead-of-npm-install:
    "@changesets/cli": ^2.29.0

engineStrict: true

allowBuilds:
  esbuild: false
  msgpackr-extract: false
  pnpm: true
