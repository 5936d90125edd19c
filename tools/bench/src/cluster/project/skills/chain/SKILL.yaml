name: chain
description: Use when a text must be digested three times over.
safety_tags: []
parameters:
  text: { type: string }
steps:
  - { id: first, skill: digest, with: { text: { $from: inputs.text } } }
  - { id: second, skill: digest, with: { text: { $from: first } } }
  - { id: third, skill: digest, with: { text: { $from: second } } }
