# A stapled magazine. It opens with its contents, and has the rules beside the puzzles.
flow: book

# The order of the magazine. A part that the spec does not ask for takes no pages.
parts:
  - contents
  - introduction
  - rules
  - worked_example
  - puzzles
  - tables
  - hints
  - answers
  - closing
  - imprint

# Any keys of a spec. The spec's own values win.
defaults:
  page:
    size: a4
  answers: back
  binding: stapled
  rules: beside
  openers: false
