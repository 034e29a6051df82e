# Loose sheets to sell as a download: equal margins, no blank pages, and the licence on every one.
title: Coffee-Break Sudoku
subtitle: Twenty-four puzzles to print at home
author: Example Press
seed: coffee break
logo: pictures/logo.svg
colour: cmyk(20, 62, 90, 35)
page:
  size: letter
  facing: false
footer: Example Press · for personal use
captions: [number, difficulty]
time_box: true
answers_per_page: 3x4
imprint:
  year: 2027

sections:
  - {title: First Cup, kind: sudoku, difficulty: easy, count: 12, per_page: 2x2}
  - {title: Second Cup, kind: sudoku, difficulty: medium..hard, count: 12, per_page: 2x2}
