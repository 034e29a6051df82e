# A magazine: several puzzles on a page, with tips and a prize.
template: magazine
title: Puzzle Break
author: Your Name
issue: 1
seed: magazine
theme: modern
cover: true
sections:
  - id: first
    title: Warming Up
    difficulty: easy
    compose:
      - {kind: sudoku}
      - {kind: calcudoku, size: 4, count: 2}
      - {title: A tip, text: Type your own words here., frame: shaded}
  - id: mixed
    title: Mixed Bag
    pages: 4
    compose:
      - {kind: calcudoku, size: 6}
      - {kind: jigsaw, size: 6}
      - {kind: futoshiki, size: 5}
      - {kind: suguru}
  - id: prize
    title: The Prize
    compose:
      - {kind: sudoku, difficulty: hard, prize: 3}
      - {solutions: previous}
      - {title: Entry form, text: "Name ______\n\nAddress ______ ______", frame: coupon, at: bottom}
