# Thirty different sheets of equal difficulty, and one key. The names in the list are made up.
template: worksheet
title: Calcudoku
subtitle: Four grids to crack
class: 4B
theme: playful
seed: spring term, week 1
pupils: class-4b.csv
duplex: false
page:
  size: a4

sections:
  - kind: calcudoku
    size: 4
    operations: [add, subtract]
    difficulty: easy
    count: 4

groups:
  - name: Support
    starter_digits: 2
