name: resolve_recipients
version: 1.0.0
domain: common
description: |
  Use when an email is for a person or group that the user named without an address, such as "the team". Returns their
  addresses from the user's address book, ready for send_email. Do not use when you have every address, or before
  send_weekly_report, which looks names up itself.
tags: [email, recipients, contacts, address book, mailing list, members, 收件人, 联系人, 联系方式, 名单, 成员, 邮件地址]
examples:
  - What are the email addresses of the design group?
  - Look up Ann's address in my contacts
  - 查一下设计组的邮箱地址
  - 通讯录里张伟的邮箱是什么
instruction: |
  The setting groups maps a name to addresses or other names, as in {team: [ann@example.org, design], design:
  [bo@example.org]}. Case, width and a leading "the", "my" or "our" do not matter, and 团队 finds team. An unknown name
  is an error that lists the known ones: none is guessed. It runs before an approval, which so shows real addresses.
safety_tags: []
inputs:
  type: object
  properties:
    to:
      type: array
      items: {type: string, maxLength: 2000}
      minItems: 1
      maxItems: 50
      description: Names, groups or addresses, in the user's words
      example: [team]
    cc:
      type: array
      items: {type: string, maxLength: 2000}
      maxItems: 50
      default: []
      description: The same, for those who get a copy
      example: [Ann]
  required: [to]
output:
  type: object
  properties:
    to: {type: array, items: {type: string}, description: The addresses}
    cc: {type: array, items: {type: string}, description: The addresses for a copy that are not in to}
  required: [to, cc]
