template: daily
title: Evening Puzzles
seed: evening
archive: archive
first_date: 2027-01-04
first_number: 101
skip_dates: [2027-01-06]
rules: false
sections:
  - {title: Quick, kind: calcudoku, size: 4}
  - {title: Friday, kind: sudoku, size: 4, days: [fri], first_number: 7}
editions:
  north: {skip_dates: [sun, 2027-01-06]}
