name: Check

on: pull_request

permissions:
  contents: read

concurrency:
  group: check-${{ github.ref }}
  cancel-in-progress: true

jobs:
  build:
    runs-on: ubuntu-latest
    env:
      NODE_AUTH_TOKEN: ${{ secrets.SKILLS_READ_TOKEN }}
    steps:
      - uses: actions/checkout@v5
        with:
          # The base commit says what changed, and the tags hold the released contracts.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
          registry-url: ${{ vars.SKILLS_REGISTRY }}
          scope: "@skills"
      - name: Install
        run: npx -y "$(node -p 'require("./package.json").packageManager')" install --frozen-lockfile
      - name: Check, build and test what changed
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
        run: npm start -- build --since "$BASE"
