name: wait
description: Use to wait, as for a slow provider.
safety_tags: []
parameters:
  ms: { type: integer }
output: { type: integer }
