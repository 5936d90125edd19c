name: brief
description: Use to search for a topic and email the best link.
safety_tags: []
timeout: 2m
parameters:
  topic: { type: string }
steps:
  - { id: hits, skill: web_search, with: { query: { $from: inputs.topic } } }
  - id: mail
    skill: send_email
    with: { to: [ann@example.org], subject: { $from: inputs.topic }, body: { $from: "hits[0].link" } }
  # A worker that dies in this step has sent the email.
  - { id: receipt, skill: digest, with: { text: { $from: "hits[0].link" } } }
