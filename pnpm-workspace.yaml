packages:
  - packages/*
  - skills/*/*
  - tools/*

catalog:
  esbuild: ^0.28.0
  typescript: ^7.1.0
  vitest: ^4.1.0

engineStrict: true

allowBuilds:
  esbuild: false
  pnpm: true
