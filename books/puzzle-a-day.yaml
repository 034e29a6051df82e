# A sudoku for each day of a leap year. They get harder through the week, and each month is a chapter.
title: A Sudoku a Day 2028
subtitle: 366 puzzles, from gentle Mondays to fiendish Sundays
author: Example Press
seed: a sudoku a day
printer: kdp
page:
  size: 6x9in
openers: false
imprint:
  year: 2027
cover:
  colour: cmyk(80, 25, 45, 20)

sections:
  - kind: sudoku
    dates: 2028-01-01..2028-12-31
    difficulty: {mon..tue: easy, wed..thu: medium, fri..sat: hard, sun: expert}
    per_page: 2
