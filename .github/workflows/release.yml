# Nothing here pushes to main, so it can be protected. Pending changesets become a version pull request,
# and merging that publishes. Both jobs are skipped until the variable SKILLS_REGISTRY names a registry.
name: Release

on:
  push:
    branches: [main]

permissions: {}

concurrency: release

env:
  REGISTRY: ${{ vars.SKILLS_REGISTRY }}
  NODE_AUTH_TOKEN: ${{ secrets.SKILLS_READ_TOKEN }}
  GIT_AUTHOR_NAME: github-actions[bot]
  GIT_AUTHOR_EMAIL: 41898282+github-actions[bot]@users.noreply.github.com
  GIT_COMMITTER_NAME: github-actions[bot]
  GIT_COMMITTER_EMAIL: 41898282+github-actions[bot]@users.noreply.github.com

jobs:
  publish:
    if: vars.SKILLS_REGISTRY != ''
    runs-on: ubuntu-latest
    permissions:
      contents: write # for the tags
      id-token: write # for provenance and trusted publishing
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
          registry-url: ${{ vars.SKILLS_REGISTRY }}
          scope: "@skills"
      - name: Install
        run: npx -y "$(node -p 'require("./package.json").packageManager')" install --frozen-lockfile
      - name: Publish the versions that were merged
        env:
          AGENT_SKILLS_REGISTRY_TOKEN: ${{ secrets.SKILLS_PUBLISH_TOKEN }}
          # npm's own registry takes provenance, and only from a public repository.
          NPM_CONFIG_PROVENANCE: ${{ contains(vars.SKILLS_REGISTRY, '.npmjs.') && !github.event.repository.private }}
        run: npm start -- release --publish-only --registry "$REGISTRY"
      - name: Push the tags of whatever was published
        if: ${{ !cancelled() }}
        run: git push origin --tags

  version:
    needs: publish
    if: ${{ !cancelled() && vars.SKILLS_REGISTRY != '' }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          # What is pushed with GitHub's own token starts no workflow, so required checks need another.
          token: ${{ secrets.VERSION_PR_TOKEN || github.token }}
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
          registry-url: ${{ vars.SKILLS_REGISTRY }}
          scope: "@skills"
      - name: Install
        run: npx -y "$(node -p 'require("./package.json").packageManager')" install --frozen-lockfile
      - name: Commit the next versions
        run: npm start -- release --version-only --registry "$REGISTRY"
      - name: Open or update the version pull request
        env:
          GH_TOKEN: ${{ secrets.VERSION_PR_TOKEN || github.token }}
        run: |
          if [ "$(git rev-parse HEAD)" = "$GITHUB_SHA" ]; then exit 0; fi
          git push --force origin HEAD:refs/heads/next-versions
          open="$(gh pr list --head next-versions --json number,isCrossRepository --jq 'map(select(.isCrossRepository | not))[0].number // empty')"
          body="$(git log -1 --format=%b)"
          if [ -n "$open" ]; then
            gh pr edit "$open" --body "$body"
          else
            gh pr create --base "$GITHUB_REF_NAME" --head next-versions --title "Release the next versions" --body "$body"
          fi
