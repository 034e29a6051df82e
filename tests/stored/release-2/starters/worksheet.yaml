# Build this with: bookgen FILE.yaml
template: worksheet
title: Calcudoku
class: 4B                     # leave it out for a line to fill in
theme: playful                # classic, modern or playful
language: en                  # en, nl, de, es or fr
seed: week 1                  # change it for new puzzles
page:
  size: a4                    # or letter
pupils: [Ana, Ben, Chloé]     # or a number, or a class list: class.csv; leave it out for one sheet
duplex: false                 # true keeps the sheets apart when printed on both sides

sections:
  - kind: calcudoku           # or sudoku, killer, jigsaw, kakuro ...
    size: 4
    operations: [add, subtract]   # or, in place of this line, tables: [6, 7, 8]
    difficulty: kids          # kids, easy, medium, hard or expert
    count: 4                  # for each pupil

# issues: 1..12               # a whole term, a week each
# slides: true                # for the whiteboard
# groups:
#   - name: Support
#     pupils: [Ben]
#     starter_digits: 2
