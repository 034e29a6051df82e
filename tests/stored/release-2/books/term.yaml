# Twelve weeks for a class of thirty, with no puzzle twice. The names in the list are made up.
template: worksheet
title: Calcudoku
class: 4B
theme: playful
seed: spring term
pupils: class-4b.csv
duplex: false

sections:
  - {kind: calcudoku, size: 4, operations: [add, subtract], difficulty: kids, count: 4}

groups:
  - {name: Support, starter_digits: 2}

issues:
  - issue: 1..4
  - issue: 5..8
    sections: {calcudoku: {difficulty: easy}}
  - issue: 9..12
    subtitle: The 6, 7 and 8 times tables
    sections: [{kind: calcudoku, size: 5, tables: [6, 7, 8], count: 4}]
