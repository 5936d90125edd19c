name: digest
description: Use when the digest of a text is needed.
safety_tags: []
parameters:
  text: { type: string }
output: { type: string }
