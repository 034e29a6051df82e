# A book. To make a template of your own, copy this file and name it in a spec: template: mine.yaml
flow: book

# The order of the book. A part that the spec does not ask for takes no pages.
parts:
  - title
  - imprint
  - contents
  - introduction
  - rules
  - worked_example
  - puzzles
  - tables
  - hints
  - answers
  - closing

# Any keys of a spec. The spec's own values win.
defaults:
  page:
    size: a4
  answers: back
