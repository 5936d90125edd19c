packages:
  - packages/*
  - skills/*/*
  - tools/*

catalog:
  esbuild: ^0.28.0
  typescript: ^7.1.0
  vitest: ^4.1.0

# npm must be able to read the root's package.json: see tools/repo/npm-guard.
overrides:
  npm-guard: "-"
packageExtensions:
  agent-skills:
    dependencies:
      "@skills/cli": workspace:^

engineStrict: true

allowBuilds:
  esbuild: false
  msgpackr-extract: false
  pnpm: true
