# yaml-language-server: $schema=packages/cli/settings.schema.json
workspace:
  # Imports point down this list, never up.
  layers:
    - folders: [packages/cli]
    # Every skill is built by it, so all that it uses retests every skill.
    - {folders: [tools/workspace], only: [packages/core]}
    - folders: [tools/bench]
    - folders: [packages/server]
    - folders: [packages/connect]
    - folders: [packages/insights]
    - folders: [packages/cluster]
    - folders: [packages/agent]
    - folders: [skills/*/*]
    - folders: [packages/model, packages/http, packages/files, packages/queue]
    - folders: [packages/core]
