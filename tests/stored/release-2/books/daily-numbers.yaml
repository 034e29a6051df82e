# A sudoku every day and a kakuro at the weekend, four columns wide, with the desk's own file names.
template: daily
title: Number Corner
credit: Example Press
theme: modern
seed: number corner
dates: 2027-01-04..2027-01-17
skip_dates: [2027-01-06]
formats: [pdf, eps]
figures: true
file_names: "PUZ_{yyyy}{mm}{dd}"
page:
  columns: 4
  column_width: 9p4.5
  gutter: 9pt

sections:
  - title: Sudoku
    kind: sudoku
    difficulty: easy..expert
  - title: Kakuro
    kind: kakuro
    size: 9
    days: [sat, sun]
    difficulty: {sat: medium, sun: hard}
